import { reducedMotion } from "../browser/timers.ts";
import { facts, type PacmanScene, type PacmanState } from "../engine/bindings.js";
import * as figures from "./figures.ts";
import { arc, at, NIGHT, OFFSETS, type Pen, star, stroke, TURN, YELLOW } from "./figures.ts";
import { Glide, type Point } from "./glide.ts";
import { copy, drawFruit, Ground } from "./ground.ts";

export interface Shot {
  scene: PacmanScene;
  /** The milliseconds that the step to this scene takes. */
  stepTime: number;
  /** Whether to draw a ring around Pac-Man, for a player who is looking for him. */
  isBeacon?: boolean;
  /** Draws over the fruit and under the figures. */
  underlay?: (pen: Pen) => void;
  overlay?: (pen: Pen) => void;
}

/** The tiles of room around the maze, for the figures on its edge. */
export const MARGIN = 0.3;
const CAPTURE_MS = 600;

/** Each frame is a copy of the ground with the figures on it, which is cheap even with no GPU. */
export class Painter {
  private readonly facts = facts();
  private shot?: Shot;
  private shownAt = 0;
  private readonly ground = new Ground();
  private pacman = new Glide({ x: 0, y: 0 });
  private monsters: Glide[] = [];
  private frame = 0;

  constructor(private readonly pen: Pen) {}

  /** Sets the pixels of a tile, which blanks the canvases until the next `show`. */
  resize(tile: number, { width, height }: PacmanState): void {
    for (const pen of [this.pen, this.ground.pen, this.ground.bare]) {
      pen.canvas.width = Math.ceil(tile * (width + 2 * MARGIN));
      pen.canvas.height = Math.ceil(tile * (height + 2 * MARGIN));
      pen.setTransform(tile, 0, 0, tile, tile * (0.5 + MARGIN), tile * (0.5 + MARGIN));
    }
    this.ground.forget();
    this.stop();
  }

  show(shot: Shot): void {
    const [{ state }, before] = [shot.scene, this.shot?.scene];
    this.ground.show(state);
    if (before?.state.steps !== state.steps || !before.capture !== !shot.scene.capture) {
      this.move(shot, before);
    }
    this.shot = shot;
    this.stop();
    this.draw();
  }

  stop(): void {
    cancelAnimationFrame(this.frame);
  }

  private move({ scene, stepTime }: Shot, before?: PacmanScene): void {
    const [{ state }, now] = [scene, performance.now()];
    const follows =
      stepTime > 0 &&
      before?.state.steps === state.steps - 1 &&
      before.state.phase === state.phase &&
      !before.capture;
    const monsterTime = stepTime * (scene.capture ? 1 : scene.monsterWait);
    this.pacman = follows ? this.pacman.next(state.pacman, now, stepTime) : new Glide(state.pacman);
    this.monsters = state.monsters.map(
      (it, i) => (follows && this.monsters[i]?.next(it, now, monsterTime)) || new Glide(it),
    );
    this.shownAt = follows ? now : -Infinity;
  }

  private readonly draw = (): void => {
    if (!this.shot) return;
    const [{ scene, stepTime, isBeacon, underlay, overlay }, pen] = [this.shot, this.pen];
    const [{ pacman }, now] = [scene.state, performance.now()];
    const since = now - this.shownAt;
    const where = this.pacman.at(now);
    copy(this.ground.pen, pen);
    // The fruit of this step stays until he reaches it.
    if (scene.events.includes("fruit") && since < stepTime / 2) {
      drawFruit(pen, scene.events.includes("specialFruit") ? "o" : ".", pacman.x, pacman.y);
    }
    underlay?.(pen);
    if (isBeacon) at(pen, where.x, where.y, () => drawBeacon(pen));
    if (scene.capture && since >= stepTime) {
      const progress = reducedMotion.matches ? 1 : Math.min(1, (since - stepTime) / CAPTURE_MS);
      this.drawCapture(pen, scene, scene.capture.monster, progress);
    } else {
      this.drawPacman(pen, scene.state, where);
      scene.state.monsters.forEach((it, i) => this.drawMonster(pen, it, this.monsters[i]?.at(now)));
    }
    overlay?.(pen);
    const isMoving = [this.pacman, ...this.monsters].some(({ end }) => now < end);
    if (isMoving || (scene.capture && since < stepTime + CAPTURE_MS)) {
      this.frame = requestAnimationFrame(this.draw);
    }
  };

  private drawPacman(pen: Pen, { pacman, rules }: PacmanState, { x, y }: Point): void {
    const mouth = 0.5 + 0.5 * Math.cos(swing(x + y));
    const power = pacman.invincible_steps / rules.invincible_duration;
    at(pen, x, y, () => figures.drawPacman(pen, { heading: pacman.heading, mouth, power }));
  }

  private drawMonster(pen: Pen, monster: PacmanState["monsters"][number], where?: Point): void {
    const [{ character, heading, harmless_steps: left }, { x, y }] = [monster, where ?? monster];
    const state = left === 0 ? "dangerous" : left > this.facts.warningSteps ? "harmless" : "waking";
    const stride = Math.sin(swing(x + y));
    at(pen, x, y, () => figures.drawMonster(pen, { character, heading, state, stride }));
  }

  /** The light closes in on the two, and they fall apart far enough for both to be seen. */
  private drawCapture(pen: Pen, { state }: PacmanScene, captor: number, progress: number): void {
    const { x, y, heading } = state.pacman;
    const eased = 1 - (1 - progress) ** 3;
    state.monsters.forEach((it, i) => i !== captor && this.drawMonster(pen, it));
    const light = pen.createRadialGradient(x, y, 3, x, y, 8);
    light.addColorStop(0, `${NIGHT}00`);
    light.addColorStop(1, `${NIGHT}99`);
    Object.assign(pen, { fillStyle: light, globalAlpha: eased });
    pen.fillRect(-1, -1, state.width + 1, state.height + 1);
    pen.globalAlpha = 1;
    at(pen, x, y, () => {
      const burst = star(11, 3.3 * eased, 2.2 * eased, eased / 2);
      pen.fillStyle = "#4a0d24";
      pen.fill(burst);
      stroke(pen, "#fff", 0.16, burst);
    });
    const monster = state.monsters[captor];
    const [dx, dy] = OFFSETS[monster?.heading ?? "."];
    const [pushX, pushY] = dx || dy ? [0.62 * eased * dx, 0.62 * eased * dy] : [0.62 * eased, 0];
    at(pen, x + pushX, y + pushY, () => {
      pen.rotate(TURN * eased);
      figures.drawPacman(pen, { heading, mouth: 0.4, power: 0, isCaught: true });
    });
    if (monster) this.drawMonster(pen, monster, { x: x - pushX, y: y - pushY });
  }
}

/** Mouths and feet go with the distance, so they rest when a figure does. */
function swing(tiles: number): number {
  return reducedMotion.matches ? 0 : tiles * TURN;
}

function drawBeacon(pen: Pen): void {
  figures.disc(pen, `${YELLOW}2e`, 0, 0, 3);
  stroke(pen, YELLOW, 0.18, arc(3));
}

// The figures. Each is drawn around the origin, with a radius of about 1.

import { facts, type Heading } from "../engine/bindings.js";

export type Pen = CanvasRenderingContext2D;

export const TURN = 2 * Math.PI;
export const NIGHT = "#07061a";
export const YELLOW = "#ffd23f";
export const ICE = "#c9f7ff";
export const OFFSETS: Record<Heading, [number, number]> = {
  U: [0, -1],
  D: [0, 1],
  L: [-1, 0],
  R: [1, 0],
  ".": [0, 0],
};

export function disc(pen: Pen, colour: string, x: number, y: number, radius: number): void {
  pen.fillStyle = colour;
  pen.beginPath();
  pen.arc(x, y, radius, 0, TURN);
  pen.fill();
}

export function stroke(pen: Pen, colour: string, width: number, path: Path2D): void {
  Object.assign(pen, {
    strokeStyle: colour,
    lineWidth: width,
    lineCap: "round",
    lineJoin: "round",
  });
  pen.stroke(path);
}

export function arc(radius: number, share = 1): Path2D {
  const path = new Path2D();
  path.arc(0, 0, radius, -TURN / 4, TURN * (share - 1 / 4));
  return path;
}

export function star(points: number, outer: number, inner: number, angle = 0): Path2D {
  const path = new Path2D();
  for (let i = 0; i < 2 * points; i++) {
    const [radius, at] = [i % 2 ? inner : outer, angle + (i * TURN) / (2 * points)];
    path.lineTo(radius * Math.sin(at), -radius * Math.cos(at));
  }
  path.closePath();
  return path;
}

const LEAF = new Path2D("M0-.5Q.1-1.1.7-1 .6-.4 0-.5");
const SHINE = new Path2D("M-.42 0Q-.4-.2-.22-.28");

export function drawSpecialFruit(pen: Pen): void {
  disc(pen, "#ff5fa833", 0, 0.1, 1);
  disc(pen, "#ff5fa8", 0, 0.1, 0.68);
  stroke(pen, "#fff", 0.14, SHINE);
  pen.fillStyle = "#4be39a";
  pen.fill(LEAF);
}

export interface PacmanLook {
  heading: Heading;
  /** How far the mouth is open, from 0 to 1. */
  mouth: number;
  /** The share of the invincibility that is left. */
  power: number;
  isCaught?: boolean;
}

const CROSSED_EYE = new Path2D("M-.3-.7l.4.4m0-.4-.4.4");

export function drawPacman(pen: Pen, { heading, mouth, power, isCaught }: PacmanLook): void {
  if (power > 0) {
    pen.fillStyle = "#3de0ff";
    pen.fill(star(10, 1.45, 1.05));
    disc(pen, NIGHT, 0, 0, 1.02);
    stroke(pen, "#fff", 0.18, arc(1.7, power));
  }
  pen.save();
  // Mirrored and not turned over, so that the eye stays above the mouth.
  if (heading === "L") pen.scale(-1, 1);
  else pen.rotate((OFFSETS[heading][1] * TURN) / 4);
  const gap = 0.08 + 0.72 * mouth;
  pen.fillStyle = power > 0 ? ICE : YELLOW;
  pen.beginPath();
  pen.moveTo(-0.2, 0);
  pen.arc(0, 0, 0.95, gap, TURN - gap);
  pen.fill();
  if (isCaught) stroke(pen, NIGHT, 0.14, CROSSED_EYE);
  else disc(pen, NIGHT, -0.05, -0.52, 0.15);
  pen.restore();
}

interface Breed {
  body: Path2D;
  /** Where each eye is, from left to right. */
  eyes: number[];
  brows?: Path2D;
}

/** Each has its own outline, so that colour is not needed to tell them apart. */
const CHASER: Breed = {
  body: new Path2D("M-.88-1.05-.4-.62Q0-.78.4-.62L.88-1.05.84-.1Q.9.8 0 .8T-.84-.1Z"),
  eyes: [-0.36, 0.36],
  brows: new Path2D("M-.62-.42-.14-.2M.62-.42.14-.2"),
};
const BREEDS: Record<string, Breed> = {
  chaser: CHASER,
  ambusher: {
    body: new Path2D("M0-1.15Q.3-.6.72-.1 1.2.8 0 .8T-.72-.1Q-.3-.6 0-1.15Z"),
    eyes: [0],
  },
  flanker: {
    body: new Path2D(
      "M-.6-.55H-.1V-.8H-.25V-1.1H.25V-.8H.1V-.55H.6Q.88-.55.88-.3V.55Q.88.8.6.8H-.6" +
        "Q-.88.8-.88.55V-.3Q-.88-.55-.6-.55Z",
    ),
    eyes: [-0.4, 0.4],
  },
  shy: {
    body: new Path2D(
      "M-.4-.62A.42.42 0 0 1 .4-.62 .38.38 0 0 1 .76 0 .42.42 0 0 1 .5.76H-.5" +
        "A.42.42 0 0 1-.76 0 .38.38 0 0 1-.4-.62Z",
    ),
    eyes: [-0.3, 0.3],
    brows: new Path2D("M-.55-.28-.2-.42M.55-.28.2-.42"),
  },
};

let colours: Map<string, number[]> | undefined;

export function colourOf(character: string): string {
  colours ??= new Map(facts().colours);
  return `rgb(${colours.get(character)?.join(" ")})`;
}

export interface MonsterLook {
  character: string;
  heading: Heading;
  /** A harmless monster is hollow and asleep. It opens its eyes when that is about to end. */
  state: "dangerous" | "harmless" | "waking";
  /** The swing of its feet, from -1 to 1. */
  stride: number;
}

const CLOSED_EYES = new Path2D("M-.55.05q.2.25.4 0M.15.05q.2.25.4 0");

export function drawMonster(pen: Pen, { character, heading, state, stride }: MonsterLook): void {
  const { body, eyes, brows } = BREEDS[character] ?? CHASER;
  const colour = colourOf(character);
  const [dx, dy] = OFFSETS[heading];
  pen.rotate(dx * 0.12);
  if (state === "dangerous") {
    disc(pen, colour, -0.42, 0.8 + 0.12 * stride, 0.22);
    disc(pen, colour, 0.42, 0.8 - 0.12 * stride, 0.22);
  }
  pen.fillStyle = state === "dangerous" ? colour : "#1c2350";
  pen.fill(body);
  if (state !== "dangerous") stroke(pen, state === "waking" ? colour : "#aebcf0", 0.16, body);
  pen.translate(dx * 0.14, dy * 0.14);
  if (state === "harmless") return stroke(pen, "#fff", 0.13, CLOSED_EYES);
  const size = eyes.length === 1 ? 0.44 : 0.3;
  for (const x of eyes) {
    disc(pen, "#fff", x, 0.08, size);
    disc(pen, NIGHT, x + dx * size * 0.45, 0.08 + dy * size * 0.45, size * 0.56);
  }
  if (brows) stroke(pen, NIGHT, 0.13, brows);
}

/** How many tiles a figure's radius is. Walls are thin, so a figure may be wider than its tile. */
export const FIGURE_RADIUS = 0.68;

/** Runs `draw` with the origin in the middle of a tile, and in the units of a figure. */
export function at(pen: Pen, x: number, y: number, draw: () => void): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(FIGURE_RADIUS, FIGURE_RADIUS);
  draw();
  pen.restore();
}

// Where a replay stands. A step that costs a life has two positions: the capture, which stays in
// view as long as it does in play, and then the start of the next life.

import { facts, type Outline } from "../engine/bindings.js";

export interface Position {
  step: number;
  /** For how many more beats the capture stays. */
  rest: number;
}

export class Positions {
  private readonly lostLives: Set<number>;
  private readonly captureBeats = facts().captureBeats;
  private readonly steps: number;

  constructor({ marks, steps }: Outline) {
    this.steps = steps;
    this.lostLives = new Set(
      marks.filter(({ kind }) => kind === "lostLife").map(({ step }) => step),
    );
  }

  /** The first position of a step, or of the nearest one that the record has. */
  at(wanted: number): Position {
    const step = Math.max(0, Math.min(this.steps, Math.floor(wanted) || 0));
    return { step, rest: this.lostLives.has(step) ? this.captureBeats : 0 };
  }

  isNextLife({ step, rest }: Position): boolean {
    return rest === 0 && this.lostLives.has(step);
  }

  isLast({ step, rest }: Position): boolean {
    return step === this.steps && rest === 0;
  }

  next(position: Position): Position {
    const { step, rest } = position;
    return rest > 0 || step === this.steps ? { step, rest: 0 } : this.at(step + 1);
  }

  previous(position: Position): Position {
    if (this.isNextLife(position)) return this.at(position.step);
    return { step: Math.max(0, position.step - 1), rest: 0 };
  }

  afterBeats(start: Position, beats: number): Position {
    let position = start;
    for (let beat = 0; beat < beats; beat++) {
      const { step, rest } = position;
      position = rest > 0 ? { step, rest: rest - 1 } : this.next(position);
    }
    return position;
  }
}

// The three games, as the code that they share sees them.

import { BoardTable, PacmanRound, VinteUmTable } from "../engine/bindings.js";
import { useWords } from "../language.ts";

/** Each takes an address's settings, and perhaps a record to go on from. */
export const ENGINES = { pacman: PacmanRound, "vinte-um": VinteUmTable, "board-game": BoardTable };

export type GameName = keyof typeof ENGINES;
export type Engine<Name extends GameName = GameName> = InstanceType<(typeof ENGINES)[Name]>;

export function isGameName(screen: string): screen is GameName {
  return Object.hasOwn(ENGINES, screen);
}

export function useGameNames(): Record<GameName, string> {
  const { label } = useWords();
  return { pacman: "Pac-Man", "vinte-um": label.VinteUm, "board-game": label.BoardGame };
}

import type { ComponentChildren } from "preact";
import { addressOf } from "../browser/address.ts";
import type { Ending, Entrant, Result } from "./tournament.ts";

/** Most games end with a capture, so that has no sign. */
export const ENDING_SIGNS: Record<Ending, string> = {
  caught: "",
  cleared: "✓",
  stopped: "■",
  forfeited: "✕",
};

/** The record of a bot's game. The best and the worst game may be beyond the grid. */
export function recordOf({ games, best, worst }: Entrant, seed: string): string | undefined {
  const kept = [...games, best, worst].find((game) => game.seed === seed && game.record !== null);
  return kept?.record ?? undefined;
}

interface Props {
  /** The bot's place in the table, from 0. */
  bot: number;
  game: Result;
  hasRecord: boolean;
  tabIndex?: number;
  children: ComponentChildren;
}

/** The report follows these links, with one listener for thousands of them. */
export function GameLink({ bot, game, hasRecord, tabIndex, children }: Props) {
  if (!hasRecord) return <i class="game">{children}</i>;
  const address = addressOf("watch", { bot: `${bot + 1}`, seed: game.seed });
  return (
    <a class="game" href={address} tabIndex={tabIndex}>
      {children}
    </a>
  );
}

// A tournament, as src/programs/pacman_sim/report_page.rs writes it. The page works nothing out.

import type { Text } from "../texts.ts";

export type Ending = "caught" | "cleared" | "stopped" | "forfeited";

export interface Tournament {
  /** Short phrases with no capital and no full stop: the seeds, the game and the limits. */
  settings: Text[];
  /** How far the run got, if it did not get to its end. */
  interruption: Text | null;
  /** What each ending is called. */
  endings: Record<Ending, Text>;
  /** The best comes first. It is empty if no student of a class has a bot that can play. */
  bots: Entrant[];
  /** The students who have no bot that can play. */
  unscored: { name: string; reason: Text }[];
  /** The seeds of the grid, which are the first of those played. */
  seeds: string[];
  /** For how many of the first seeds the replays are here, and for how many their notes are. */
  with_replays: number;
  with_notes: number;
}

export interface Entrant {
  row: Row;
  figures: Figures;
  /** Of all its games. They have a record only if `games` has none for their seed. */
  best: Result;
  worst: Result;
  /** One for each of `seeds`. */
  games: Result[];
}

/** A row as `pacman-sim --json` prints it. Its decimals are for drawing: show `Figures` instead. */
export interface Row {
  bot: string;
  /** It counts from 1. Equal means have equal ranks. */
  rank: number;
  /** SHA-256 of the bot's code, in hexadecimal. The keys of `--moves` have none. */
  digest: string | null;
  games: number;
  mean_score: number;
  interval_low: number | null;
  interval_high: number | null;
  mean_phases_cleared: number;
  cleared_share: number;
  forfeits: number;
  ms_per_move: number | null;
  lead: number | null;
  settled: boolean | null;
}

/** The figures exactly as the command prints them. One that there is not is "-". */
export interface Figures {
  games: string;
  mean_score: string;
  interval: Text;
  phases: string;
  cleared: string;
  forfeits: string;
  ms_per_move: string;
  /** Such as "97 caught, 3 stopped at the limit". */
  endings: Text;
  /** Over the next bot, seed by seed. The last bot has none. */
  lead: { over: string; points: string; interval: Text | null; verdict: Text } | null;
}

export interface Result {
  seed: string;
  score: number;
  ending: Ending;
  record: string | null;
}

// Where the player's record comes from: a file, a game, this page, or its tournament.

import { addressOf, go, here } from "../browser/address.ts";
import { fingerprint } from "../browser/storage.ts";
import { content } from "../content.ts";
import { recordOf } from "../report/game-link.tsx";
import type { Text } from "../texts.ts";
import { keepRecent, recentRecord } from "./recent.ts";

export interface Source {
  name?: string;
  /** The text, or why the file cannot be read. */
  record: string | Text;
}

/** The latest files, good or bad. Only those that have loaded are stored. */
const opened = new Map<string, Source>();
const MOST_OPENED = 4;

export function openRecord(name: string, record: Source["record"]): void {
  // The same text gives the same id, so that an address fits a file that is opened again.
  const id = fingerprint(typeof record === "string" ? record : name);
  const { settings } = here();
  const isAwaited = settings.get("record") === id && !find(settings);
  opened.delete(id);
  opened.set(id, { name, record });
  for (const old of [...opened.keys()].slice(0, -MOST_OPENED)) opened.delete(old);
  go(addressOf("watch", isAwaited ? settings : { record: id }));
}

export function find(settings: URLSearchParams): Source | undefined {
  const id = settings.get("record");
  const bot = settings.get("bot");
  if (id !== null) return opened.get(id) ?? recentRecord(addressOf("watch", { record: id }));
  const entrant = content.tournament?.bots[Number(bot) - 1];
  const seed = settings.get("seed") ?? "";
  const record = bot === null ? content.record : entrant && recordOf(entrant, seed);
  return typeof record === "string" ? { record } : undefined;
}

/** Keeps a record that has loaded, for a reload. */
export function keep(settings: URLSearchParams, record: string, name?: string): void {
  const id = settings.get("record");
  if (id !== null) keepRecent({ address: addressOf("watch", { record: id }), record, name });
}

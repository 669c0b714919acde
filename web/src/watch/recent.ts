// Copies of the records that were opened last, so that a reload finds its replay.

import { type Entry, read, readEntries, remove, write } from "../browser/storage.ts";

const NAME = "records";
const MAX_ENTRIES = 12;
/** Browsers give a page about five million characters, and the games need most of them. */
const MAX_CHARACTERS = 1_500_000;

export function recentRecord(address: string): Entry | undefined {
  return readEntries(NAME).find((entry) => entry.address === address);
}

export function keepRecent(latest: Entry): void {
  const others = readEntries(NAME).filter(({ address }) => address !== latest.address);
  const entries = [];
  let room = MAX_CHARACTERS;
  for (const entry of [latest, ...others]) {
    const size = entry.address.length + entry.record.length;
    if (size > room) continue;
    room -= size;
    entries.push(entry);
  }
  write(NAME, { entries: entries.slice(0, MAX_ENTRIES) });
}

/** They are only copies, so they make way for a game. */
export function forgetRecent(): void {
  if ("entries" in read(NAME)) remove(NAME);
}

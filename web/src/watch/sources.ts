// Where the player's record comes from: a file, a game, this page, or its tournament.

import { addressOf, go, here } from "../browser/address.ts";
import { readText } from "../browser/files.ts";
import { records } from "../browser/stored-records.ts";
import { content } from "../content.ts";
import { checkRecordSize } from "../engine/bindings.js";
import { engine } from "../engine/load.ts";
import { explain, type Text } from "../texts.ts";

export interface Source {
  name?: string;
  /** The text, or why the file cannot be read. */
  record: string | Text;
}

/** The latest files, good or bad. Only those that have loaded are stored. */
const opened = new Map<string, Source>();
const MOST_OPENED = 4;

/** The same text gives the same name, so that an address fits a file that is opened again. */
function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

export function openRecord(name: string, record: Source["record"]): void {
  const id = fingerprint(typeof record === "string" ? record : name);
  const { settings } = here();
  const isAwaited = settings.get("record") === id && !find(settings);
  opened.delete(id);
  opened.set(id, { name, record });
  for (const old of [...opened.keys()].slice(0, -MOST_OPENED)) opened.delete(old);
  go(addressOf("watch", isAwaited ? settings : { record: id }));
}

export async function openFile(file: File): Promise<void> {
  try {
    await engine;
    checkRecordSize(file.size);
    openRecord(file.name, await readText(file));
  } catch (error) {
    openRecord(file.name, explain(error));
  }
}

export function find(settings: URLSearchParams): Source | undefined {
  const [id, bot] = [settings.get("record"), settings.get("bot")];
  if (id !== null) return opened.get(id) ?? records.get(addressOf("watch", { record: id }));
  const column = content.tournament?.seeds.indexOf(settings.get("seed") ?? "") ?? -1;
  const games = content.tournament?.bots[Number(bot) - 1]?.games;
  const record = bot === null ? content.record : games?.[column]?.record;
  return typeof record === "string" ? { record } : undefined;
}

/** Keeps a record that has loaded, for a reload. */
export function keep(settings: URLSearchParams, record: string, name?: string): void {
  const id = settings.get("record");
  if (id !== null) records.put({ address: addressOf("watch", { record: id }), record, name });
}

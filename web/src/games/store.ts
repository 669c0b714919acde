// The games that were played in this browser. Each has its own key, so no tab writes over
// another's game, and only the user removes one.

import { addressOf, parseAddress } from "../browser/address.ts";
import * as storage from "../browser/storage.ts";
import { isText, type Text } from "../texts.ts";
import { forgetRecent } from "../watch/recent.ts";
import { type GameName, isGameName } from "./kinds.ts";

export interface StoredGame {
  /** The address that opens it, whose `game` is its id. */
  address: string;
  /** The address with no id that it was started from, which opens it too. */
  startedAt?: string;
  record: string;
  isOver: boolean;
  /** In milliseconds since 1970. Release 1.2 kept none of the fields from here on. */
  playedAt?: number;
  /** What the list says of it, so that the list need not replay every game. */
  description?: Text;
  progress?: Text;
  /** The best score of its difficulty when it started. */
  bestBefore?: number;
}

export interface Game extends StoredGame {
  id: string;
  name: GameName;
}

const VERSION = 2;
const PREFIX = "game.";
/** Storage 1 had one list for all games. A game stays in it until it is played on or deleted. */
const OLD_LIST = "games";

/** It sends "change" when a game is stored or deleted, in any tab. */
export const changes = new EventTarget();
/** The ids of the games that were saved to a file since their last move. */
const downloaded = new Set<string>();

function announce(): void {
  changes.dispatchEvent(new Event("change"));
}

export function freshId(): string {
  const [high = 0, low = 0] = crypto.getRandomValues(new Uint32Array(2));
  return (high * 2 ** 16 + (low >>> 16)).toString(36);
}

function readOwn(id: string): Game | undefined {
  const fields = storage.read(PREFIX + id, VERSION);
  const { address, startedAt, record, playedAt, description, progress, bestBefore } = fields;
  if (typeof address !== "string" || typeof record !== "string") return undefined;
  const name = parseAddress(address).screen;
  if (!isGameName(name)) return undefined;
  const isTime = typeof playedAt === "number" && !Number.isNaN(new Date(playedAt).getTime());
  return {
    id,
    name,
    address,
    startedAt: typeof startedAt === "string" ? startedAt : undefined,
    record,
    isOver: fields.isOver === true,
    playedAt: isTime ? playedAt : undefined,
    description: isText(description) ? description : undefined,
    progress: isText(progress) ? progress : undefined,
    bestBefore: typeof bestBefore === "number" ? bestBefore : undefined,
  };
}

function oldId({ address, record }: storage.Entry): string {
  return storage.fingerprint(address + record);
}

function oldGames(): Game[] {
  return storage.readEntries(OLD_LIST).flatMap((entry) => {
    const { screen: name, settings } = parseAddress(entry.address);
    if (!isGameName(name)) return [];
    const id = oldId(entry);
    settings.set("game", id);
    const address = addressOf(name, settings);
    const { record, isOver } = entry;
    return { id, name, address, startedAt: entry.address, record, isOver: isOver === true };
  });
}

function removeOld(id: string): void {
  const all = storage.readEntries(OLD_LIST);
  const entries = all.filter((entry) => oldId(entry) !== id);
  if (entries.length < all.length) storage.write(OLD_LIST, { entries });
}

function ownIds(): string[] {
  const keys = storage.names().filter((key) => key.startsWith(PREFIX));
  return keys.map((key) => key.slice(PREFIX.length));
}

/** The one that was played last comes first. */
export function allGames(): Game[] {
  const own = ownIds().flatMap((id) => readOwn(id) ?? []);
  own.sort((a, b) => (b.playedAt ?? 0) - (a.playedAt ?? 0));
  return [...own, ...oldGames().filter((old) => !own.some(({ id }) => id === old.id))];
}

export function gameWithId(id: string): Game | undefined {
  return readOwn(id) ?? oldGames().find((game) => game.id === id);
}

export function gameStartedAt(address: string): Game | undefined {
  return allGames().find((game) => game.startedAt === address);
}

/** Whether the browser has refused the game's latest moves, so that they end with the page. */
export function isAtRisk(id: string): boolean {
  return storage.isUnstored(PREFIX + id);
}

function write(id: string, game: object): void {
  storage.write(PREFIX + id, game, VERSION);
  if (isAtRisk(id)) {
    forgetRecent();
    storage.write(PREFIX + id, game, VERSION);
  }
  if (!isAtRisk(id)) removeOld(id);
}

export function storeGame(id: string, game: StoredGame): void {
  write(id, game);
  downloaded.delete(id);
  announce();
}

export function deleteGame(id: string): void {
  storage.remove(PREFIX + id);
  removeOld(id);
  // There may be room now for the games that had none.
  for (const other of ownIds().filter(isAtRisk)) {
    write(other, storage.read(PREFIX + other, VERSION));
  }
  announce();
}

export function noteDownload(id: string): void {
  downloaded.add(id);
}

addEventListener("storage", announce);
addEventListener("beforeunload", (event) => {
  const wouldBeLost = (id: string) => isAtRisk(id) && !downloaded.has(id) && !readOwn(id)?.isOver;
  if (!ownIds().some(wouldBeLost)) return;
  event.preventDefault();
  // Chrome before 119 asks the user only if this is set too.
  event.returnValue = true;
});

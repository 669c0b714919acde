// A game in play: which one an address means, and keeping it in the browser.

import { addressOf, go } from "../browser/address.ts";
import { download, recordName } from "../browser/files.ts";
import type { Summary } from "../engine/bindings.js";
import { bothLanguages } from "../texts.ts";
import { openRecord } from "../watch/sources.ts";
import { type Engine, ENGINES, type GameName } from "./kinds.ts";
import { freshId, gameStartedAt, gameWithId, noteDownload, storeGame } from "./store.ts";

/** Short enough to copy off the screen. */
function freshSeed(): string {
  return `${Math.floor(Math.random() * 1e6)}`;
}

function withSeed(settings: URLSearchParams): URLSearchParams {
  const seeded = new URLSearchParams(settings);
  if (!seeded.get("seed")?.trim()) seeded.set("seed", freshSeed());
  return seeded;
}

/** Starts from the beginning, even if a stored game has the same settings and seed. */
export function startGame(name: GameName, settings: URLSearchParams): void {
  const own = withSeed(settings);
  own.set("game", freshId());
  go(addressOf(name, own));
}

/** Starts a game that goes on from a record. Its settings are in the record alone. */
export function takeOver(name: GameName, record: string, extras: Record<string, string>): void {
  const game = freshId();
  const address = addressOf(name, { ...extras, from: "replay", game });
  storeGame(game, { address, record, isOver: false, playedAt: Date.now() });
  go(address);
}

export class Session<Name extends GameName = GameName> {
  readonly game: Engine<Name>;
  readonly summary: Summary;
  /** Those of the address, with the seed and the game's id. */
  readonly settings: URLSearchParams;
  bestBefore?: number;
  private startedAt?: string;
  /** What this tab last read or wrote. If the store has something else, another tab has played. */
  private storedRecord?: string;
  private storedMoves?: number;

  /** Resumes the game of an address, or starts it. It throws if the settings are refused. */
  constructor(
    readonly name: Name,
    given: URLSearchParams,
  ) {
    const address = addressOf(name, given);
    const id = given.get("game");
    const found = id ? gameWithId(id) : gameStartedAt(address);
    // An address whose settings were edited by hand still has the id of the game before.
    const stored = !id || found?.address === address ? found : undefined;
    if (!stored && given.has("from")) {
      const text = bothLanguages((t) => t.notInThisBrowser);
      throw Object.assign(new Error(text.en), text);
    }

    this.settings = withSeed(given);
    this.settings.set("game", stored?.id ?? (id && !found ? id : freshId()));
    this.game = new ENGINES[name](this.settings, stored?.record) as Engine<Name>;
    this.summary = this.game.summary();
    this.bestBefore = stored?.bestBefore;
    this.startedAt = stored?.startedAt ?? (!id && given.has("seed") ? address : undefined);
    this.storedRecord = stored?.record;
    // A game that was just taken over is stored once more, to give it its texts for the list.
    const lacksTexts = stored?.playedAt !== undefined && !stored.description;
    this.storedMoves = lacksTexts ? undefined : this.game.moves();
  }

  get id(): string {
    return this.settings.get("game") ?? "";
  }

  get address(): string {
    return addressOf(this.name, this.settings);
  }

  get isTakenOver(): boolean {
    return this.settings.has("from");
  }

  /** Stores the moves that are new. If another tab has moved too, this becomes a second game. */
  keep(): void {
    const { game } = this;
    if (game.moves() === this.storedMoves) return;
    const record = game.record();
    const inStore = gameWithId(this.id)?.record;
    if (inStore !== undefined && inStore !== this.storedRecord && inStore !== record) {
      this.settings.set("game", freshId());
      this.storedRecord = undefined;
    }
    // An address with no id stays with the first game that was played from it.
    if (this.storedRecord === undefined && this.startedAt && gameStartedAt(this.startedAt)) {
      this.startedAt = undefined;
    }
    this.storedRecord = record;
    this.storedMoves = game.moves();
    storeGame(this.id, {
      address: this.address,
      startedAt: this.startedAt,
      record,
      isOver: game.isOver(),
      playedAt: Date.now(),
      description: this.summary.description,
      progress: game.progress(),
      bestBefore: this.bestBefore,
    });
  }

  /** The settings of another game like this one. They are the record's, with the same seats. */
  likeThis(): URLSearchParams {
    const seats = [...this.settings].filter(([name]) => name.startsWith("seat"));
    return new URLSearchParams([...this.summary.settings, ...seats]);
  }

  playAgain(seed: "same" | "fresh"): void {
    const settings = this.likeThis();
    if (seed === "same") settings.set("seed", this.settings.get("seed") ?? "");
    startGame(this.name, settings);
  }

  save(): void {
    this.keep();
    download(this.fileName(), this.game.record());
    noteDownload(this.id);
  }

  replay(): void {
    openRecord(this.fileName(), this.game.record());
  }

  private fileName(): string {
    return recordName(this.name, this.settings.get("seed"));
  }
}

import { decode } from "../engine/bindings.js";

export async function readText(file: Blob): Promise<string> {
  return decode(new Uint8Array(await file.arrayBuffer()));
}

const DOWNLOAD_STARTS_WITHIN_MS = 60_000;

export function download(name: string, json: string): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_STARTS_WITHIN_MS);
}

const LONGEST_BOT_NAME = 60;

/** The name of a record's file. Of a bot's name it keeps what every system allows. */
export function recordName(game: string, seed: string | null, bot?: string | null): string {
  const words = bot?.slice(0, LONGEST_BOT_NAME).match(/[\p{L}\p{M}\p{N}_]+/gu) ?? [];
  return `${[game, ...words, seed].filter(Boolean).join("-")}.json`;
}

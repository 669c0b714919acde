import { readText } from "../browser/files.ts";
import { facts, tidyMaze } from "../engine/bindings.js";

/** The maze in a file, as the library writes it. It throws the library's reason if there is none. */
export async function readMaze(file: File): Promise<string> {
  // This much of a huge file is too long in any encoding, and the library says so.
  return tidyMaze(await readText(file.slice(0, 4 * facts().maxMazeBytes)));
}

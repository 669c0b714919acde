// A file that the user opens or drops. A record is replayed, and a maze is played.

import { readText } from "./browser/files.ts";
import { checkRecordSize } from "./engine/bindings.js";
import { engine } from "./engine/load.ts";
import { startGame } from "./games/session.ts";
import { readMaze } from "./pacman/maze-file.ts";
import { explain } from "./texts.ts";
import { openRecord } from "./watch/sources.ts";

/** A file whose first row has only a maze's symbols was meant as one, even if it is broken. */
const ROW_OF_A_MAZE = /^\s*[%.oPG][%.oPG ]*(\r|\n|$)/;

export async function openFile(file: File): Promise<void> {
  try {
    await engine;
    checkRecordSize(file.size);
    const text = await readText(file);
    const maze = await readMaze(file).catch((error: unknown) => {
      if (ROW_OF_A_MAZE.test(text)) throw error;
    });
    if (maze) startGame("pacman", new URLSearchParams({ maze }));
    else openRecord(file.name, text);
  } catch (error) {
    openRecord(file.name, explain(error));
  }
}

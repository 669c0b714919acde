// What goes into the page, and the hashes of it that the page carries.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE = join(ROOT, "fliperama.html");

const SOURCES = {
  web: ["src", "engine", "tools", "Cargo.toml", "package-lock.json"].map((name) => `web/${name}`),
  library: ["src", "Cargo.lock"],
};
/** The other fronts are not in the page, and the glue is made from the rest. */
const LEFT_OUT = /^src\/(programs\/|ffi\/|main\.rs)|^web\/src\/engine\/bindings\.js|\/\./;

export type Part = keyof typeof SOURCES;

function filesIn(path: string): string[] {
  if (!statSync(join(ROOT, path)).isDirectory()) return [path];
  return readdirSync(join(ROOT, path)).flatMap((name) => filesIn(`${path}/${name}`));
}

/** A `meta` element with a hash of these sources. It is the same on every machine. */
export function stamp(part: Part): string {
  const hash = createHash("sha256");
  const files = SOURCES[part].flatMap(filesIn).filter((file) => !LEFT_OUT.test(file));
  for (const file of files.sort()) {
    const text = readFileSync(join(ROOT, file), "utf8");
    hash.update(`${file}\0${text.replaceAll("\r\n", "\n")}\0`);
  }
  return `<meta name="sources-${part}" content="${hash.digest("hex").slice(0, 32)}">`;
}

// Compiles the library to WebAssembly, and writes the glue that calls it.

import { execFileSync, spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { ROOT } from "./sources.ts";

const WEB = join(ROOT, "web");
const TARGET = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target");
const BUILD = join(TARGET, "web");
const PLATFORM = "wasm32-unknown-unknown";

export const ENGINE = join(BUILD, "bindings_bg.wasm");

function run(command: string, args: string[], env: Record<string, string> = {}): void {
  execFileSync(command, args, { cwd: WEB, stdio: "inherit", env: { ...process.env, ...env } });
}

/** The tool, in the version of the crate. It is installed if it is missing. */
function wasmBindgen(): string {
  const version = /wasm-bindgen = "=(.+)"/.exec(readFileSync(join(WEB, "Cargo.toml"), "utf8"))?.[1];
  const tools = join(TARGET, "tools");
  const tool = join(tools, "bin", "wasm-bindgen");
  if (!String(spawnSync(tool, ["--version"]).stdout).includes(` ${version}`)) {
    const crate = `wasm-bindgen-cli@${version}`;
    run("cargo", ["install", "--debug", "--root", tools, crate, "--bin", "wasm-bindgen"]);
  }
  return tool;
}

export function buildEngine(): void {
  run("cargo", ["fetch", "--locked", "--target", PLATFORM]);
  // The messages of panics name source files, and must not name the builder's folders.
  const crates = join(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), "registry", "src");
  const flags = [ROOT, ...readdirSync(crates).map((name) => join(crates, name))].map(
    (folder) => `--remap-path-prefix=${folder}=`,
  );
  run("cargo", ["build", "--profile", "page", "--locked", "--target", PLATFORM], {
    CARGO_ENCODED_RUSTFLAGS: flags.join("\x1f"),
    CARGO_TARGET_DIR: TARGET,
  });
  run(wasmBindgen(), [
    ...["--target", "web", "--out-dir", BUILD, "--out-name", "bindings"],
    ...["--omit-default-module-path", "--remove-name-section", "--remove-producers-section"],
    join(TARGET, PLATFORM, "page", "engine.wasm"),
  ]);
  for (const name of ["bindings.js", "bindings.d.ts"]) {
    copyFileSync(join(BUILD, name), join(WEB, "src", "engine", name));
  }
}

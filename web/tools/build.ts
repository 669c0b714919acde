// Writes fliperama.html. With `--keep-engine`, it uses the WebAssembly of the last build.

import { buildSync } from "esbuild";
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { buildEngine, ENGINE } from "./engine.ts";
import { PAGE, ROOT, stamp } from "./sources.ts";

function bundle(entry: string, constants: Record<string, string> = {}): string {
  const define = Object.entries(constants).map(([name, text]) => [name, JSON.stringify(text)]);
  const { outputFiles } = buildSync({
    entryPoints: [join(ROOT, "web", "src", entry)],
    bundle: true,
    minify: true,
    write: false,
    target: ["chrome111", "firefox115", "safari16.4"],
    define: Object.fromEntries(define) as Record<string, string>,
  });
  return outputFiles.map((file) => file.text).join("");
}

function allow(source: string): string {
  return `'sha256-${createHash("sha256").update(source).digest("base64")}'`;
}

const keepsEngine = process.argv.includes("--keep-engine");
if (!keepsEngine) buildEngine();

const style = bundle("styles/index.css");
const script = bundle("main.tsx", {
  PACKED_ENGINE: gzipSync(readFileSync(ENGINE), { level: 9 }).toString("base64"),
  WORKER_SOURCE: bundle("engine/worker.ts"),
});
const policy = [
  "default-src 'none'",
  `script-src ${allow(script)} 'wasm-unsafe-eval'`,
  `style-src ${allow(style)}`,
  "worker-src blob:",
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
];
const icon =
  "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'>" +
  "<path fill='#ffd23f' d='M16 16 28 7a15 15 0 1 0 0 18z'/></svg>";
const preact = readFileSync(join(ROOT, "web", "node_modules", "preact", "LICENSE"), "utf8");

// src/programs/files/page.rs relies on the spelling of `generator` and of `content`.
const page = `<!doctype html>
<html lang="pt-BR">
<head>
<meta charset="utf-8">
<meta name="generator" content="fliperama">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="dark">
${keepsEngine ? "" : `${stamp("web")}\n${stamp("library")}`}
<title>fliperama</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(icon)}">
<style>${style}</style>
</head>
<body>
<noscript>Esta página precisa de JavaScript. This page needs JavaScript.</noscript>
<script type="application/json" id="content">null</script>
<script>${script}</script>
<!-- Built by \`make web\`. fliperama is under the MIT or the Apache 2.0 licence. It includes Preact:

${preact}-->
</body>
</html>
`;
writeFileSync(PAGE, page);
console.log(`fliperama.html: ${Buffer.byteLength(page)} bytes`);

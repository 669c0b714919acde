// A real browser on `file://` pages. BROWSER=firefox chooses Firefox, and not Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { type BrowserContextOptions, chromium, firefox, type Page } from "playwright-core";
import { PAGE, ROOT } from "../tools/sources.ts";

export const isFirefox = process.env.BROWSER === "firefox";
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const folder = mkdtempSync(join(tmpdir(), "fliperama-"));
const downloads = mkdtempSync(join(folder, "downloads-"));
const PARTIAL = /\.(part|crdownload)$/;
process.on("exit", () => rmSync(folder, { recursive: true }));

/** The path of a temporary file, which is written if there are contents. */
export function scratch(name: string, contents?: string | Uint8Array): string {
  if (contents !== undefined) writeFileSync(join(folder, name), contents);
  return join(folder, name);
}

export function golden(name: string): string {
  return join(ROOT, "tests", "records", name);
}

/** Runs the command that `cargo build` made, and gives its standard output. */
export function fliperama(...args: string[]): string {
  const program = resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "debug", "fliperama");
  return execFileSync(program, args, { encoding: "utf8", stdio: "pipe" });
}

export function launch() {
  const names = isFirefox ? "firefox-esr || command -v firefox" : "chromium";
  const executablePath = execFileSync("sh", ["-c", `command -v ${names}`])
    .toString()
    .trim();
  const options = { executablePath, downloadsPath: downloads };
  // Later versions of Playwright send a command that Firefox ESR lacks, so package.json pins it.
  if (isFirefox) return firefox.launch({ ...options, channel: "moz-firefox" });
  const args = ["--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ ...options, args });
}

export function urlOf(address = "", file = PAGE): string {
  return pathToFileURL(file).href + address;
}

/** The figure under this name, such as the score. */
export function figure(page: Page, name: string): Promise<string> {
  return page.locator(`dt:text-is("${name}") + dd`).innerText();
}

export function button(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true });
}

export async function sees(page: Page, text: string | RegExp): Promise<void> {
  await page.getByText(text).filter({ visible: true }).first().waitFor();
}

export async function openFile(page: Page, path: string): Promise<void> {
  await page.locator("input[type=file]").first().setInputFiles(path);
}

/** Moves the timeline, and waits until the stage shows that step. */
export async function seek(page: Page, step: number | "end"): Promise<void> {
  const timeline = page.locator("input[type=range]");
  await timeline.fill(step === "end" ? ((await timeline.getAttribute("max")) ?? "") : `${step}`);
  await page.locator(".stage[aria-busy=false]").waitFor();
}

/** Presses Save, and gives the path of the file. */
export async function save(page: Page, control = button(page, "Save")): Promise<string> {
  // Playwright is not told of Firefox's downloads, so this watches their folder.
  const before = readdirSync(downloads);
  await control.dispatchEvent("click");
  for (let attempt = 0; attempt < 1500; attempt++) {
    const added = readdirSync(downloads).filter((file) => !before.includes(file));
    // Firefox first makes an empty file under another name, which may be gone by now.
    const sizeOf = (file: string) =>
      statSync(join(downloads, file), { throwIfNoEntry: false })?.size;
    const name = added.find((file) => !PARTIAL.test(file) && sizeOf(file));
    if (name) return join(downloads, name);
    await page.waitForTimeout(20);
  }
  throw new Error("nothing was downloaded");
}

export function readJson<T>(path: string): T {
  return JSON.parse(readFileSync(path, "utf8")) as T;
}

let browser: ReturnType<typeof launch> | undefined;

export async function closeBrowser(): Promise<void> {
  await (await browser)?.close();
}

/** Runs `use` on a page with empty storage. An error or a refusal in its console fails it. */
export async function withPage(options: BrowserContextOptions, use: (page: Page) => Promise<void>) {
  const context = await (await (browser ??= launch())).newContext({ locale: "en-US", ...options });
  context.setDefaultTimeout(20_000);
  const errors: string[] = [];
  context.on("weberror", (error) => errors.push(String(error.error().stack)));
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  try {
    await use(await context.newPage());
  } finally {
    await context.close();
    assert.deepEqual(errors, []);
  }
}

/** The same, with no animation, and with a clock that moves only by `page.clock.runFor`. */
export function withClock(options: BrowserContextOptions, use: (page: Page) => Promise<void>) {
  return withPage({ reducedMotion: "reduce", ...options }, async (page) => {
    await page.clock.install({ time: new Date(2027, 0, 2, 11) });
    await page.clock.pauseAt(new Date(2027, 0, 2, 12));
    await use(page);
  });
}

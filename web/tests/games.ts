// What the tests of the three games share.

import type { Locator, Page } from "playwright-core";
import { fliperama, readJson, save, scratch, sees, urlOf } from "./browser.ts";

/** With no monster and a wall after each run, no test depends on when a key comes. */
export const BEND = "%%%%%\n%P..%\n%%%.%\n%..o%\n%%%%%\n";
/** The milliseconds of one step of Pac-Man. */
export const STEP = 125;

export interface Saved {
  rules: number;
  seed: string;
  config: Record<string, unknown>;
  actions: string[];
  end: { steps: number };
}

export function pacman(settings: Record<string, string>): string {
  return urlOf(`#pacman?${new URLSearchParams({ seed: "1", ...settings })}`);
}

/** Goes to a game, and waits until it is there and the one before is gone. */
export async function enter(page: Page, url: string): Promise<void> {
  await page.evaluate(() => document.querySelector(".stage")?.setAttribute("aria-busy", "true"));
  await page.goto(url);
  await shown(page);
}

export async function shown(page: Page): Promise<void> {
  await page.locator(".stage[aria-busy=false]").waitFor();
}

export async function scores(page: Page, score: number, label = "Score"): Promise<void> {
  await page.locator(`dt:text-is("${label}") + dd:text-is("${score}")`).waitFor();
}

export async function start(page: Page, url: string, key: string): Promise<void> {
  await page.goto(url);
  await sees(page, "Press an arrow to start");
  await page.keyboard.press(key);
}

export async function press(page: Page, ...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}

/** The record of the game that is in play. */
export async function saved(page: Page): Promise<Saved> {
  return readJson<Saved>(await save(page));
}

/** Its moves, as the record writes them. */
export async function moves(page: Page): Promise<string> {
  return (await saved(page)).actions.join(" ");
}

/** Goes to the first screen, and gives the games in its list. */
export async function listed(page: Page): Promise<Locator> {
  await page.locator(".brand").dispatchEvent("click");
  await page.locator(".machines").waitFor();
  return page.locator(".games li");
}

export async function middle(control: Locator): Promise<{ x: number; y: number }> {
  const box = await control.boundingBox();
  if (!box) throw new Error("the control is not on the screen");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A finger that can stay down and move. It needs Chromium. */
export async function finger(page: Page) {
  const screen = await page.context().newCDPSession(page);
  const send = (type: "touchStart" | "touchMove" | "touchEnd", ...touchPoints: Point[]) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  return {
    down: (point: Point) => send("touchStart", point),
    async move(point: Point) {
      await send("touchMove", point);
      // The browser hands a move to the page with its next frame, which this waits for.
      await page.locator("main").screenshot();
    },
    up: () => send("touchEnd"),
  };
}

type Point = Awaited<ReturnType<typeof middle>>;

export function drop(page: Page, name: string, text: string): Promise<void> {
  return page.evaluate(
    ({ name, text }) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    { name, text },
  );
}

/** The autopilot's first 200 steps of seed 42, with more top-level keys. */
export function botRecord(name: string, keys: object): string {
  const path = scratch(name);
  fliperama("pacman-sim", "--seed", "42", "--max-steps", "200", "--record", path);
  return scratch(name, JSON.stringify({ ...readJson<object>(path), ...keys }));
}

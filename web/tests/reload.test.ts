import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { button, closeBrowser, golden, openFile, seek, urlOf, withClock } from "./browser.ts";
import { enter, pacman, press, shown, STEP } from "./games.ts";

after(closeBrowser);

const RELOADS = 8;

/** The same numbers in each run, each below its `limit`. */
function randomNumbers(): (limit: number) => number {
  let state = 7;
  return (limit) => (state = (state * 48271) % 0x7fffffff) % limit;
}

/** The words, the shapes and the pixels of the game. */
async function picture(page: Page): Promise<string[]> {
  await page.locator(".cabinet:not(:has(.maze > canvas[width='0']))").waitFor();
  return page
    .locator(".cabinet")
    .evaluate((cabinet: HTMLElement) => [
      cabinet.innerText,
      ...[...cabinet.querySelectorAll(".stage svg")].map((shape) => shape.outerHTML),
      ...[...cabinet.querySelectorAll("canvas")].map((canvas) => canvas.toDataURL()),
    ]);
}

type Below = ReturnType<typeof randomNumbers>;

async function steer(page: Page, below: Below): Promise<void> {
  const isOver = await page.getByText("GAME OVER").isVisible();
  await press(page, isOver ? "r" : ("wasd"[below(4)] ?? ""));
  await page.clock.runFor((1 + below(4)) * STEP);
}

/** Presses any button that makes a move. While there is none, it lets the computer play. */
async function choose(page: Page, below: Below): Promise<void> {
  const buttons = page.locator(".bar button:enabled");
  const count = await buttons.count();
  if (count > 0) await buttons.nth(below(count)).dispatchEvent("click");
  else await page.clock.fastForward(3200);
}

/** Pac-Man always comes back standing, so a run is stopped with ESC, before and after the reload. */
async function stopKeys(page: Page): Promise<string[]> {
  const isCapture = await page.locator(".banner.patient").isVisible();
  if (isCapture) await page.clock.runFor(10 * STEP);
  return (await page.locator(".banner").isVisible()) ? [] : ["Escape"];
}

const LOOP = "%%%%%%%\n%P.o..%\n% %%% %\n%    G%\n%%%%%%%";
const GAMES = [
  { url: pacman({ maze: LOOP, lives: "3" }), move: steer },
  { url: urlOf("#vinte-um?seed=5&one-card=1"), move: choose },
  { url: urlOf("#board-game?seed=3&squares=10&players=3&seat2=person"), move: choose },
];

test("in random play of each game, a reload at any point draws the same screen", async () => {
  for (const { url, move } of GAMES) {
    await withClock({ viewport: { width: 800, height: 600 } }, async (page) => {
      const below = randomNumbers();
      const seen = new Set<string>();
      await enter(page, url);
      for (let reload = 0; reload < RELOADS; reload++) {
        for (let left = 1 + below(8); left > 0; left--) await move(page, below);
        const stop = move === steer ? await stopKeys(page) : [];
        await press(page, ...stop);
        // The figures glide to their tiles.
        if (move === steer) await page.clock.runFor(4 * STEP);
        const before = await picture(page);
        await page.reload();
        await shown(page);
        await press(page, ...stop);
        assert.deepEqual(await picture(page), before, `${url} at reload ${reload}`);
        seen.add(before.join());
        if (stop.length > 0) await press(page, "Enter");
      }
      assert.ok(seen.size > RELOADS / 2, `${url} hardly moved`);
    });
  }
});

test("a board game between two turns has the same ring after a reload or a takeover", () =>
  withClock({}, async (page) => {
    const ring = () => page.locator(".ring").innerHTML();
    await enter(page, urlOf("#board-game?seed=5&squares=10000"));
    await press(page, "Enter", "ArrowRight");
    const played = await ring();
    await page.reload();
    assert.equal(await ring(), played);
    assert.equal(await page.locator(".square:is(.new, .destroyed)").count(), 0);

    await openFile(page, golden("board_game.json"));
    await seek(page, 40);
    const replayed = await ring();
    await button(page, "Play from here").click();
    await button(page, "Roll the die").waitFor();
    assert.equal(await ring(), replayed);
  }));

// The page on a small touch screen, and in the older browsers that phones have.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Locator } from "playwright-core";
import { PAGE } from "../tools/sources.ts";
import { button, closeBrowser, golden, openFile, PHONE, seek, sees } from "./browser.ts";
import { urlOf, withClock } from "./browser.ts";
import { botRecord, enter, finger, middle, moves, pacman, press, shown, STEP } from "./games.ts";

after(closeBrowser);

const MOBILE = { ...PHONE, isMobile: true };

/** All of it is on the first screenful, and none of its text is cut off. */
async function assertInView(part: Locator): Promise<void> {
  const isWhole = await part.evaluate((element) => {
    const { top, bottom, left, right } = element.getBoundingClientRect();
    const isInside = top >= 0 && left >= 0 && bottom <= innerHeight && right <= innerWidth;
    return scrollY === 0 && isInside && element.scrollHeight <= element.clientHeight + 1;
  });
  assert.ok(isWhole, `${await part.innerText()} is not all in view`);
}

test("the way home, the settings and Save are in view in each game and each replay", () =>
  withClock(MOBILE, async (page) => {
    const look = async () => {
      await shown(page);
      const home = page.getByRole("link", { name: "fliperama: Home" });
      for (const part of [home, button(page, "New game"), button(page, "Save")]) {
        await assertInView(part);
      }
      await assertInView(page.locator(".bar"));
    };
    for (const address of ["#pacman?lives=3", "#vinte-um", "#board-game?players=4"]) {
      await page.goto(urlOf(address));
      await look();
    }
    for (const name of ["vinte_um.json", "board_game.json", "pacman.json"]) {
      await openFile(page, golden(name));
      await page.locator("hgroup").getByText(name).waitFor();
      await seek(page, "end");
      await look();
    }
    await button(page, "Options").tap();
    const toggle = await middle(page.getByLabel("The line that the bot got"));
    assert.ok(toggle.y < PHONE.viewport.height);
  }));

test("a thumb that slips on the pad does not turn Pac-Man back", () =>
  withClock(MOBILE, async (page) => {
    await enter(page, pacman({ maze: "%....P....%" }));
    const { x, y } = await middle(button(page, "Right"));
    const thumb = await finger(page);
    await thumb.down({ x, y });
    await thumb.move({ x: x - 24, y });
    await thumb.up();
    await page.clock.runFor(3 * STEP);
    assert.equal(await moves(page), "R..");
  }));

test("the board game tells in view of a lost turn, and of a square that came or went", () =>
  withClock(MOBILE, async (page) => {
    // The first player conquers square 2 and then square 3. The second walks on to one of them.
    const seats = "players=2&seat2=person&squares=10";
    await enter(page, urlOf(`#board-game?${seats}&dice=1,5,1,1,1,1,1,3`));
    const turns = (...ways: string[]) => press(page, ...ways.flatMap((way) => ["Enter", way]));
    await turns("ArrowRight", "ArrowRight", "ArrowRight", "ArrowRight");
    await turns("ArrowLeft", "ArrowLeft", "ArrowRight");
    await assertInView(page.getByText("A new square is won, between 3 and 2.").first());
    await turns("ArrowLeft");
    await assertInView(page.getByText("the next turn is lost").first());
    await turns("ArrowLeft");
    await assertInView(page.getByText("Player 2 (B) sits out a turn.").first());
    await assertInView(button(page, "Roll the die"));
  }));

for (const [name, size] of Object.entries({ phone: MOBILE, desktop: {} })) {
  test(`a ${name} shows all of a note of 200 characters`, () =>
    withClock(size, async (page) => {
      const say = "Fleeing from the chaser through the tunnel. ".repeat(5).slice(0, 199) + "!";
      await page.goto(urlOf());
      await openFile(page, botRecord("long-note.json", { notes: { 7: { say } } }));
      await seek(page, 7);
      await assertInView(page.getByText(say));
      await assertInView(page.locator(".note"));
    }));
}

test("swipes steer with no :has(), which Firefox 115 lacks", () =>
  withClock(MOBILE, async (page) => {
    assert.ok(!readFileSync(PAGE, "utf8").includes(":has("));
    await enter(page, pacman({}));
    const action = await page
      .locator(".stage")
      .evaluate((stage) => getComputedStyle(stage).touchAction);
    assert.equal(action, "none");
  }));

test("a replay changes the address less often than Safari allows", () =>
  withClock({}, async (page) => {
    await page.addInitScript(`window.calls = 0;
      for (const name of ["pushState", "replaceState"]) {
        const original = history[name].bind(history);
        history[name] = (...args) => { calls++; original(...args); };
      }`);
    await page.goto(urlOf());
    await openFile(page, golden("pacman.json"));
    await button(page, "Play").click();
    await page.evaluate("calls = 0");
    await page.clock.runFor(6000);
    await sees(page, "Step 48 of");
    // Safari allows 100 in 30 seconds, which is 20 in 6.
    const calls = await page.evaluate<number>("calls");
    assert.ok(calls > 5 && calls < 15, `${calls} calls`);
  }));

test("sound starts at the end of a touch, as Safari demands", () =>
  withClock(MOBILE, async (page) => {
    await page.addInitScript(`window.AudioContext = class extends AudioContext {
      constructor() { super(); window.startedIn = window.event?.type; }
    }`);
    await enter(page, pacman({ maze: "%P...%" }));
    await button(page, "Right").tap();
    await page.clock.runFor(2 * STEP);
    assert.equal(await page.evaluate("startedIn"), "touchend");
  }));

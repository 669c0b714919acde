import assert from "node:assert/strict";
import { after, test } from "node:test";
import type { Locator, Page } from "playwright-core";
import { button, closeBrowser, figure, golden, openFile, PHONE, sees } from "./browser.ts";
import { urlOf, withClock } from "./browser.ts";
import { enter, middle, moves, pacman, press, saved, shown, start, STEP } from "./games.ts";

after(closeBrowser);

const TWO_PEOPLE = "#board-game?seed=5&seat2=person";
/** Long enough to have read the screen. */
const PAUSE = 500;

async function tap(page: Page, control: Locator, times = 1): Promise<void> {
  const { x, y } = await middle(control);
  for (let count = 0; count < times; count++) {
    await page.touchscreen.tap(x, y);
    await page.clock.runFor(200);
  }
}

test("a double tap is one action", () =>
  withClock(PHONE, async (page) => {
    const doubleTap = async (control: Locator) => {
      await tap(page, control, 2);
      await page.clock.runFor(PAUSE);
    };
    await enter(page, urlOf("#vinte-um?seed=5"));
    await doubleTap(button(page, "Bet"));
    await doubleTap(button(page, "Hit"));
    assert.equal(await page.getByLabel("Bet").inputValue(), "20,00");
    await doubleTap(button(page, "Bet"));
    await doubleTap(button(page, "Fold"));
    assert.equal(await moves(page), "A2000 C A2000 D");

    await enter(page, urlOf(TWO_PEOPLE));
    // The middle of this button is the gap between the next two, so the tap is off to one side.
    await doubleTap(button(page, "Roll the die").locator("svg"));
    await doubleTap(page.getByRole("button", { name: /^clockwise/ }));
    assert.equal(await moves(page), "rh");
  }));

test("a double or a held key is one action, and a quick player never waits", () =>
  withClock({}, async (page) => {
    await enter(page, urlOf("#vinte-um?seed=5&one-card=1"));
    await press(page, "Enter", "h", "h", "s", "Enter");
    await button(page, "Fold").click();
    await page.clock.runFor(PAUSE);
    await button(page, "Bet").click();
    await button(page, "Stand").click();
    assert.equal(await moves(page), "A2000 C M A2000 D A2000 M");

    await enter(page, urlOf(TWO_PEOPLE));
    await press(page, "Enter");
    await page.keyboard.down("ArrowRight");
    await button(page, "Roll the die").dispatchEvent("click");
    await page.clock.runFor(PAUSE);
    await page.keyboard.down("ArrowRight");
    assert.equal(await moves(page), "rhr");
  }));

test("ENTER or a tap just after the end does not hide the result", () =>
  withClock(PHONE, async (page) => {
    const staysAndThenGoes = async (result: string) => {
      const again = page.getByRole("button", { name: "Play again" });
      await page.clock.runFor(PAUSE);
      await press(page, "Enter");
      await tap(page, again);
      await sees(page, result);
      await page.clock.runFor(2 * PAUSE);
      await press(page, "Enter");
      await again.waitFor({ state: "detached" });
      await page.clock.runFor(PAUSE);
    };
    await enter(page, pacman({ maze: "%.PG%" }));
    await press(page, "ArrowRight");
    await page.clock.runFor(STEP);
    await staysAndThenGoes("GAME OVER");
    await enter(page, urlOf(`${TWO_PEOPLE}&rounds=1`));
    await press(page, "Enter", "ArrowRight", "Enter", "ArrowLeft");
    await staysAndThenGoes("Game over");
    await enter(page, urlOf("#vinte-um?seed=5"));
    await press(page, "2", "0", "0", "Enter", "f");
    await staysAndThenGoes("does not cover");
  }));

test("an arrow that is held or pressed through the last fruit does not hide the bonus", () =>
  withClock({}, async (page) => {
    await enter(page, pacman({ maze: "%P..%" }));
    for (let repeat = 0; repeat < 12; repeat++) {
      await page.keyboard.down("ArrowRight");
      await page.clock.runFor(STEP);
    }
    await page.keyboard.up("ArrowRight");
    await sees(page, "Phase 1 cleared: bonus +100");
    await press(page, "ArrowRight");
    await page.clock.runFor(3 * STEP);
    await press(page, "ArrowUp");
    await page.clock.runFor(STEP);
    await sees(page, "Phase 2 cleared: bonus +100");
    assert.equal((await saved(page)).end.steps, 4);
  }));

test("after a click on any button, ENTER and Space do what the screen says", () =>
  withClock({}, async (page) => {
    let downloads = 0;
    page.on("download", () => downloads++);
    await enter(page, urlOf("#vinte-um?seed=5"));
    for (const name of ["Save", "Rules", "Hint", "Sound"]) {
      await button(page, name).click();
      if (name === "Rules") await button(page, "Close").click();
      await press(page, " ", "Enter");
      await button(page, "Fold").waitFor();
      await press(page, "f");
    }
    assert.equal(downloads, 1);
    assert.equal(await button(page, "Hint").getAttribute("aria-pressed"), "true");
    assert.equal(await button(page, "Sound").getAttribute("aria-pressed"), "false");

    await openFile(page, golden("pacman.json"));
    const odds = page.getByLabel("Each monster's odds");
    for (const control of [button(page, "Next step"), odds, page.getByLabel("Timeline")]) {
      await control.click();
      await press(page, " ");
      await button(page, "Pause").waitFor();
      await press(page, "Enter");
      await button(page, "Play").waitFor();
    }
    assert.ok(await odds.isChecked());
  }));

test("TAB and ENTER work every button of a game", () =>
  withClock({}, async (page) => {
    const tabTo = async (name: string) => {
      await page.clock.runFor(PAUSE);
      for (let tabs = 0; (await button(page, name).and(page.locator(":focus")).count()) === 0;) {
        assert.ok(tabs++ < 20, `TAB does not reach ${name}`);
        await press(page, "Tab");
      }
      await press(page, "Enter");
    };
    await enter(page, urlOf("#vinte-um?seed=5"));
    await button(page, "Hint").click();
    await press(page, "Shift+Tab");
    await tabTo("Hint");
    assert.equal(await button(page, "Hint").getAttribute("aria-pressed"), "false");
    for (const name of ["Bet", "Stand", "All in", "Rules", "Close", "Bet"]) await tabTo(name);
    assert.equal(await moves(page), "A2000 M A22000");
  }));

test("what is typed at the betting prompt is the bet", () =>
  withClock({}, async (page) => {
    await enter(page, urlOf("#vinte-um?seed=5"));
    await page.keyboard.type("10,50\nf");
    await button(page, "All in").click();
    await page.keyboard.type("abc\n");
    await page.getByRole("alert").waitFor();
    await page.keyboard.type("?3\n");
    assert.equal(await moves(page), "A1050 D A300");
  }));

test("Leave is far from Bet, and asks before it ends the game", () =>
  withClock(PHONE, async (page) => {
    await enter(page, urlOf("#vinte-um?seed=5"));
    const bet = await middle(button(page, "Bet"));
    const leave = await middle(button(page, "Leave"));
    assert.ok(Math.abs(bet.y - leave.y) > 200);
    await tap(page, button(page, "Leave"), 2);
    await sees(page, "Leave the table?");
    await press(page, "Escape");
    assert.equal(await moves(page), "");
  }));

test("nothing moves behind a dialog", () =>
  withClock({}, async (page) => {
    const waitBehind = async (name: string) => {
      await button(page, name).click();
      await press(page, "ArrowLeft");
      await page.clock.runFor(2000);
      await press(page, "Escape");
    };
    await enter(page, urlOf("#board-game?seed=5"));
    await press(page, "Enter", "ArrowRight");
    await waitBehind("Rules");
    assert.equal(await moves(page), "rh");
    await page.clock.runFor(2000);
    await sees(page, "Player 1 (A) to play");

    await start(page, pacman({ maze: "%P.......%" }), "ArrowRight");
    await waitBehind("New game");
    await sees(page, "PAUSED");
    assert.equal(await figure(page, "Score"), "0");

    await openFile(page, golden("pacman.json"));
    await button(page, "Play").click();
    await waitBehind("New game");
    await shown(page);
    await sees(page, "Step 0 of");
  }));

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, closeBrowser, figure, fliperama, isFirefox, PHONE } from "./browser.ts";
import { save, sees, urlOf, withClock, withPage } from "./browser.ts";
import { BEND, enter, finger, pacman, scores, start, STEP } from "./games.ts";

after(closeBrowser);

function replayed(path: string): Record<string, unknown> {
  return JSON.parse(fliperama("replay", "--json", path)) as Record<string, unknown>;
}

test("Pac-Man takes arrows, WASD and ENTER, and saves what replay opens", () =>
  withPage({}, async (page) => {
    await start(page, pacman({ maze: BEND }), "ArrowRight");
    await scores(page, 2);
    await page.keyboard.press("Enter");
    await sees(page, "PAUSED");
    await page.keyboard.press("Enter");
    await page.keyboard.press("s");
    await sees(page, "INVINCIBLE");
    await page.keyboard.press("A");
    await sees(page, "Phase 1 cleared: bonus +100");
    assert.deepEqual([replayed(await save(page)).score, await figure(page, "Score")], [106, "106"]);
  }));

test("ESC ends Pac-Man with the score, Save and Continue", () =>
  withClock({}, async (page) => {
    await start(page, pacman({ maze: "%P.......%" }), "ArrowRight");
    await page.clock.runFor(2 * STEP);
    await page.keyboard.press("Escape");
    const end = page.locator(".banner");
    await end.getByText("Score 2 ·").waitFor();
    await page.keyboard.press("ArrowLeft");
    await page.clock.runFor(4 * STEP);
    assert.equal(replayed(await save(page, end.getByRole("button", { name: "Save" }))).steps, 2);

    await end.getByRole("button", { name: "Continue" }).click();
    await page.clock.runFor(2 * STEP);
    await scores(page, 4);
    await page.keyboard.press("Escape");
    await page.clock.runFor(4 * STEP);
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Continue: Pac-Man" }).click();
    await scores(page, 4);
  }));

test("Pac-Man takes swipes and the pad", { skip: isFirefox && "it needs Chromium's touches" }, () =>
  withPage({ ...PHONE, isMobile: true }, async (page) => {
    await page.goto(pacman({ maze: BEND }));
    await sees(page, "Swipe to start");
    const thumb = await finger(page);
    await thumb.down({ x: 100, y: 300 });
    await thumb.move({ x: 160, y: 305 });
    await scores(page, 2);
    await thumb.move({ x: 165, y: 365 });
    await thumb.up();
    await scores(page, 4);
    await button(page, "Left").tap();
    await scores(page, 106);
  }),
);

test("a capture is shown, and costs a life and then the game", () =>
  withClock({}, async (page) => {
    await start(page, pacman({ maze: "%.P G%", lives: "2" }), "ArrowRight");
    await page.clock.runFor(3 * STEP);
    await sees(page, "LAST LIFE");
    await sees(page, "Caught by Chaser");
    await page.clock.runFor(10 * STEP);
    await sees(page, "Press an arrow to start");
    await page.keyboard.press("ArrowRight");
    await page.clock.runFor(13 * STEP);
    await page.locator(".banner").getByText("This game sets no best score").waitFor();
    await page.keyboard.press("r");
    await sees(page, "Press an arrow to start");
    assert.equal(await figure(page, "Lives"), "2");
  }));

test("a hidden tab pauses, and the game and the best score outlast the tab", () =>
  withPage({}, async (page) => {
    const url = pacman({ seed: "42", difficulty: "easy" });
    await start(page, url, "ArrowLeft");
    await page.waitForFunction(() => {
      if (document.querySelector("dd")?.textContent === "0") return false;
      Object.defineProperty(document, "hidden", { value: true });
      return document.dispatchEvent(new Event("visibilitychange"));
    });
    await sees(page, "PAUSED");
    const score = await figure(page, "Score");

    const next = await page.context().newPage();
    await page.close();
    await next.goto(url);
    assert.equal(await figure(next, "Score"), score);
    await next.goto(pacman({ seed: "43", difficulty: "easy" }));
    await sees(next, "Seed 43");
    assert.deepEqual([await figure(next, "Score"), await figure(next, "Best")], ["0", score]);
  }));

test("Vinte e Um gives hints and sounds, refuses a bad bet, and ends as replay says", () =>
  withPage(PHONE, async (page) => {
    await page.addInitScript("OscillatorNode.prototype.stop = () => (window.sounds = 1)");
    await page.goto(urlOf("#vinte-um?seed=5&deposit=50&name=<i>Zé"));
    await button(page, "Sound").click();
    await page.getByLabel("Bet").fill("51");
    await button(page, "Bet").click();
    await page.getByRole("alert").getByText("R$ 50,00").waitFor();
    await page.getByLabel("Bet").fill("10,50");
    await page.keyboard.press("Enter");
    await page.getByRole("img", { name: "Six of Hearts" }).waitFor();
    await page.keyboard.press("?");
    await button(page, "Hit best choice").waitFor();
    assert.equal(await page.evaluate("window.sounds"), undefined);

    await button(page, "Sound").click();
    await page.reload();
    await sees(page, "Bet: R$ 10,50");
    await page.keyboard.press("s");
    await sees(page, "Congratulations, you won! +R$ 10,50");
    assert.equal(await page.evaluate("window.sounds"), 1);
    await button(page, "Leave").click();
    await page.getByRole("dialog").getByRole("button", { name: "Leave" }).click();
    await sees(page, "<i>Zé had: 1 win");
    assert.equal(replayed(await save(page)).saldo, 6050);
  }));

test("two people and the computer play the board game to its end", () =>
  withClock({}, async (page) => {
    await page.goto(urlOf("#board-game?seed=5&players=3&rounds=1&seat2=person"));
    await sees(page, "Player 1 (A) to play");
    await page.keyboard.press("Enter");
    await sees(page, "square 19, free: you mark it");
    await page.keyboard.press("ArrowLeft");
    await sees(page, "Player 1 (A) walks 2 anticlockwise and marks square 19.");
    await button(page, "Roll the die").click();
    await page.getByRole("button", { name: /^clockwise/ }).click();
    await page.clock.runFor(2000);
    await sees(page, "Game over: all rounds were played.");
    const { over, pieces } = replayed(await save(page)) as { over: boolean; pieces: number[] };
    assert.deepEqual([over, pieces.length, pieces[0]], [true, 3, 19]);
  }));

test("the monsters have the colours that they have in a terminal", () =>
  withPage({}, async (page) => {
    // These are numbers 196, 213, 51 and 208 of a terminal's 256 colours.
    const expected = ["ff0000", "ff87ff", "00ffff", "ff8700"];
    await enter(page, pacman({}));
    const drawn = await page.locator(".legend canvas").evaluateAll((all: HTMLCanvasElement[]) =>
      all.slice(0, 4).map((canvas) => {
        const chin = canvas.getContext("2d")?.getImageData(48, 75, 1, 1).data ?? [];
        return [...chin].map((level) => level.toString(16).padStart(2, "0")).join("");
      }),
    );
    assert.deepEqual(
      drawn,
      expected.map((colour) => `${colour}ff`),
    );
  }));

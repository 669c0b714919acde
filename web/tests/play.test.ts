import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { button, closeBrowser, figure, fliperama, golden, isFirefox, PHONE } from "./browser.ts";
import { readJson, save, scratch, sees, urlOf, withPage } from "./browser.ts";

after(closeBrowser);

/** With no monster and a wall after each run, no test depends on when a key comes. */
const BEND = "%%%%%\n%P..%\n%%%.%\n%..o%\n%%%%%\n";

function pacman(settings: Record<string, string>): string {
  return urlOf(`#pacman?${new URLSearchParams({ seed: "1", ...settings })}`);
}

async function scores(page: Page, score: number, label = "Score"): Promise<void> {
  await page.locator(`dt:text-is("${label}") + dd:text-is("${score}")`).waitFor();
}

async function start(page: Page, url: string, key: string): Promise<void> {
  await page.goto(url);
  await sees(page, "Press an arrow to start");
  await page.keyboard.press(key);
}

function replayed(path: string): Record<string, unknown> {
  return JSON.parse(fliperama("replay", "--json", path)) as Record<string, unknown>;
}

test("Pac-Man takes arrows, WASD, ENTER and ESC, and saves what replay opens", () =>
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

    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Continue: Pac-Man" }).click();
    await scores(page, 106);
  }));

test("Pac-Man takes swipes and the pad", { skip: isFirefox && "it needs Chromium's touches" }, () =>
  withPage({ ...PHONE, isMobile: true }, async (page) => {
    await page.goto(pacman({ maze: BEND }));
    await sees(page, "Swipe to start");
    const screen = await page.context().newCDPSession(page);
    const touch = (type: "touchStart" | "touchMove", x: number, y: number) =>
      screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ x, y }] });
    await touch("touchStart", 100, 300);
    await touch("touchMove", 160, 305);
    await scores(page, 2);
    await touch("touchMove", 165, 365);
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await scores(page, 4);
    await button(page, "Left").tap();
    await scores(page, 106);
  }),
);

test("a capture is shown, and costs a life and then the game", () =>
  withPage({}, async (page) => {
    await start(page, pacman({ maze: "%.P G%", lives: "2" }), "ArrowRight");
    await sees(page, "LAST LIFE");
    await sees(page, "Caught by Chaser");
    await sees(page, "Press an arrow to start");
    await page.keyboard.press("ArrowRight");
    await sees(page, "This game sets no best score");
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

test("the form sets the address, and Back, Forward and a reload keep each game", () =>
  withPage({}, async (page) => {
    await start(page, pacman({ maze: BEND }), "ArrowRight");
    await scores(page, 2);
    await button(page, "New game").click();
    const maze = page.locator("dialog input[type=file]");
    await maze.setInputFiles(scratch("bad.txt", "%P %"));
    await sees(page, "no fruit");
    await maze.setInputFiles(scratch("line.txt", Buffer.from("\ufeff%P...%\r\n", "utf16le")));
    await sees(page, "Use the maze line.txt");
    await page.getByRole("radio", { name: "hard" }).check();
    await page.getByRole("radio", { name: "3" }).check();
    await page.getByLabel("Seed").fill("-1");
    await page.keyboard.press("Enter");
    await sees(page, "“-1” is not a whole number");
    await page.getByLabel("Seed").fill("18446744073709551615");
    await page.keyboard.press("Enter");
    await sees(page, "Seed 18446744073709551615");
    assert.match(page.url(), /#pacman\?difficulty=hard&lives=3&maze=.*&seed=18446744073709551615$/);

    await page.evaluate(() => history.back());
    await scores(page, 2);
    await page.reload();
    await scores(page, 2);
    await page.evaluate(() => history.forward());
    await scores(page, 0);
    assert.deepEqual([await figure(page, "Lives"), await figure(page, "Fruit")], ["3", "3"]);
    await page.goto(pacman({ lives: "10" }));
    await sees(page, "from 1 to 9");
  }));

test("it plays where storage is refused", () =>
  withPage({}, async (page) => {
    await page.addInitScript(`Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("refused", "SecurityError"); },
    })`);
    await start(page, pacman({ maze: BEND }), "ArrowRight");
    await scores(page, 2);
    await page.keyboard.press("Escape");
    await page.getByRole("link", { name: "Continue: Pac-Man" }).click();
    await scores(page, 2);
  }));

// The page wrote this file's values. They must never be changed.
test("all that was stored in version 1 opens", () =>
  withPage({}, async (page) => {
    const stored = readFileSync(new URL("storage-1.json", import.meta.url), "utf8");
    await page.goto(urlOf());
    await page.evaluate(`void Object.assign(localStorage, ${stored})`);
    await page.reload();
    await page.getByRole("link", { name: "Continuar: Pac-Man" }).click();
    await scores(page, 2, "Pontos");
    await page.goto(urlOf("#watch?record=1x6z4e6"));
    await sees(page, "pacman.json");
    await sees(page, "de 150");
  }));

interface Saved {
  rules: number;
  config: Record<string, unknown>;
  end: { steps: number };
}

test("a stored game of the old rules goes on and is saved under them", () =>
  withPage({}, async (page) => {
    const address = "#pacman?lives=2&seed=3";
    const record = readFileSync(golden("pacman-shared-draws.json"), "utf8");
    const games = JSON.stringify({ version: 1, entries: [{ address, record, isOver: false }] });
    await page.goto(urlOf());
    await page.evaluate((games) => localStorage.setItem("fliperama.games", games), games);
    await page.goto(urlOf(address));
    await scores(page, 200);
    await page.keyboard.press("ArrowUp");
    await page.locator('dt:text-is("Score") + dd:not(:text-is("200"))').waitFor();
    const saved = readJson<Saved>(await save(page));
    assert.ok(saved.rules === 1 && saved.end.steps > 150);
  }));

test("an address can give every setting, and a refusal names it", () =>
  withPage({}, async (page) => {
    const configOf = async (address: string) => {
      await page.goto(urlOf(address));
      await page.reload();
      return readJson<Saved>(await save(page)).config;
    };
    const pacman = "width=17&height=19&monsters=2&monster-speed=9&fruit-points=3&phase_bonus=5";
    const more = "lives=4&invincible-duration=20&harmless_duration=200&maze-seed=8&independent=1";
    assert.deepEqual(await configOf(`#pacman?${pacman}&${more}`), {
      ...{ width: 17, height: 19, monsters: 2, monster_speed: 9, fruit_points: 3, phase_bonus: 5 },
      ...{ lives: 4, invincible_duration: 20, harmless_duration: 200, maze_seed: "8" },
    });
    assert.deepEqual(await configOf("#vinte-um?name=Ana&deposit=10,50&one-card=1&cards=8P,QP"), {
      ...{ nome: "Ana", deposito: 1050, distribuicao: 1, pilha: "8P QP" },
    });
    assert.deepEqual(await configOf("#board-game?squares=11&players=3&rounds=2&dice=3,4"), {
      ...{ squares: 11, players: 3, rounds: 2, dice: "34" },
    });
    await page.goto(urlOf("#pacman?harmless-duration=abc"));
    await sees(page, /harmless-duration must be a whole number from 1 to 255, not "abc"/);
  }));

test("best scores are read, newer storage is left alone, and damaged storage is no harm", () =>
  withPage({}, async (page) => {
    const newer = '{"version":2,"entries":7}';
    const stored = {
      "fliperama.best-scores": '{"version":1,"best":{"normal":1234}}',
      "fliperama.games": newer,
      "fliperama.preferences": '{"version":1,"muted":true',
    };
    await page.goto(urlOf());
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await start(page, pacman({ seed: "42" }), "ArrowLeft");
    await page.locator('dt:text-is("Score") + dd:not(:text-is("0"))').waitFor();
    assert.equal(await figure(page, "Best"), "1234");
    await page.reload();
    assert.equal(await page.evaluate(() => localStorage.getItem("fliperama.games")), newer);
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
    await sees(page, "<i>Zé had: 1 win");
    assert.equal(replayed(await save(page)).saldo, 6050);
  }));

test("two people and the computer play the board game to its end", () =>
  withPage({}, async (page) => {
    await page.goto(urlOf("#board-game?seed=5&players=3&rounds=1&seat2=person"));
    await sees(page, "Player 1 (A) to play");
    await page.keyboard.press("Enter");
    await sees(page, "square 19, free: you mark it");
    await page.keyboard.press("ArrowLeft");
    await sees(page, "Player 1 (A) walks 2 anticlockwise and marks square 19.");
    await button(page, "Roll the die").click();
    await page.getByRole("button", { name: /^clockwise/ }).click();
    await sees(page, "Game over: all rounds were played.");
    const { over, pieces } = replayed(await save(page)) as { over: boolean; pieces: number[] };
    assert.deepEqual([over, pieces.length, pieces[0]], [true, 3, 19]);
  }));

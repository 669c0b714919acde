import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { button, closeBrowser, figure, golden, openFile, readJson, save } from "./browser.ts";
import { seek, sees, urlOf, withClock, withPage } from "./browser.ts";
import { BEND, enter, listed, moves, pacman, press, type Saved, saved } from "./games.ts";
import { scores, shown, start } from "./games.ts";

after(closeBrowser);

const TABLE = urlOf("#vinte-um?name=Ana&seed=5");

/** Fills the storage from a file that a page really wrote. Those files must never be changed. */
async function restore(page: Page, name: string): Promise<Record<string, string>> {
  const stored = readFileSync(new URL(name, import.meta.url), "utf8");
  await page.goto(urlOf());
  await page.evaluate(`void Object.assign(localStorage, ${stored})`);
  await page.reload();
  return JSON.parse(stored) as Record<string, string>;
}

for (const when of ["before", "after"]) {
  test(`two tabs that open one address ${when} its first move keep both games`, () =>
    withPage({}, async (first) => {
      await enter(first, TABLE);
      if (when === "after") await press(first, "Enter", "s");
      const second = await first.context().newPage();
      await enter(second, when === "after" ? first.url() : TABLE);
      await first.bringToFront();
      await press(first, "Enter", "f", "Enter", "f", "Enter", "f");
      const far = await moves(first);
      await second.bringToFront();
      await press(second, "7", "Enter");
      const near = await moves(second);
      assert.ok(far.endsWith("D") && near.endsWith("A700"));

      await second.waitForFunction((other) => location.href !== other, first.url());
      await second.reload();
      assert.equal(await moves(second), near);
      assert.equal(await (await listed(second)).count(), 2);
      await enter(second, TABLE);
      assert.equal(await moves(second), far);
    }));
}

test("a game stays listed however many others are started", () =>
  withClock({}, async (page) => {
    await enter(page, TABLE);
    await press(page, "Enter", "s", "Enter");
    const first = await moves(page);
    await page.clock.runFor(500);
    await openFile(page, golden("vinte_um.json"));
    await seek(page, 2);
    await button(page, "Play from here").click();
    await button(page, "Rules").waitFor();
    for (let game = 0; game < 13; game++) {
      await listed(page);
      await page.getByRole("link", { name: "Play: Twenty-One" }).dispatchEvent("click");
      await press(page, "1", "Enter");
    }
    const games = await listed(page);
    assert.equal(await games.count(), 15);
    await games.last().getByRole("link", { name: "Continue" }).click();
    assert.equal(await moves(page), first);
  }));

test("the list says what a game is, how far it got and when, and replays, saves and deletes it", () =>
  withClock({}, async (page) => {
    await enter(page, TABLE);
    await press(page, "Enter", "s");
    const game = await listed(page);
    assert.match(
      await game.innerText(),
      /^Twenty-One Ana · Seed 5\s+Hand 1 · Balance R\$ 220,00\s+Jan 2, 2027, 12:00\sPM/,
    );
    assert.equal(await moves(page), "A2000 M");
    await button(page, "Replay").click();
    await sees(page, "Step 0 of 2");

    await listed(page);
    await page.clock.runFor(500);
    await button(page, "Delete").click();
    await button(page, "Cancel").click();
    await page.clock.runFor(500);
    await button(page, "Delete").click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
    await game.waitFor({ state: "detached" });
    await page.reload();
    assert.equal(await (await listed(page)).count(), 0);
  }));

test("an address that is edited by hand starts another game", () =>
  withPage({}, async (page) => {
    await enter(page, TABLE);
    await press(page, "Enter");
    await page.goto(page.url().replace("seed=5", "seed=6"));
    await sees(page, "Seed 6");
    await press(page, "1", "Enter");
    assert.equal(await (await listed(page)).count(), 2);
  }));

test("when storage is full the page says so, offers to save, and drops no game", () =>
  withPage({}, async (page) => {
    await enter(page, urlOf("#board-game?seed=5&seat2=person&squares=2000"));
    await press(page, "Enter");
    await page.evaluate(`for (let size = 1 << 22; size > 0; size >>= 1) {
      try { localStorage.setItem(size, "x".repeat(size)) } catch {}
    }`);
    await page.goto(TABLE);
    await button(page, "Bet").click();
    await page.getByRole("alert").getByText("storage is full").waitFor();
    const asksToStay = () =>
      page.evaluate("!dispatchEvent(new Event('beforeunload', { cancelable: true }))");
    assert.equal(await asksToStay(), true);
    const file = await save(page, button(page, "Save it now"));
    assert.deepEqual(readJson<Saved>(file).actions, ["A2000"]);
    assert.equal(await asksToStay(), false);

    const games = await listed(page);
    assert.equal(await games.count(), 2);
    await games.last().getByRole("button", { name: "Delete" }).click();
    await page.getByRole("dialog").getByRole("button", { name: "Delete" }).dispatchEvent("click");
    await page.getByText("storage is full").waitFor({ state: "detached" });
    await page.reload();
    await sees(page, "Hand 1 · Balance");
  }));

test("it plays where storage is refused", () =>
  withPage({}, async (page) => {
    await page.addInitScript(`Object.defineProperty(window, "localStorage", {
      get() { throw new DOMException("refused", "SecurityError"); },
    })`);
    await start(page, pacman({ maze: BEND }), "ArrowRight");
    await scores(page, 2);
    await sees(page, "storage is full or blocked");
    await listed(page);
    await page.getByRole("link", { name: "Continue: Pac-Man" }).click();
    await scores(page, 2);
  }));

test("all that was stored in version 1 opens", () =>
  withPage({}, async (page) => {
    await restore(page, "storage-1.json");
    await page.getByRole("link", { name: "Continuar: Pac-Man" }).click();
    await scores(page, 2, "Pontos");
    await page.goto(urlOf("#watch?record=1x6z4e6"));
    await sees(page, "pacman.json");
    await sees(page, "de 150");
  }));

test("the games that release 1.2 stored are listed, open from their addresses, and go on", () =>
  withClock({}, async (page) => {
    const stored = await restore(page, "storage-1-of-release-1.2.json");
    const { entries } = JSON.parse(stored["fliperama.games"] ?? "") as {
      entries: { address: string; record: string }[];
    };
    assert.equal(await (await listed(page)).count(), 5);
    await sees(page, "Conceição");
    for (const { address, record } of entries) {
      await enter(page, urlOf(address));
      const { actions, end } = JSON.parse(record) as Saved;
      const opened = await saved(page);
      assert.deepEqual([opened.actions, opened.end], [actions, end]);
    }

    const table = urlOf(entries.find(({ address }) => address.startsWith("#vinte-um"))?.address);
    await enter(page, table);
    await press(page, "s");
    const further = await moves(page);
    assert.equal(await (await listed(page)).count(), 5);
    await page.reload();
    await enter(page, table);
    assert.equal(await moves(page), further);
  }));

test("all that was stored in version 2 opens", () =>
  withClock({}, async (page) => {
    const stored = await restore(page, "storage-2.json");
    const keys = Object.keys(stored).filter((key) => key.startsWith("fliperama.game."));
    assert.equal(await (await listed(page)).count(), 5);
    for (const key of keys) {
      const { address, record } = JSON.parse(stored[key] ?? "") as Record<string, string>;
      await page.locator(`.games a[href="${address}"]`).dispatchEvent("click");
      await shown(page);
      assert.deepEqual((await saved(page)).end, (JSON.parse(record ?? "") as Saved).end);
      await listed(page);
    }
  }));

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

test("best scores are read, newer storage is left alone, and damaged storage is no harm", () =>
  withPage({}, async (page) => {
    const newer = '{"version":2,"entries":7}';
    const stored = {
      "fliperama.best-scores": '{"version":1,"best":{"normal":1234}}',
      "fliperama.games": newer,
      "fliperama.game.later": '{"version":3}',
      "fliperama.game.broken": '{"version":2,"address":"#pacman?game=broken","record":"{"}',
      "fliperama.preferences": '{"version":1,"muted":true',
    };
    await page.goto(urlOf());
    await page.evaluate((stored) => void Object.assign(localStorage, stored), stored);
    await start(page, pacman({ seed: "42" }), "ArrowLeft");
    await page.locator('dt:text-is("Score") + dd:not(:text-is("0"))').waitFor();
    assert.equal(await figure(page, "Best"), "1234");
    await page.reload();
    assert.equal(await page.evaluate(() => localStorage.getItem("fliperama.games")), newer);
    assert.equal(await (await listed(page)).count(), 2);
    await sees(page, "the record is cut short");
  }));

import assert from "node:assert/strict";
import { readdirSync, readFileSync, truncateSync } from "node:fs";
import { after, test } from "node:test";
import { button, closeBrowser, figure, fliperama, golden, openFile } from "./browser.ts";
import { readJson, save, scratch, seek, sees, urlOf, withClock, withPage } from "./browser.ts";
import { botRecord, drop, press, shown, STEP } from "./games.ts";

after(closeBrowser);

interface Stored {
  game: string;
  bot?: { name: string };
  actions: string[];
  end: Record<string, unknown>;
}

const HOSTILE = "</script><img src=x onerror=alert(1)><!--";

/** Pac-Man stands still beside 250 monsters that are walled in. */
function heavyRecord(steps: number): string {
  const config = { width: 255, height: 1, maze: `%P.%${"G".repeat(250)}%`, monsters: 4 };
  const record = {
    ...{ format: "fliperama-record", version: 1, rules: 1, game: "pacman", seed: "1" },
    config: { ...config, monster_speed: 100, fruit_points: 1, phase_bonus: 100 },
    actions: [".".repeat(steps)],
    end: { steps, score: 0, phase: 1, caught: false, x: 1, y: 0 },
  };
  return scratch(`heavy-${steps}.json`, JSON.stringify(record));
}

test("each golden record ends as it does natively", () =>
  withPage({ reducedMotion: "reduce" }, async (page) => {
    await page.goto(urlOf());
    for (const name of readdirSync(golden(""))) {
      const { game, bot } = readJson<Stored>(golden(name));
      const title = bot?.name ?? name;
      await openFile(page, golden(name));
      await page.locator("hgroup").getByText(title).waitFor();
      await seek(page, "end");
      const native = JSON.parse(fliperama("replay", "--json", golden(name))) as Stored["end"];
      if (game === "pacman") {
        const shown = [await figure(page, "Score"), await figure(page, "Phase")].map(Number);
        assert.deepEqual(shown, [native.score, native.phase]);
        await page.getByLabel("The line that the bot got").dispatchEvent("click");
        const line = fliperama("replay", "--view", String(native.steps), golden(name));
        // A forfeit's error lines may stand above it.
        assert.equal(await page.locator("pre:last-child:not(:empty)").textContent(), line.trim());
      } else if (game === "vinte_um") {
        const shown = [await figure(page, "Balance"), await figure(page, "Wins")];
        const numbers = shown.map((text) => Number(text.replace(/\D/g, "")));
        assert.deepEqual(numbers, [native.saldo, native.vitorias]);
      } else {
        const squares = await page.locator(".square:not(.destroyed) > g").allTextContents();
        assert.equal(squares.map((holder) => holder || ".").join(""), native.board);
      }
    }
  }));

test("a record opens in each encoding, and by a drop", () =>
  withPage({}, async (page) => {
    const text = readFileSync(golden("vinte_um.json"), "utf8").replaceAll("\n", "\r\n");
    const encodings = {
      latin1: Buffer.from(text, "latin1"),
      marked: Buffer.from(`\ufeff${text}`),
      little: Buffer.from(`\ufeff${text}`, "utf16le"),
      big: Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    };
    await page.goto(urlOf());
    for (const [name, bytes] of Object.entries(encodings)) {
      await openFile(page, scratch(`${name}.json`, bytes));
      await page.locator("hgroup").getByText(`${name}.json`).waitFor();
      await sees(page, "Conceição");
    }
    await drop(page, HOSTILE, text);
    await page.locator("hgroup").getByText(HOSTILE).waitFor();
  }));

test("the player steps, jumps and plays, and the address holds the step", () =>
  withPage({}, async (page) => {
    await page.goto(urlOf());
    await openFile(page, golden("pacman-lives.json"));
    await seek(page, "end");
    await button(page, "Previous mark").click();
    await sees(page, /^Caught by/);
    const step = Number(await page.locator("input[type=range]").inputValue());
    await page.keyboard.press("ArrowLeft");
    await page.keyboard.press("ArrowLeft");
    await button(page, "Next step").click();
    await page.waitForFunction((end) => location.hash.endsWith(end), `step=${step - 1}`);
    await page.reload();
    await sees(page, `Step ${step - 1} of`);
    await page.getByLabel("Speed").selectOption("64");
    await button(page, "Play").click();
    await sees(page, /Step (\S+) of \1$/);
  }));

test("at a lost life, a replay shows one position at a time, and rests as long as play does", () =>
  withClock({}, async (page) => {
    const path = scratch("lost-life.json");
    const maze = scratch("lost-life.txt", "%..PG%");
    fliperama("pacman-sim", "--maze", maze, "--lives", "2", "--moves", "RL", "--record", path);
    const notes = { 1: { say: "a new life" } };
    await page.goto(urlOf());
    await openFile(
      page,
      scratch("noted.json", JSON.stringify({ ...readJson<object>(path), notes })),
    );
    await page.getByLabel("The line that the bot got").check();
    const look = async () => {
      await shown(page);
      return {
        isCapture: await page.getByText("Caught by").isVisible(),
        note: await page.locator(".note").innerText(),
        hasLine: (await page.locator("pre").innerText()).startsWith("{"),
      };
    };
    const capture = { isCapture: true, note: "", hasLine: false };
    const nextLife = { isCapture: false, note: "a new life", hasLine: true };
    await press(page, "ArrowRight");
    assert.deepEqual(await look(), capture);
    await press(page, "ArrowRight");
    assert.deepEqual(await look(), nextLife);

    await press(page, "Home", " ");
    await page.clock.runFor(10 * STEP);
    assert.deepEqual(await look(), capture);
    await page.clock.runFor(STEP);
    assert.deepEqual(await look(), nextLife);
  }));

test("a replay says that its game is unfinished, and hides a name that is a command", () =>
  withPage({}, async (page) => {
    const command = "API_KEY=hunter2 ./bot";
    await page.goto(urlOf());
    await openFile(page, botRecord("old.json", { bot: { name: command, command }, ending: null }));
    await seek(page, "end");
    await sees(page, "The record ends here, before the end of the game.");
    assert.doesNotMatch(await page.locator("body").innerText(), /hunter2/);
  }));

test("a board game shows each square that is inserted or destroyed, with its rule", () =>
  withPage({}, async (page) => {
    const path = scratch("rules.json");
    const flags = "--seed 3 --players 3 --squares 14 --rounds 80 --computer 1,2,3 --record";
    fliperama("board-game", ...flags.split(" "), path);
    await page.goto(urlOf());
    await openFile(page, path);
    for (const [mark, square, rule] of [
      ["growth", "new", "Rule 6"],
      ["destruction", "destroyed", "Rule 7"],
    ] as const) {
      const place = await page.locator(`.timeline .${mark}`).first().getAttribute("style");
      const steps = Number(await page.locator("input[type=range]").getAttribute("max"));
      await seek(page, Math.round((Number(/[\d.]+/.exec(place ?? "")) * steps) / 100));
      await page.locator(".stage").getByText(rule).waitFor();
      await page.locator(`.square.${square}`).first().waitFor();
    }
  }));

test("a written page shows notes, odds and a forfeit, all as text", () =>
  withPage({}, async (page) => {
    const note = { say: HOSTILE, path: [[1, 1]], marks: [{ x: 3, y: 1, text: "<b>0.8" }] };
    const keys = { bot: { name: HOSTILE }, forfeit: HOSTILE, notes: { 7: note } };
    fliperama("replay", botRecord("notes.json", keys), "--html", scratch("notes.html"));
    await page.goto(urlOf("#watch?step=7", scratch("notes.html")));
    await page.locator(".note").getByText(HOSTILE).waitFor();
    await sees(page, "(3, 1) <b>0.8");
    const picture = () =>
      page.locator(".maze > canvas").evaluate((maze: HTMLCanvasElement) => maze.toDataURL());
    const withNote = await picture();
    await page.getByLabel("The bot's notes").uncheck();
    assert.notEqual(await picture(), withNote);

    await page.getByLabel("Each monster's odds").check();
    await page.locator(".odds li").first().getByText(/%$/).first().waitFor();
    await seek(page, "end");
    await page.locator(".banner").getByText(HOSTILE).waitFor();
    assert.equal(await page.locator("img").count(), 0);
  }));

test("Play from here goes on from that step, and leaves the original as it was", () =>
  withPage({}, async (page) => {
    const original = botRecord("original.json", {});
    await page.goto(urlOf());
    await openFile(page, original);
    await seek(page, 50);
    const score = await figure(page, "Score");
    await button(page, "Play from here").click();
    await sees(page, "Press an arrow to start");
    assert.equal(await figure(page, "Score"), score);
    const keys = (path: string) => readJson<Stored>(path).actions.join("");
    assert.equal(keys(await save(page)), keys(original).slice(0, 50));
    await page.keyboard.press("ArrowUp");
    await page.locator(".banner").getByText("Press an arrow").waitFor({ state: "hidden" });
    await button(page, "Back").click();
    await sees(page, "Step 50 of 200");
  }));

test("a bad or huge file gets the library's message, and a long load can be cancelled", () =>
  withPage({}, async (page) => {
    await page.goto(urlOf());
    truncateSync(scratch("huge.json", ""), 100 << 20);
    const half = readFileSync(golden("pacman.json")).subarray(0, 200);
    for (const [path, message] of [
      [scratch("huge.json"), "the record is too large"],
      [heavyRecord(5_000_000), "monster moves"],
      [scratch("half.json", half), "the record is cut short"],
    ] as const) {
      await openFile(page, path);
      await sees(page, message);
    }
    await button(page, "Português").click();
    await page.getByRole("alert").getByText("gravação").waitFor();

    await page.getByRole("link", { name: "fliperama" }).click();
    await openFile(page, heavyRecord(3_900_000));
    await page.waitForFunction(() => Number(document.querySelector("progress")?.value) > 0);
    await button(page, "Cancelar").click();
    await sees(page, "Três jogos em um só arquivo");
  }));

test("two players work in sandboxed frames, as in a notebook", () =>
  withPage({}, async (page) => {
    const frames = ["pacman.json", "board_game.json"].map((name) => {
      fliperama("replay", golden(name), "--html", scratch("framed.html"));
      const html = readFileSync(scratch("framed.html"), "utf8");
      const quoted = html.replaceAll("&", "&amp;").replaceAll('"', "&quot;");
      return `<iframe sandbox="allow-scripts" width="900" height="600" srcdoc="${quoted}"></iframe>`;
    });
    await page.goto(
      urlOf("", scratch("notebook.html", `<meta charset="utf-8">${frames.join("")}`)),
    );
    const [first, second] = [
      page.frameLocator("iframe >> nth=0"),
      page.frameLocator("iframe >> nth=1"),
    ];
    await first.getByRole("button", { name: "Next step" }).click();
    await second.getByText("Step 0 of").waitFor();
    await first.getByRole("button", { name: "Play from here" }).click();
    await first.getByRole("button", { name: "Back" }).press("Enter");
    await first.getByText("Step 1 of").waitFor();
    await second.getByRole("link", { name: "fliperama" }).click();
    await second.getByRole("link", { name: "Play: Board game" }).click();
    await second.getByRole("button", { name: "New game" }).press("Enter");
    await second.getByLabel("Squares", { exact: true }).fill("12");
    await second.getByRole("button", { name: "Start" }).click();
    await second.getByText("Squares: 12").waitFor();
  }));

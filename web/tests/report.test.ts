import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import type { Tournament } from "../src/report/tournament.ts";
import { button, closeBrowser, figure, fliperama, isFirefox, PHONE } from "./browser.ts";
import { scratch, seek, sees, urlOf, withPage } from "./browser.ts";
import { press } from "./games.ts";

after(closeBrowser);

const ANA = "Ana Carolina de Albuquerque Vasconcelos";
const BIA = "Bia Carolina de Albuquerque Vasconcelos";
const GOES_LEFT = "while read line; do echo L; done";
const CONTENT = /(id="content">)(.*?)(<\/script>)/s;
const SECRET = "API_KEY=hunter2";

let written: ReturnType<typeof writeReport> | undefined;

/** A good bot, two that are equal, and one that forfeits. */
function writeReport() {
  const path = scratch("class.html");
  const printed = fliperama(
    ...["pacman-sim", "--lang", "en", "--bot", "autopilot"],
    ...[
      "--bot-command",
      GOES_LEFT,
      "--bot-name",
      ANA,
      "--bot-command",
      GOES_LEFT,
      "--bot-name",
      BIA,
    ],
    ...["--bot-command", `${SECRET} true`, "--bot-name", "quitter"],
    ...["--fruit-points", "21", "--seed", "5", "--games", "20", "--max-steps", "80"],
    ...["--report", path],
  );
  const json = CONTENT.exec(readFileSync(path, "utf8"))?.[2] ?? "";
  const { tournament } = JSON.parse(json) as { tournament: Tournament };
  return { path, printed, tournament };
}

async function openReport(page: Page) {
  written ??= writeReport();
  await page.goto(urlOf("", written.path));
  await page.locator(".grid").waitFor();
  return written;
}

test("a report's grid has each game, and opens it by a click or by keys", () =>
  withPage({}, async (page) => {
    const { tournament } = await openReport(page);
    const games = tournament.bots[0]?.games ?? [];
    assert.equal(await page.locator(".plot circle").count(), 4);
    const cells = page.locator(".grid tbody tr").first().getByRole("link");
    const scores = (await cells.allInnerTexts()).map((text) => parseInt(text));
    assert.deepEqual(
      scores,
      games.map(({ score }) => score),
    );

    await cells.nth(1).click();
    await sees(page, /autopilot · .* · Seed 6/);
    await seek(page, "end");
    assert.equal(await figure(page, "Score"), String(scores[1]));

    await page.getByRole("link", { name: "Tournament" }).click();
    await sees(page, "Game by game");
    await press(page, "ArrowDown", "ArrowRight", "Enter");
    await sees(page, new RegExp(`${ANA} · .* · Seed 7`));
  }));

test("a report has the command's own figures, and equal ranks for equal means", () =>
  withPage({}, async (page) => {
    const { printed } = await openReport(page);
    assert.deepEqual(await page.locator(".rank").allInnerTexts(), ["1", "2", "2", "4"]);
    for (const row of await page
      .getByRole("region", { name: "Standings" })
      .locator("tbody tr")
      .all()) {
      const name = await row.locator(".bot-name").innerText();
      const line = printed.split("\n").find((line) => line.includes(name)) ?? "";
      const cells = await row.locator("td").allInnerTexts();
      assert.ok(
        line.split(/\s+/).join(" ").includes(cells.slice(0, 5).join(" ")),
        `${line} ${cells.join()}`,
      );
    }
  }));

test("a report shows its settings, a lead's interval, and each bot's best and worst game", () =>
  withPage({}, async (page) => {
    const { tournament } = await openReport(page);
    await page
      .locator("hgroup")
      .getByText(/21.*80/)
      .waitFor();
    await sees(page, tournament.bots[0]?.figures.lead?.interval?.en ?? "no interval");

    const games = tournament.bots[0]?.games.toSorted((a, b) => b.score - a.score) ?? [];
    const links = page
      .getByRole("region", { name: "Best and worst" })
      .locator("tr", { hasText: "autopilot" })
      .getByRole("link");
    assert.deepEqual(await links.locator("b").allInnerTexts(), [
      `${games[0]?.score}`,
      `${games.at(-1)?.score}`,
    ]);
    await links.last().click();
    await seek(page, "end");
    assert.equal(await figure(page, "Score"), `${games.at(-1)?.score}`);
  }));

test("a report and its replays say how each game ended, and never show a command", () =>
  withPage({}, async (page) => {
    const { path } = await openReport(page);
    await sees(page, "20 forfeited");
    await sees(page, "■ stopped at the limit");
    await page.locator(".grid a", { hasText: "■" }).first().click();
    await seek(page, "end");
    await page.locator(".banner").getByText("stopped at the limit").waitFor();
    await page.goto(urlOf("#watch?bot=4&seed=5", path));
    await sees(page, "The bot forfeits");
    assert.ok(!(await page.content()).includes(SECRET));
  }));

test(
  "two bots' games of one seed are saved under different names",
  { skip: isFirefox && "it needs Chromium's downloads" },
  () =>
    withPage({}, async (page) => {
      const { path } = await openReport(page);
      const names: string[] = [];
      for (const bot of [2, 1]) {
        await page.goto(urlOf(`#watch?bot=${bot}&seed=5`, path));
        const download = page.waitForEvent("download");
        await button(page, "Save").press("Enter");
        names.push((await download).suggestedFilename());
        await page.getByRole("link", { name: "Tournament" }).click();
      }
      assert.deepEqual(names, [
        `pacman-${ANA.replaceAll(" ", "-")}-5.json`,
        "pacman-autopilot-5.json",
      ]);
    }),
);

test("on a phone, long names are whole and wrap", () =>
  withPage(PHONE, async (page) => {
    await openReport(page);
    const names = await page.locator(".bot-name", { hasText: ANA }).evaluateAll((all) =>
      all.map((name) => {
        const { left, right } = name.getBoundingClientRect();
        return left >= 0 && right <= innerWidth && name.scrollWidth <= name.clientWidth;
      }),
    );
    assert.deepEqual(names, [true, true, true, true]);
    const spills = await page
      .locator(".game")
      .evaluateAll((all) => all.filter((game) => game.scrollWidth > game.clientWidth).length);
    assert.equal(spills, 0);
  }));

test("Back from a game returns to the same place in the report, sideways too", () =>
  withPage(PHONE, async (page) => {
    await openReport(page);
    const place = () =>
      page.evaluate<number[]>("[scrollY, document.querySelector('.grid').scrollLeft]");
    const cell = page.locator(".grid tbody tr").last().getByRole("link").nth(12);
    await cell.focus();
    await page.evaluate("document.querySelector('.grid').scrollBy(17, 0); scrollBy(0, -9)");
    const before = await place();
    assert.ok(before.every((offset) => offset > 300));
    await cell.dispatchEvent("click");
    await button(page, "Save").waitFor();
    await page.evaluate(() => history.back());
    await page.locator(".grid").waitFor();
    assert.deepEqual(await place(), before);
  }));

test(
  "a printed report is dark on white, and all of it fits the width of A4",
  { skip: isFirefox && "it needs Chromium's print media" },
  () =>
    // This is A4 without its margins.
    withPage({ viewport: { width: 688, height: 1000 } }, async (page) => {
      await openReport(page);
      await page.emulateMedia({ media: "print" });
      const faults = await page
        .locator(".report :is(h1, h2, p, th, td, a, small)")
        .evaluateAll((all) =>
          all.flatMap((part) => {
            const levels = getComputedStyle(part).color.match(/\d+/g)?.map(Number) ?? [];
            const isPale = Math.max(...levels) > 80;
            return isPale || part.getBoundingClientRect().right > innerWidth + 1
              ? part.outerHTML
              : [];
          }),
        );
      assert.deepEqual(faults, []);
      assert.equal(await page.locator(".grid td:visible").count(), 80);
    }),
);

test("a report says that its run was cut short, and names the students with no score", () =>
  withPage({}, async (page) => {
    const { path, tournament } = (written ??= writeReport());
    const interruption = { pt: "parou em 4 de 40 sementes", en: "it stopped at 4 of 40 seeds" };
    const unscored = [{ name: ANA, reason: { pt: "não compila", en: "it does not compile" } }];
    const content = { tournament: { ...tournament, bots: [], interruption, unscored } };
    const html = readFileSync(path, "utf8").replace(CONTENT, `$1${JSON.stringify(content)}$3`);
    await page.goto(urlOf("", scratch("unscored.html", html)));
    await page.getByRole("alert").getByText("It stopped at 4 of 40 seeds").waitFor();
    await page.locator("li", { hasText: ANA }).getByText("it does not compile").waitFor();
  }));

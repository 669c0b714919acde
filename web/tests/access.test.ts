import axe from "axe-core";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import type { Page } from "playwright-core";
import { PAGE } from "../tools/sources.ts";
import { button, closeBrowser, fliperama, golden, openFile, PHONE } from "./browser.ts";
import { PROJECTOR, scratch, seek, sees, urlOf, withPage } from "./browser.ts";

after(closeBrowser);

/** Calls `look` on each screen, once the selector that it is given is there. */
async function tour(page: Page, look: (selector: string) => Promise<void>): Promise<void> {
  const report = scratch("report.html");
  const flags = "--bot random --bot autopilot --seed 5 --games 9 --max-steps 20 --notes --report";
  fliperama("pacman-sim", ...flags.split(" "), report);
  await page.goto(urlOf("", report));
  await look(".grid");
  await page.locator(".grid a").first().click();
  await page.getByLabel("Each monster's odds").check();
  await page.getByLabel("The line that the bot got").check();
  await look("pre:not(:empty)");
  await openFile(page, golden("board_game.json"));
  await page.locator(".ring").waitFor();
  await seek(page, 40);
  await look(".ring");
  await openFile(page, scratch("empty.json", ""));
  await look(".cause");

  await page.goto(urlOf());
  await look(".machine");
  await page.goto(urlOf("#pacman?seed=1"));
  await look(".banner");
  await button(page, "New game").click();
  await page.getByText("More settings").click();
  await look("dialog");
  await page.goto(urlOf("#vinte-um?seed=5"));
  await button(page, "Bet").click();
  await button(page, "Hint").click();
  await look(".hint");
  await page.goto(urlOf("#board-game?seed=5&players=4"));
  await button(page, "Roll the die").click();
  await look(".way");
  await page.locator(".brand").click();
  await look(".games");
}

/** The controls that are narrower or lower than a finger. A box to tick has its label's size. */
function smallTargets(page: Page): Promise<string[]> {
  return page.locator("a, button, input, select, summary").evaluateAll((controls) =>
    controls.flatMap((control) => {
      const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
      return width > 0 && Math.min(width, height) < 43.9 ? control.outerHTML : [];
    }),
  );
}

for (const [name, size] of Object.entries({ phone: PHONE, projector: PROJECTOR })) {
  test(`each screen fits a ${name}, has targets of 44 pixels, and axe finds nothing in it`, () =>
    withPage({ ...size, reducedMotion: "reduce" }, (page) =>
      tour(page, async (selector) => {
        await page.locator(selector).first().waitFor();
        const overflow = await page.evaluate(() => {
          const bottom = document.querySelector(".bar")?.getBoundingClientRect().bottom ?? 0;
          const { scrollWidth } = document.documentElement;
          return Math.max(scrollWidth - innerWidth, bottom + scrollY - innerHeight);
        });
        assert.ok(overflow <= 0, `${selector} overflows by ${overflow}`);
        if (name === "phone") assert.deepEqual(await smallTargets(page), [], selector);
        if (await page.evaluate("!window.axe")) await page.evaluate(`${axe.source}; null`);
        const { violations } = await page.evaluate<axe.AxeResults>("axe.run({ preload: false })");
        const found = violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html}`);
        assert.deepEqual(found, [], selector);
      }),
    ));
}

test("the language is the browser's, until it is switched", () =>
  withPage({ locale: "pt-BR" }, async (page) => {
    await page.goto(urlOf("#pacman?seed=1"));
    await sees(page, "Aperte uma seta para começar");
    await button(page, "English").click();
    await sees(page, "Press an arrow to start");
    await page.reload();
    await sees(page, "Press an arrow to start");
    assert.equal(await page.locator("html").getAttribute("lang"), "en");
  }));

test("with reduced motion, cards are dealt with no animation", async () => {
  for (const [reducedMotion, isAnimated] of [
    ["reduce", false],
    ["no-preference", true],
  ] as const) {
    await withPage({ reducedMotion }, async (page) => {
      await page.goto(urlOf("#vinte-um?seed=5"));
      await button(page, "Bet").click();
      const card = page.locator(".card").first();
      const name = await card.evaluate((shape) => getComputedStyle(shape).animationName);
      assert.equal(name !== "none", isAnimated);
    });
  }
});

test("the policy allows nothing from the network", () => {
  const policy = /Content-Security-Policy" content="(.*?)"/.exec(readFileSync(PAGE, "utf8"))?.[1];
  const directives = policy?.split("; ") ?? [];
  assert.ok(directives.includes("default-src 'none'") && directives.includes("form-action 'none'"));
  for (const source of directives.flatMap((directive) => directive.split(" ").slice(1))) {
    assert.match(source, /^('none'|'sha256-.*'|'wasm-unsafe-eval'|blob:|data:)$/);
  }
});

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { button, closeBrowser, figure, fliperama, openFile, readJson, save } from "./browser.ts";
import { scratch, seek, sees, urlOf, withClock, withPage } from "./browser.ts";
import { BEND, drop, enter, listed, moves, pacman, press, type Saved } from "./games.ts";
import { saved, scores, shown, start } from "./games.ts";

after(closeBrowser);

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
    await page.getByLabel("Seed", { exact: true }).fill("-1");
    await page.keyboard.press("Enter");
    await sees(page, "Seed must be a whole number");
    await page.getByLabel("Seed", { exact: true }).fill("18446744073709551615");
    await page.keyboard.press("Enter");
    await sees(page, "Seed 18446744073709551615");
    assert.match(
      page.url(),
      /#pacman\?difficulty=hard&game=\w+&lives=3&maze=.*&seed=18446744073709551615$/,
    );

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

test("the form has every setting that the command has, and folds the less usual away", () =>
  withPage({}, async (page) => {
    const forms = {
      pacman: {
        ...{ Width: "17", Height: "19", Monsters: "2", "Monsters' speed (%)": "9" },
        ...{ "Points for a fruit": "3", "Bonus for a phase": "5", "Invincible steps": "20" },
        ...{ "Harmless steps": "200", "Seed of the mazes": "8" },
      },
      "vinte-um": { "First cards": "8P,QP" },
      "board-game": { "First rolls": "3,4" },
    };
    const configs = [];
    for (const [game, folded] of Object.entries(forms)) {
      await enter(page, urlOf(`#${game}`));
      await button(page, "New game").dispatchEvent("click");
      const fields = page.locator("details input");
      assert.equal(await fields.filter({ visible: true }).count(), 0);
      assert.equal(await fields.count(), Object.keys(folded).length);
      await page.getByText("More settings").click();
      for (const [label, text] of Object.entries(folded)) {
        await page.getByLabel(label, { exact: true }).fill(text);
      }
      await button(page, "Start").click();
      await page.getByRole("dialog").waitFor({ state: "detached" });
      configs.push((await saved(page)).config);
    }
    assert.deepEqual(configs, [
      {
        ...{ width: 17, height: 19, monsters: 2, monster_speed: 9, fruit_points: 3 },
        ...{ phase_bonus: 5, lives: 1, invincible_duration: 20, harmless_duration: 200 },
        maze_seed: "8",
      },
      { nome: "Player", deposito: 20000, distribuicao: 2, pilha: "8P QP" },
      { squares: 20, players: 2, rounds: 30, dice: "34" },
    ]);
  }));

test("New game with the seed of a stored game is a new game", () =>
  withPage({}, async (page) => {
    await enter(page, urlOf("#board-game?seed=5"));
    await press(page, "Enter");
    await button(page, "New game").click();
    await page.getByLabel("Seed", { exact: true }).fill("5");
    await button(page, "Start").click();
    await button(page, "Roll the die").waitFor();
    await page.reload();
    assert.equal(await moves(page), "");
    await press(page, "Enter");
    assert.equal(await (await listed(page)).count(), 2);
  }));

test("Play again after Play from here has the record's settings and the same seats", () =>
  withClock({}, async (page) => {
    const path = scratch("three.json");
    const flags = "--seed 3 --players 3 --squares 11 --rounds 1 --dice 2,5 --computer 1,2,3";
    fliperama("board-game", ...flags.split(" "), "--record", path);
    await page.goto(urlOf());
    await openFile(page, path);
    await seek(page, 4);
    await button(page, "Play from here").click();
    await sees(page, "Player 3 (C) to play");
    await press(page, "Enter", "ArrowRight");
    await page.clock.runFor(1300);
    await button(page, "Play again").click();
    await sees(page, "Player 1 (A) to play");
    assert.deepEqual((await saved(page)).config, readJson<Saved>(path).config);
    const computers = page.getByRole("img", { name: "computer" });
    assert.equal(await computers.count(), 2);
    assert.equal(await page.locator("tr", { hasText: "3C", has: computers }).count(), 0);
  }));

test("Start refuses a broken maze file, until it is turned off", () =>
  withPage({}, async (page) => {
    await enter(page, pacman({}));
    await button(page, "New game").click();
    await page.locator("dialog input[type=file]").setInputFiles(scratch("bad.txt", "%P %"));
    await sees(page, /bad.txt: .*no fruit/);
    const address = page.url();
    await button(page, "Start").click();
    await page.getByLabel("Use the maze bad.txt").uncheck();
    assert.equal(page.url(), address);
    await button(page, "Start").click();
    await page.getByRole("dialog").waitFor({ state: "detached" });
  }));

test("a maze file that is dropped is played, and a broken one gets its fault", () =>
  withPage({}, async (page) => {
    await page.goto(urlOf());
    await drop(page, "bend.lay", BEND.replaceAll("\n", "\r\n"));
    await shown(page);
    assert.equal((await saved(page)).config.maze, BEND.trim());
    await drop(page, "bad.lay", "%P %");
    await sees(page, "no fruit");
  }));

test("the heading names the settings, and says when best scores are off", () =>
  withPage({}, async (page) => {
    await page.goto(pacman({ difficulty: "hard", lives: "3" }));
    await sees(page, /^hard · Lives 3 · Seed 1 · This game sets no best score$/);
    await page.goto(pacman({ difficulty: "hard" }));
    await sees(page, /^hard · Seed 1$/);
  }));

test("a refused setting is named and quoted as typed, and a seat is read in any case", () =>
  withPage({}, async (page) => {
    await page.goto(urlOf("#board-game?seed=abc"));
    assert.match(await page.getByRole("alert").innerText(), /^seed must be .*, not "abc"$/);
    await page.goto(urlOf("#board-game?seat2=robot"));
    await sees(page, 'seat2 must be person or computer, not "robot"');
    await enter(page, urlOf("#board-game?seat2=Computer"));
    assert.equal(await page.getByRole("img", { name: "computer" }).count(), 1);

    await button(page, "New game").click();
    await page.getByLabel("Rounds").fill("abc");
    await button(page, "Start").click();
    await sees(page, 'Rounds must be a whole number from 1 to 1000000, not "abc"');
    assert.equal(await page.locator(":focus[aria-invalid=true]").inputValue(), "abc");
  }));

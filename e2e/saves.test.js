// Nothing is lost: reloads, kills, damage, two tabs, and a store that will not take a save.

import assert from "node:assert/strict";
import { readFileSync, readdirSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest } from "./harness/browser.js";
import { desktopTest } from "./harness/desktop.js";
import { IS_THOROUGH, eventually } from "./harness/player.js";

const LEVEL = { board: ["AABBCCDD"], time_limit: 6000 };
const AFTER_ONE_MOVE = ["..BBCCDD"];
const UNSAVED = "Not saved: export from Settings";
const DAMAGED = '{"format": "ga';

/** @template {import("./harness/player.js").Player} P @param {P} player */
async function makeOneMove(player) {
  await player.pick([0, 0], [0, 1]);
  await player.untilBoard(AFTER_ONE_MOVE);
  return player;
}

/** @param {import("./harness/player.js").Player} player At the menu. */
async function assertResumes(player) {
  await player.press("continue");
  const { debug } = await player.untilBoard(AFTER_ONE_MOVE);
  assert.ok(debug.score > 0 && debug.time_left > 0 && debug.time_left < LEVEL.time_limit);
  await player.press("undo");
  await player.untilBoard(LEVEL.board);
}

browserTest("a game outlasts a reload, with its history, clock and score", async (web) => {
  const tab = await makeOneMove(await web.play(LEVEL));
  await tab.page.reload();
  await tab.resume(AFTER_ONE_MOVE);
  await tab.page.goto(web.site.url);
  await assertResumes(tab);
});

browserTest("a damaged save in a page is reported and kept", async (web) => {
  const { open } = await web.profile();
  const first = await makeOneMove(await open(web.site.level(LEVEL)));
  await first.press("pause", "leave");
  await first.page.evaluate((text) => {
    for (const key of Object.keys(localStorage)) if (key.includes("/game-")) localStorage.setItem(key, text);
  }, DAMAGED);
  const second = await open(web.site.level(LEVEL));
  await second.untilMessage("damaged");
  await second.win();
  assert.ok((await second.page.evaluate(() => Object.values(localStorage))).includes(DAMAGED));
});

browserTest("two tabs keep each other's games and results", async (web) => {
  const { open } = await web.profile();
  const [first, second] = [await open(web.site.level(LEVEL)), await open(web.site.level(["XXYY"]))];
  const results = (/** @type {typeof first} */ tab) =>
    tab.page.evaluate(() => localStorage.getItem("lianliankan/progress")?.match(/level\//g)?.length);
  await makeOneMove(first);
  await second.win();
  await assertResumes(await open());
  await eventually(() => results(first));
  await first.win();
  await eventually(() => results(second), (count) => count === 2);
});

browserTest("exported progress is imported in another profile", async (web) => {
  const here = await makeOneMove(await web.play(LEVEL));
  const [download] = await Promise.all([here.page.waitForEvent("download"), here.press("pause", "settings", "export")]);
  const there = await web.open();
  const [chooser] = await Promise.all([there.page.waitForEvent("filechooser"), there.press("settings", "import")]);
  await chooser.setFiles(await download.path());
  await there.untilMessage("Imported");
  await there.press("back");
  await assertResumes(there);
});

const BROKEN_STORES = {
  forbidden() {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  },
  full() {
    if (!location.host) return;
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(String(size), "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  },
};

for (const [name, breakStore] of Object.entries(BROKEN_STORES)) {
  browserTest(`a ${name} store gives one notice and a lasting sign, and play goes on`, async (web) => {
    const { context, open } = await web.profile();
    await context.addInitScript(`({${breakStore}}).${name}()`);
    const tab = await open(web.site.level(LEVEL));
    await tab.untilMessage("cannot be saved");
    await eventually(async () => {
      await tab.key("ArrowLeft");
      return (await tab.state()).message === UNSAVED;
    });
    assert.equal((await (await makeOneMove(tab)).state()).message, UNSAVED);
    await tab.press("pause", "leave");
    await assertResumes(tab);
    assert.equal((await tab.win()).message, UNSAVED);
  });
}

desktopTest("a game outlasts a kill, with its history, clock and score", async (desktop) => {
  await (await makeOneMove(await desktop.play(LEVEL))).kill();
  await assertResumes(await desktop.open());
});

desktopTest("a damaged save on the desktop is reported and kept", async (desktop) => {
  await (await makeOneMove(await desktop.play(LEVEL))).kill();
  const name = String(readdirSync(desktop.saves).find((name) => name.startsWith("game-")));
  writeFileSync(join(desktop.saves, name), DAMAGED);
  const game = await desktop.play(LEVEL);
  await game.untilMessage("damaged");
  await game.win();
  assert.equal(readFileSync(join(desktop.saves, `kept-1-${name}`), "utf8"), DAMAGED);
});

desktopTest("killed while it saves, the game always resumes", async (desktop) => {
  const kills = IS_THOROUGH ? 100 : 15;
  let game = await makeOneMove(await desktop.play(LEVEL));
  for (let round = 0; round < kills; round++) {
    // Undo and redo keep it saving, and the kill follows a different change to the folder each time.
    let changesLeft = 1 + (round % 23);
    const { child } = game;
    const watcher = watch(desktop.saves, () => --changesLeft === 0 && child.kill("SIGKILL"));
    const typist = desktop.spawn("xdotool", ["type", "--delay", "0", "ur".repeat(200)]);
    await eventually(() => child.signalCode).finally(() => watcher.close());
    await eventually(() => typist.exitCode === 0);
    game = await desktop.open();
    assert.equal((await game.state()).message, null);
    await game.press("continue");
    const { board } = await game.untilScreen("play");
    assert.ok([LEVEL.board[0], AFTER_ONE_MOVE[0]].includes(board[0]), board[0]);
  }
  const names = readdirSync(desktop.saves);
  assert.deepEqual(names.filter((name) => name.startsWith("kept-")), []);
  console.log(`${names.filter((name) => !name.endsWith(".json")).length} of ${kills} kills cut a write short`);
});

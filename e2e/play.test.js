// Levels won with real clicks, taps and keys.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, browserTest } from "./harness/browser.js";
import { desktopTest } from "./harness/desktop.js";
import { BINARY, command, pattern, winningPoints } from "./harness/player.js";

const SLIDING = { rows: 4, cols: 6, kinds: 6, shift: "down", seed: 7 };
const TIMED = { board: ["AABB"], time_limit: 600 };

browserTest("a level is won with the mouse, and its link is reported", async (web) => {
  const tab = await web.play(["ABBA", "CDCD"]);
  await tab.pick([0, 0], [0, 3]);
  assert.deepEqual((await tab.untilBoard([".BB.", "CDCD"])).link, [[0, 0], [-1, 0], [-1, 3], [0, 3]]);
  await tab.win();
});

browserTest("a level is won by touch on a phone", async (web) => {
  await (await web.play(SLIDING, PHONE)).win();
});

browserTest("no click of a burst inside one frame is lost", async (web) => {
  const tab = await web.play(SLIDING);
  await tab.clickAll(winningPoints(await tab.untilScreen("play")));
  assert.equal((await tab.state()).screen, "won");
});

browserTest("the first level is reached and won by keyboard alone", async (web) => {
  const tab = await web.open();
  await tab.key("Enter");
  await tab.winByKeyboard();
});

browserTest("losing the focus pauses a page, and hides the board", async (web) => {
  const tab = await web.play(TIMED);
  // Under Playwright every page believes that it has the focus.
  await tab.page.evaluate(() => dispatchEvent(new Event("blur")));
  assert.equal((await tab.untilScreen("paused")).board, null);
  await tab.press("resume");
  await tab.win();
});

browserTest("the seeds pinned in src/tests/dealer.rs deal the same in a page, by every method", async (web) => {
  const { open } = await web.profile();
  const [passage, wall] = ["?".repeat(40), "#".repeat(39)];
  const winding = Array(10).fill([passage, `${wall}?`, passage, `?${wall}`]).flat();
  const deals = {
    shuffling: [{ rows: 8, cols: 18, kinds: 36, shift: "in-y" }, "18446744073709551615"],
    "playing forwards": [{ rows: 8, cols: 18, kinds: 64, shift: "left", border: false }, "1"],
    sweeping: [{ board: winding, kinds: 64, border: false }, "0"],
  };
  for (const [method, [level, seed]] of Object.entries(deals)) {
    const tab = await open(`${web.site.level(level)}&seed=${seed}`);
    const [native] = command("deal", level, `--seed=${seed}`);
    assert.deepEqual(pattern((await tab.untilScreen("play")).board), pattern(native.board), method);
    await tab.page.close();
  }
});

desktopTest("a level is won with the mouse in a window", async (desktop) => {
  await (await desktop.play(SLIDING)).win();
});

desktopTest("no click of a burst is lost in a window at a display scale of 1.25", async (desktop) => {
  await desktop.setDensity(1.25);
  const game = await desktop.play(SLIDING);
  await game.clickAll(winningPoints(await game.untilScreen("play")).map(([x, y]) => [x * 1.25, y * 1.25]));
  await game.untilScreen("won");
});

desktopTest("a level is won by keyboard alone in a window", async (desktop) => {
  await (await desktop.play(SLIDING)).winByKeyboard();
});

desktopTest("a press, a click and a key each show after a long rest", async (desktop) => {
  const game = await desktop.play(["AABB"]);
  await desktop.xdotool("mousemove", ...(await game.state()).centres[0][0].map(Math.round));
  await game.rest(2000);
  await desktop.xdotool("mousedown", 1);
  await game.until((state) => state.selected);
  await desktop.xdotool("mouseup", 1);
  await game.rest(2000);
  await game.pick([0, 1]);
  await game.untilBoard(["..BB"]);
  await game.rest(2000);
  await game.key("u");
  await game.untilBoard(["AABB"]);
});

desktopTest("losing the focus pauses a window", async (desktop) => {
  const game = await desktop.play(TIMED);
  await game.pick([0, 0]);
  await game.until((state) => state.selected);
  await desktop.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus");
  assert.equal((await game.untilScreen("paused")).board, null);
});

desktopTest("a resized window is still played where it is drawn", async (desktop) => {
  const game = await desktop.play(SLIDING);
  await desktop.xdotool("windowsize", game.id, 390, 844);
  await game.until(({ centres }) => centres.flat().every(([x]) => x < 390));
  await game.win();
});

desktopTest("the window has an icon, and the class that the desktop entry names", async (desktop) => {
  const { id } = await desktop.open();
  const properties = await desktop.run("xprop", "-id", id, "WM_CLASS", "_NET_WM_ICON");
  assert.match(properties, /WM_CLASS.*"lianliankan"/);
  assert.match(properties, /Icon \(\d+ x \d+\)/);
});

test("with no display the game says so plainly", () => {
  const { status, stderr } = spawnSync(BINARY, { env: {}, encoding: "utf8" });
  assert.equal(status, 2);
  assert.match(stderr, /needs a display/);
  assert.doesNotMatch(stderr, /panicked/);
});

// Levels won with real clicks, taps and keys.

import assert from "node:assert/strict";

import { PHONE, browserTest } from "./harness/browser.js";
import { desktopTest } from "./harness/desktop.js";

const SLIDING = { rows: 4, cols: 6, kinds: 6, shift: "down", seed: 7 };

browserTest("a level is won with the mouse, and its link is reported", async (web) => {
  const tab = await web.play(["ABBA", "CDCD"]);
  await tab.pick([0, 0], [0, 3]);
  assert.deepEqual((await tab.untilBoard([".BB.", "CDCD"])).link, [[0, 0], [-1, 0], [-1, 3], [0, 3]]);
  await tab.win();
});

browserTest("a level is won by touch on a phone", async (web) => {
  await (await web.play(SLIDING, PHONE)).win();
});

desktopTest("a level is won with the mouse in a window", async (desktop) => {
  await (await desktop.play(SLIDING)).win();
});

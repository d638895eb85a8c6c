// A word list in a page: its glyphs are fetched, it is played by touch, and a miss outlasts a reload.

import assert from "node:assert/strict";

import { PHONE, browserTest } from "./harness/browser.js";

const LIST = { version: 3, board: ["AABB"], pairs: [["grandmother", "奶奶"], ["/kæt/", "кошка"]] };

browserTest("a wrong match on a phone is listed at the end, even after a reload", async (web) => {
  const tab = await web.play(LIST, PHONE);
  assert.deepEqual((await tab.untilScreen("play")).faces, [["grandmother", "奶奶", "/kæt/", "кошка"]]);
  await tab.pick([0, 0], [0, 3]);
  await tab.until(({ message }) => message === "Not a pair. Try again.");
  await tab.page.reload();
  await tab.untilScreen("play");
  await tab.win();
  assert.deepEqual((await tab.state()).debug.missed, [["grandmother", "奶奶"]]);
});

browserTest("typing on a new pair's card loses no letter to the dialog that it opens, or to a reload", async (web) => {
  const tab = await web.open();
  await tab.press("make", "word-lists", "new-list", "add-pair");
  await tab.until(({ debug }) => Array.isArray(debug.pair));
  await tab.page.keyboard.type("milk\n");
  await tab.until(({ debug }) => debug.pair?.[0] === "milk");
  await tab.page.reload();
  assert.deepEqual((await tab.untilScreen("word-pair")).debug.pair, ["milk", ""]);
});

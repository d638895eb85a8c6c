// The limits on weight that hold on a machine of any speed. `npm run weigh` measures the others.

import assert from "node:assert/strict";

import { browserTest } from "./harness/browser.js";
import { desktopTest } from "./harness/desktop.js";
import { IS_THOROUGH, eventually } from "./harness/player.js";
import * as weight from "./harness/weight.js";

const TIMED = { board: ["AABB"], time_limit: 600 };

/** @param {number} value @param {number} limit */
function assertAtMost(value, limit) {
  assert.ok(value <= limit, `${value} is over ${limit}`);
}

browserTest("what every player keeps is at most 1.5 MB gzipped, and a world at most 40 KB", async (web) => {
  const files = [...web.site.files.keys()];
  assertAtMost(weight.gzippedBytes(files.filter((name) => !weight.isPart(name))), 1_500_000);
  for (const world of files.filter((name) => name.startsWith("world-"))) assertAtMost(weight.gzippedBytes([world]), 40_000);
});

browserTest("the first board needs at most 1.5 MB in English", async (web) => {
  const files = await weight.filesBeforeFirstBoard(web);
  assertAtMost(weight.gzippedBytes(files), 1_500_000);
  assert.deepEqual(files.filter((name) => name.startsWith("emoji-")), [], "its emoji are built in");
});

browserTest("a still page draws nothing, and a clock at most 2 frames a second", async (web) => {
  const still = await web.play(["AABB"]);
  await still.rest(3000);
  assertAtMost(await weight.frameRateWithClock(await web.play(TIMED)), 2);
});

browserTest("music plays on in a still page, which draws nothing for it", async (web) => {
  const tab = await web.play(["AABB"]);
  await tab.evaluate("var bars = 0, playBar = playMusic; playMusic = (...bar) => (bars++, playBar(...bar))");
  await tab.pick([0, 0], [0, 1]);
  const { debug } = await tab.rest(3000);
  const before = await tab.evaluate("bars");
  await eventually(() => tab.evaluate("bars"), (bars) => bars >= before + 2);
  assert.equal((await tab.state()).debug.frames, debug.frames);
});

desktopTest("a still window draws nothing for its music", async (desktop) => {
  const game = await desktop.play(["AABB"]);
  await game.pick([0, 0], [0, 1]);
  await game.rest(5000);
});

desktopTest("the largest board takes a handful of draw calls", async (desktop) => {
  const { debug } = await (await desktop.play(weight.LARGEST_BOARD)).rest(2000);
  assert.ok(debug.draw_calls > 0);
  assertAtMost(debug.draw_calls, 6);
});

browserTest("memory levels off over many different photo levels in one tab, with music on", async (web) => {
  const half = IS_THOROUGH ? 50 : 20;
  const tab = await web.open("", { viewport: { width: 640, height: 480 } });
  await tab.untilScreen("menu");
  await weight.winPhotoLevels(tab, 0, half);
  const halfway = await weight.pageMemory(tab);
  await weight.winPhotoLevels(tab, half, half);
  const last = await weight.pageMemory(tab);
  console.log(`${halfway} bytes after ${half} levels, ${last} after ${2 * half}`);
  // A tune's notes, 4 MB in all, arrive by the clock. Keeping each level's photos would take 12 MB.
  assertAtMost(last - halfway, 5 << 20);
});

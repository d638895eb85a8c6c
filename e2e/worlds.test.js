// Fetching worlds as they are needed.

import assert from "node:assert/strict";

import { browserTest } from "./harness/browser.js";
import { eventually } from "./harness/player.js";

const TIDES = { board: ["AABB"], theme: "tides" };

/** @param {import("./harness/browser.js").Web} web @param {string} world */
function fileOf(web, world) {
  return String([...web.site.files.keys()].find((name) => name.startsWith(`world-${world}-`)));
}

browserTest("to save data only the worlds that are seen are fetched, and they then work offline", async (web) => {
  const { open } = await web.profile({ savesData: true });
  const tab = await open(web.site.level(TIDES));
  await tab.until(({ screen, debug }) => screen === "play" && debug.world === "tides" && debug.scenery);
  await tab.pick([0, 0], [0, 1]);
  await eventually(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  const fetched = web.site.requests.filter((name) => name.startsWith("world-"));
  assert.deepEqual(fetched.sort(), [fileOf(web, "orchard"), fileOf(web, "tides")]);
  await tab.page.close();

  web.site.isReachable = false;
  const offline = await open();
  await offline.press("continue");
  await offline.until(({ screen, debug }) => screen === "play" && debug.world === "tides" && debug.scenery);
});

for (const status of /** @type {const} */ ([503, "silence"])) {
  browserTest(`a world that is answered with ${status} does not stop play`, async (web) => {
    web.expected.push(/status of 503/);
    web.site.statuses.set(fileOf(web, "tides"), status);
    const tab = await web.play(TIDES);
    assert.equal((await tab.untilScreen("play")).debug.scenery, false);
    await tab.win();
  });
}

// Fetching languages and glyphs.

import assert from "node:assert/strict";

import { browserTest } from "./harness/browser.js";
import { eventually } from "./harness/player.js";
import * as weight from "./harness/weight.js";

/** @typedef {import("./harness/browser.js").Web} Web */

const ODD_LEVEL = ["AAA"];
const HAN = /\p{Script=Han}/u;

/** What the fetched parts of one sort are called, less their stamps. @param {Web} web @param {string} sort */
function fetched(web, sort) {
  const names = web.site.requests.filter((name) => name.startsWith(`${sort}-`) && name.endsWith(".bin"));
  return names.map((name) => name.slice(sort.length + 1, name.lastIndexOf("-")));
}

/** @param {Web} web @param {string} start */
function filesStarting(web, start) {
  return [...web.site.files.keys()].filter((name) => name.startsWith(start) && name.endsWith(".bin"));
}

browserTest("to save data the browser's language is the only one fetched, until the player chooses another", async (web) => {
  const { open } = await web.profile({ locale: "zh-CN", savesData: true });
  const tab = await open(web.site.level(ODD_LEVEL));
  assert.match(String((await tab.untilMessage()).message), HAN);
  assert.equal(await tab.page.getAttribute("html", "lang"), "zh");
  assert.deepEqual([fetched(web, "language"), fetched(web, "glyphs")], [["zh"], []]);

  await tab.press("language", "language-ko");
  await tab.untilScreen("menu");
  assert.deepEqual([fetched(web, "language"), fetched(web, "glyphs")], [["zh", "ko"], []]);

  await tab.page.evaluate(() => navigator.serviceWorker.ready.then(() => {}));
  await eventually(() => tab.page.evaluate(() => Boolean(navigator.serviceWorker.controller)));
  web.site.isReachable = false;
  const offline = await open();
  assert.equal(await offline.page.getAttribute("html", "lang"), "ko");
  assert.equal((await offline.state()).message, null);
});

browserTest("a language that does not come is said to have failed, and can be chosen again", async (web) => {
  web.expected.push(/status of 503/);
  web.site.statuses.set(filesStarting(web, "language-zh-Hant")[0], 503);
  const tab = await web.open("", { locale: "zh-TW" });
  assert.match(String((await tab.untilMessage()).message), /^繁體中文 could not be loaded/);
  web.site.statuses.clear();
  await tab.press("language", "language-zh-Hant");
  await tab.untilScreen("menu");
  assert.equal(await tab.page.getAttribute("html", "lang"), "zh-Hant");
});

browserTest("a name's glyphs are fetched when it is shown, and what the fonts lack the browser draws", async (web) => {
  const { open } = await web.profile({ viewport: { width: 640, height: 400 } });
  const picture = async (/** @type {string} */ name) => {
    const tab = await open(web.site.level({ name, board: ["AA"] }));
    await tab.rest(500);
    return tab.picture();
  };
  // Two boxes, or two blanks, would look the same. The last pair is in none of the game's fonts.
  for (const [one, other] of ["婷莓", "꽃글", "ệữ", "אב"]) {
    assert.ok((await picture(one.repeat(3))).differenceFrom(await picture(other.repeat(3))) > 0, one);
  }
  assert.equal((await picture("e\u0323\u0302")).differenceFrom(await picture("ệ")), 0);
  const slices = [..."婷莓꽃글ệ"].map((letter) => String(letter.charCodeAt(0) >> 7));
  assert.deepEqual(fetched(web, "glyphs"), slices);
});

browserTest("the largest language adds at most 0.15 MB to the first board", async (web) => {
  const { file, locale } = weight.largestLanguage();
  const files = await weight.filesBeforeFirstBoard(web, locale);
  assert.ok(files.includes(file));
  const added = weight.gzippedBytes(files) - weight.gzippedBytes(await weight.filesBeforeFirstBoard(web));
  assert.ok(added > 0 && added <= 150_000, `${added} bytes`);
});

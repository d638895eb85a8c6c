// Photos against a real browser's quota: many packs fit, and a full store is upgraded and can be freed.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { browserTest } from "./harness/browser.js";
import { ROOT, eventually, newFile, tileCount } from "./harness/player.js";

/** @typedef {import("./harness/browser.js").Tab} Tab */

const [PACKS, PHOTOS, LEVELS] = [20, 30, 5];
const NOISE = execFileSync("convert", ["-seed", "1", "-size", "128x128", "plasma:", "-define", "jpeg:extent=4500", "jpg:-"]);

/** Each has photos of its own, which differ in their JFIF densities. @param {number} number */
function pack(number) {
  const pictures = Array.from({ length: PHOTOS }, (_, index) => {
    const file = Buffer.from(NOISE);
    [file[14], file[16]] = [number, index];
    return `data:image/jpeg;base64,${file.toString("base64")}`;
  });
  const levels = Array.from({ length: LEVELS }, (_, index) => ({ name: `Level ${index + 1}`, board: ["AA????", "??????"] }));
  return newFile({ name: `Pack ${number}`, pictures, levels });
}

/** @param {Tab} tab @returns {Promise<Record<string, string>>} */
function stored(tab) {
  return tab.page.evaluate(() => ({ ...localStorage }));
}

/** Leaves no room for another character. @param {Tab} tab */
function fillUp(tab) {
  return tab.page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
}

/** @param {Tab} tab */
async function moveAndLeave(tab) {
  await tab.until((state) => state.screen === "play" && tileCount(state) === 12);
  await tab.pick([0, 0], [0, 1]);
  await tab.until((state) => tileCount(state) === 10);
  await tab.press("pause", "leave");
}

browserTest("twenty packs of thirty photos fit, with every level begun", async (web) => {
  assert.ok(NOISE.length >= 4000, "the photos are smaller than the editor's");
  const tab = await web.open("", { viewport: { width: 640, height: 800 }, reducedMotion: "reduce" });
  for (let number = 0; number < PACKS; number++) {
    await tab.page.setInputFiles("#level-file", pack(number));
    await moveAndLeave(tab);
    await tab.press("levels", "level-0");
    for (let index = 1; index < LEVELS; index++) {
      await tab.press(`level-${index}`);
      await moveAndLeave(tab);
    }
  }
  assert.ok(!(await tab.state()).debug.unsaved);
  const items = Object.entries(await stored(tab));
  const count = (/** @type {string} */ format) => items.filter(([key]) => key.startsWith(`lianliankan/${format}-`)).length;
  assert.deepEqual(["levels", "game", "photo"].map(count), [PACKS, PACKS * LEVELS, PACKS * PHOTOS]);
  const size = items.flat().join("").length;
  console.log(`they take ${size} characters`);
  assert.ok(size < 5_000_000);
  await tab.page.goto(web.site.url);
  await tab.press("continue");
  await tab.until((state) => state.screen === "play" && tileCount(state) === 10);
});

browserTest("a full store of the last release opens whole, and removing a pack makes room", async (web) => {
  const old = JSON.parse(readFileSync(join(ROOT, "tests/data/stored/store-2.json"), "utf8"));
  const tab = await web.open();
  await tab.page.evaluate((documents) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(documents)) localStorage.setItem(`lianliankan/${key}`, JSON.stringify(value));
  }, old);
  await fillUp(tab);
  await tab.page.reload();
  await tab.press("continue");
  await tab.until((state) => state.screen === "play" && tileCount(state) === 10);
  assert.ok(!(await tab.state()).debug.unsaved);
  assert.equal(Object.values(await stored(tab)).join().match(/data:image/g)?.length, 6);

  await tab.press("pause", "leave");
  await fillUp(tab);
  await tab.page.setInputFiles("#level-file", newFile({ name: "Late", board: ["AABB"] }));
  await tab.untilMessage("cannot be saved");
  await tab.press("pause", "leave", "storage", "remove-0", "accept");
  await eventually(() => stored(tab), (items) => Object.values(items).join().includes('"Late"'));
  await tab.until(({ debug }) => !debug.unsaved);
});

browserTest("a JPEG cut in half is refused, and the whole one is taken", async (web) => {
  const whole = execFileSync("convert", ["-seed", "1", "-size", "600x600", "plasma:", "jpg:-"]);
  const tab = await web.open();
  await tab.press("editor", "pictures");
  const chooser = tab.page.waitForEvent("filechooser");
  await tab.press("add-photos");
  await (await chooser).setFiles([newFile(whole.subarray(0, whole.length >> 1), "half.jpg"), newFile(whole, "whole.jpg")]);
  await tab.untilMessage("half.jpg", "cut off");
  await tab.until(({ debug }) => debug.pictures.join() === "Photo 1");
});

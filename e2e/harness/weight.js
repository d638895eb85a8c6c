// The measures that both the tests and `npm run weigh` take.

import { execFileSync } from "node:child_process";
import { gzipSync } from "node:zlib";

import { winningPoints } from "./player.js";
import { builtFiles } from "./site.js";

/** @typedef {import("./browser.js").Tab} Tab */

export const LARGEST_BOARD = { rows: 60, cols: 60, kinds: 64, seed: 1 };

/** Whether a file of the site is fetched only by those who need it. @param {string} name */
export function isPart(name) {
  return /^(world|emoji|glyphs|language)-.*\.(bin|txt)$/.test(name);
}

/** @param {Iterable<string>} names Of the site's files. */
export function gzippedBytes(names = builtFiles().keys()) {
  const files = builtFiles();
  return [...new Set(names)].reduce((sum, name) => sum + gzipSync(files.get(name) ?? "").length, 0);
}

/**
 * The files that are fetched on the way to winning a first board.
 * @param {import("./browser.js").Web} web
 */
export async function filesBeforeFirstBoard(web, locale = "en-US") {
  const earlier = web.site.requests.length;
  const { context, open } = await web.profile({ serviceWorkers: "block", locale });
  web.expected.push(/Service Worker registration blocked/);
  const tab = await open();
  await tab.press("campaign", "level-1");
  await tab.win();
  await context.close();
  return web.site.requests.slice(earlier);
}

/** The language whose file weighs most. */
export function largestLanguage() {
  const files = [...builtFiles().keys()].filter((name) => name.startsWith("language-"));
  const [file] = files.sort((a, b) => gzippedBytes([b]) - gzippedBytes([a]));
  return { file, locale: file.slice("language-".length, file.lastIndexOf("-")) };
}

/**
 * Frames a second by the game's own clock, so a slow machine cannot raise it.
 * @param {import("./player.js").Player} player In a timed level.
 */
export async function frameRateWithClock(player, seconds = 4) {
  const after = async (/** @type {Record<string, any>} */ { time_left }, /** @type {number} */ wait) =>
    (await player.until(({ debug }) => debug.time_left <= time_left - wait)).debug;
  const first = await after((await player.untilScreen("play")).debug, 3);
  const last = await after(first, seconds);
  return (last.frames - first.frames) / (first.time_left - last.time_left);
}

/** The bytes of the game's memory and of the page's heap. @param {Tab} tab */
export async function pageMemory(tab) {
  await tab.devTools("HeapProfiler.collectGarbage");
  const { usedSize } = await tab.devTools("Runtime.getHeapUsage");
  return usedSize + (await tab.page.evaluate("wasm_memory.buffer.byteLength"));
}

const PHOTOS_A_LEVEL = 12;

/** A small PNG whose colour is `number`, as an address. @param {number} number */
function photo(number) {
  const colour = `xc:#${number.toString(16).padStart(6, "0")}`;
  return `data:image/png;base64,${execFileSync("convert", ["-size", "8x8", colour, "png24:-"]).toString("base64")}`;
}

/**
 * Pastes and wins levels, each with photos that no other has.
 * @param {Tab} tab @param {number} first @param {number} count
 */
export async function winPhotoLevels(tab, first, count) {
  for (let level = first; level < first + count; level++) {
    const pictures = Array.from({ length: PHOTOS_A_LEVEL }, (_, index) => photo(997 * (level * PHOTOS_A_LEVEL + index)));
    const name = `Photos ${level}`;
    await tab.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, JSON.stringify({ name, rows: 4, cols: 6, kinds: PHOTOS_A_LEVEL, pictures }));
    await tab.clickAll(winningPoints(await tab.until(({ screen, debug }) => screen === "play" && debug.title === name)));
    await tab.untilScreen("won");
  }
}

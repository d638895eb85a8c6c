// The game in a frame of a page from another origin, embedded as the manual says.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, browserTest } from "./harness/browser.js";
import { Player, ROOT, eventually, newFile } from "./harness/player.js";
import { Site } from "./harness/site.js";

const RECIPE = String(/```html\n([^]*?)```/.exec(readFileSync(join(ROOT, "docs/browser.md"), "utf8"))?.[1]);
const TIMED = { board: ["AABB"], time_limit: 2 };

/**
 * Opens a long article that holds the manual's recipe, with only its two origins changed.
 * @param {import("./harness/browser.js").Web} web
 * @param {object} level
 * @param {import("./harness/browser.js").Options} options
 */
async function openArticle(web, level, options = {}) {
  const blog = await Site.start();
  web.browser.on("disconnected", () => blog.close());
  const recipe = RECIPE.replaceAll("https://games.example/lianliankan/", web.site.url)
    .replaceAll("https://games.example", new URL(web.site.url).origin)
    .replace("https://blog.example/quiz.json", `${blog.url}quiz.json`);
  const text = `<div style="height: 2000px"></div>`;
  const head = `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
  blog.files = new Map([["index.html", Buffer.from(head + text + recipe + text)]]);
  blog.level(level, "quiz.json");
  blog.allowsCors = true;
  web.expected.push(new RegExp(`asked another host: (${blog.url}|data:)`));

  const page = await (await web.profile(options)).context.newPage();
  await page.goto(blog.url);
  const [frame, element] = [page.frames()[1], page.locator("iframe")];
  const inPage = async (/** @type {number[]} */ [x, y]) => {
    const box = /** @type {{x: number, y: number}} */ (await element.boundingBox());
    return /** @type {[number, number]} */ ([box.x + x, box.y + y]);
  };
  const player = new Player({
    state: () => frame.evaluate("window.lianliankan?.state() ?? null"),
    click: async (at) => (options.hasTouch ? page.touchscreen.tap(...(await inPage(at))) : page.mouse.click(...(await inPage(at)))),
    key: (name) => page.keyboard.press(name),
  });
  const scrolled = () => page.evaluate(() => scrollY);
  const scrollToGame = async () => {
    await element.evaluate((iframe) => iframe.scrollIntoView({ block: "center" }));
    await player.untilScreen("play");
    await player.rest();
    return scrolled();
  };
  await player.state();
  return { page, frame, player, inPage, scrolled, scrollToGame, result: () => page.textContent("#result") };
}

browserTest("a frame waits for its reader, leaves them the wheel, and reports a loss and a win", async (web) => {
  const { page, frame, player, inPage, scrolled, scrollToGame, result } = await openArticle(web, TIMED);
  assert.deepEqual([await scrolled(), await page.evaluate("document.activeElement.tagName")], [0, "BODY"]);
  const start = await scrollToGame();
  await sleep(1000 * TIMED.time_limit);
  const { screen, debug } = await player.state();
  assert.deepEqual([screen, debug.time_left], ["play", TIMED.time_limit]);
  assert.ok(!web.site.requests.includes("NOTICES.txt"));

  await page.mouse.move(...(await inPage([100, 300])));
  await page.mouse.wheel(0, 50);
  await eventually(scrolled, (top) => top === start + 50);
  await player.pick([0, 0]);
  await page.mouse.wheel(0, 50);
  await player.untilScreen("lost");
  assert.equal(await scrolled(), start + 50);
  await eventually(result, (text) => text === "lost: 0 points, 0 stars, 2 s");

  // What the reader opens for themselves is none of the article's business.
  await frame.setInputFiles("#level-file", newFile(["CCDDEE"]));
  await player.untilBoard(["CCDDEE"]);
  await player.win();
  await player.rest();
  assert.match(String(await result()), /^lost/);
  assert.equal(await frame.getAttribute("html", "lang"), "en");
});

browserTest("on a phone a swipe scrolls past the frame, and the first tap picks a tile", async (web) => {
  const { page, player, inPage, scrolled, scrollToGame, result } = await openArticle(web, ["AABB"], PHONE);
  const start = await scrollToGame();
  const session = await page.context().newCDPSession(page);
  const [x, y] = await inPage([100, 300]);
  for (let step = 0; step < 6; step++) {
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: [{ x, y: y - 15 * step }] });
  }
  await eventually(scrolled, (top) => top > start);
  // A finger that has rested leaves no momentum behind.
  await sleep(300);
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await player.pick([0, 0]);
  await player.until(({ selected }) => selected);
  await player.pick([0, 1], [0, 2], [0, 3]);
  const { debug } = await player.untilScreen("won");
  await eventually(result, (text) => text === `won: ${debug.score} points, 3 stars, ${debug.seconds} s`);
});

browserTest("the language and theme in an address hold for that visit only", async (web) => {
  const { open } = await web.profile({ viewport: { width: 640, height: 400 }, reducedMotion: "reduce" });
  const picture = async (/** @type {string} */ address, /** @type {string} */ language) => {
    const tab = await open(address);
    await tab.key("m");
    await tab.press("help");
    await tab.until(({ message }) => !message);
    await tab.rest();
    assert.equal(await tab.page.getAttribute("html", "lang"), language);
    return tab.picture();
  };
  const usual = await picture("", "en");
  await picture("?lang=zh-TW", "zh-Hant");
  assert.ok((await picture("?theme=light", "en")).differenceFrom(usual) > 0);
  assert.equal((await picture("?lang=no-such&theme=pink", "en")).differenceFrom(usual), 0);
});

browserTest("a missing level's message gives the whole address that was tried", async (web) => {
  web.expected.push(/404/);
  await (await web.open("?level=levels/quiz.json")).untilMessage(`${web.site.url}levels/quiz.json`, "404");
});

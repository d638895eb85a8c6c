// The browser's Back, Forward and Reload, a killed tab, and a new day.

import assert from "node:assert/strict";

import { browserTest } from "./harness/browser.js";
import { eventually } from "./harness/player.js";

/**
 * @typedef {import("./harness/browser.js").Tab} Tab
 * @typedef {import("./harness/browser.js").Web} Web
 */

const LEVEL = { board: ["AABBCCDD"] };
const AFTER_ONE_MOVE = ["..BBCCDD"];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

/** Opens the game by a link from another page. @param {Web} web */
async function arriveFromElsewhere(web, address = "") {
  const tab = await web.open();
  await tab.page.goto(elsewhere(web));
  await tab.page.goto(web.site.url + address);
  await tab.state();
  return tab;
}

/** @param {Web} web */
function elsewhere({ site }, name = "elsewhere.html") {
  site.files.set(name, Buffer.from('<link rel="icon" href="data:,"><title>Elsewhere</title>'));
  return site.url + name;
}

/** @param {Tab} tab @param {Web} web */
async function assertBackLeaves(tab, web) {
  await tab.untilScreen("menu");
  await tab.back();
  await tab.page.waitForURL(elsewhere(web));
}

/** @param {Tab} tab */
async function makeOneMove(tab) {
  await tab.pick([0, 0], [0, 1]);
  await tab.untilBoard(AFTER_ONE_MOVE);
}

/** @param {Web} web @param {object} level */
async function shareLink(web, level) {
  const tab = await web.play(level, CLIPBOARD);
  await tab.press("pause", "share");
  const link = await eventually(() => tab.page.evaluate(() => navigator.clipboard.readText()));
  await tab.page.close();
  return link;
}

browserTest("Back goes one screen back, and out of the site only from the menu", async (web) => {
  const tab = await arriveFromElsewhere(web);
  await tab.press("help", "licences", "licence-0");
  await tab.untilScreen("licence");
  for (const screen of ["licences", "help", "menu"]) {
    await tab.back();
    await tab.untilScreen(screen);
  }
  await tab.press("make");
  await tab.until(({ buttons }) => buttons.editor);
  await tab.back();
  await tab.until(({ buttons }) => buttons.classic);
  await assertBackLeaves(tab, web);
});

browserTest("screens left by their own buttons leave nothing to go Back through", async (web) => {
  const tab = await arriveFromElsewhere(web);
  await tab.press("campaign", "back", "settings", "back");
  await assertBackLeaves(tab, web);
});

browserTest("Back leads from a linked level to the menu, also after a reload and a second link", async (web) => {
  const link = await shareLink(web, { board: ["XXYY"] });
  const tab = await arriveFromElsewhere(web, web.site.level(LEVEL));
  await makeOneMove(tab);
  await tab.page.reload();
  await tab.resume(AFTER_ONE_MOVE);
  await tab.page.evaluate((hash) => void (location.hash = hash), new URL(link).hash);
  await tab.untilBoard(["XXYY"]);
  await tab.goBackTo("menu");
  await assertBackLeaves(tab, web);
});

browserTest("Back returns to the game from a later page, and Forward leads there again", async (web) => {
  const tab = await web.play(LEVEL);
  await makeOneMove(tab);
  const later = elsewhere(web, "later.html");
  await tab.page.goto(later);
  await tab.page.goBack();
  await tab.resume(AFTER_ONE_MOVE);
  await tab.goBackTo("menu");
  await tab.page.waitForFunction("entry.depth === 0 && !isMoving");
  await tab.evaluate("history.forward()");
  await tab.page.waitForFunction("entry.depth === 1");
  await tab.evaluate("void setTimeout(() => history.forward())");
  await tab.page.waitForURL(later);
});

browserTest("a reload on a share link goes on with the game", async (web) => {
  const tab = await web.open(await shareLink(web, LEVEL));
  await makeOneMove(tab);
  await tab.page.reload();
  assert.ok((await tab.resume(AFTER_ONE_MOVE)).debug.score > 0);
});

browserTest("a share link neither takes over a reload in the editor nor brings back a removed level", async (web) => {
  const tab = await web.open(await shareLink(web, LEVEL));
  await tab.press("pause", "leave", "editor");
  await tab.untilScreen("editor");
  await tab.page.reload();
  assert.equal((await tab.state()).screen, "editor");
  await tab.goBackTo("menu");
  await tab.press("levels", "remove-0", "accept");
  await tab.until(({ buttons }) => !buttons.accept && !buttons["remove-0"]);
  await tab.page.reload();
  const { screen, buttons } = await tab.state();
  assert.deepEqual([screen, buttons["remove-0"]], ["levels", undefined]);
});

browserTest("a reload stays on level 2 of a pack, until the file changes", async (web) => {
  const tab = await web.open(web.site.level({ levels: [["XXYY"], LEVEL] }, "pack.json"));
  await tab.win();
  await tab.press("next");
  await tab.untilBoard(LEVEL.board);
  await makeOneMove(tab);
  await tab.page.reload();
  await tab.resume(AFTER_ONE_MOVE);
  web.site.level({ levels: [["PPQQ"], ["RRSS"]] }, "pack.json");
  await tab.page.reload();
  await tab.until(({ board }) => ["PPQQ", "RRSS"].includes(board?.[0]));
});

browserTest("a reload returns to the screen, and a fresh visit to the menu", async (web) => {
  const { open } = await web.profile();
  const tab = await open();
  await tab.press("lab");
  await tab.untilScreen("lab");
  await tab.page.reload();
  assert.equal((await tab.state()).screen, "lab");
  assert.equal((await (await open()).state()).screen, "menu");
});

browserTest("a tab that is hidden and then killed loses neither a move nor a second", async (web) => {
  const { open } = await web.profile();
  const tab = await open(web.site.level({ ...LEVEL, time_limit: 600 }));
  await makeOneMove(tab);
  const moved = (await tab.state()).debug.time_left;
  await tab.until(({ debug }) => debug.time_left < moved - 2);
  // Under Playwright a page is never really hidden.
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const hidden = (await tab.untilScreen("paused")).debug.time_left;
  // A crash gives the page no last word.
  await Promise.all([tab.page.waitForEvent("crash"), void tab.devTools("Page.crash").catch(() => {})]);
  const next = await open();
  await next.press("continue");
  const { time_left } = (await next.resume(AFTER_ONE_MOVE)).debug;
  assert.ok(time_left <= hidden + 0.01, `${time_left} s left, after ${hidden} s`);
});

browserTest("the daily puzzle changes at the player's midnight, with the page left open", async (web) => {
  /** @param {string} timezoneId @param {string} time */
  const openAt = async (timezoneId, time) => {
    const { context, open } = await web.profile({ timezoneId });
    await context.clock.setFixedTime(time);
    return open();
  };
  /** @param {Tab} tab */
  const daily = async (tab) => {
    await tab.press("daily", "start");
    const { board } = await tab.untilScreen("play");
    await tab.press("pause", "leave", "back");
    return board;
  };
  const shanghai = await openAt("Asia/Shanghai", "2030-03-01T23:59:00+08:00");
  const first = await daily(shanghai);
  await shanghai.page.context().clock.setFixedTime("2030-03-02T00:01:00+08:00");
  const second = await daily(shanghai);
  assert.notDeepEqual(second, first);
  assert.deepEqual(await daily(await openAt("America/Los_Angeles", "2030-03-02T23:00:00-08:00")), second);
});

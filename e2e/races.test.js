// Races on one device, in a real browser.

import assert from "node:assert/strict";

import { browserTest } from "./harness/browser.js";
import { command, solution } from "./harness/player.js";

const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true, isMobile: true };

browserTest("a shared win is raced as a ghost, through a reload", async (web) => {
  const sender = await web.play({ board: ["AABB", "CCDD"] });
  await sender.win();
  await sender.press("share");
  const { debug } = await sender.untilScreen("share");

  const friend = await web.open(debug.share_link);
  await friend.untilScreen("challenge");
  await friend.press("start");
  const [first, ...rest] = solution(await friend.untilScreen("play"));
  await friend.pick(...first);
  const { board } = await friend.until(({ race }) => race?.players[0].left === 6);
  await friend.page.reload();
  await friend.resume(board);
  await friend.pick(...rest.flat());
  const { race } = await friend.until(({ screen, race }) => screen === "results" && race?.players[1].place);
  assert.deepEqual(race?.players.map(({ place }) => place).sort(), [1, 2]);
});

browserTest("two fingers play the two halves of a tablet at once", async (web) => {
  const tab = await web.open("", TABLET);
  await tab.press("race", "two-players");
  const state = await tab.untilScreen("play");
  for (const [row, col] of command("moves", { board: state.board }).flatMap(({ moves: [{ from, to }] }) => [from, to])) {
    const points = [state.centres[row][col], state.debug.second.centres[row][col]];
    await tab.devTools("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
    await tab.devTools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
  await tab.until(({ race }) => race?.players.every(({ left }) => left === 94));
});

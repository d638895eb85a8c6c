// From an empty board to a link that a friend wins.

import assert from "node:assert/strict";

import { PHONE, browserTest } from "./harness/browser.js";
import { eventually, tileCount } from "./harness/player.js";

const NAME = "小桥流水";

browserTest("a level is drawn, named, tested and shared, and a friend wins it", async (web) => {
  const author = await web.open("", { permissions: ["clipboard-read", "clipboard-write"] });
  await author.press("editor", "mirror");
  const { centres } = await author.untilScreen("editor");
  await author.page.mouse.move(...centres[2][3]);
  await author.page.mouse.down();
  await author.page.mouse.move(...centres[2][5]);
  await author.page.mouse.move(...centres[3][5]);
  await author.page.mouse.up();
  await author.press("wall");
  await author.pick([3, 4]);
  await author.press("picture", "kind-6");
  await author.pick([3, 3]);
  await author.press("name");
  await author.page.fill("#answer", NAME);
  await author.key("Enter");
  const { board } = await author.until(({ debug }) => debug.name === NAME && debug.finding === "Winnable");
  assert.deepEqual(board.slice(2, 4), ["...??????...", "...🐼#??#🐼..."]);

  await author.press("test");
  await author.win();
  await author.press("leave");
  await author.untilBoard(board);
  await author.press("share");
  const link = await eventually(() => author.page.evaluate("navigator.clipboard.readText()"));

  const friend = await web.open(String(link));
  const dealt = await friend.untilScreen("play");
  assert.equal(tileCount(dealt), 10);
  assert.match(dealt.board[3], /^\.\.\.🐼#..#🐼\.\.\.$/u);
  await friend.win();
  await friend.press("leave", "levels", "edit-0");
  assert.equal((await friend.untilBoard(board)).debug.name, NAME);
});

browserTest("a draft tapped out on a phone survives a reload, odd tile and all", async (web) => {
  const tab = await web.open("", PHONE);
  await tab.press("editor");
  await tab.pick([0, 0], [0, 1], [7, 7]);
  const { board } = await tab.until((state) => tileCount(state) === 3);
  await tab.page.reload();
  assert.match(String((await tab.untilBoard(board)).message), /no partner/);
});

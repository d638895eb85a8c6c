// One whole visit in each of the other two engines.

import assert from "node:assert/strict";

import { eventually, newFile } from "./harness/player.js";
import { otherBrowsersTest } from "./harness/webdriver.js";

otherBrowsersTest("a level is won, shared, opened from a file, reloaded and played offline", async (tab, site) => {
  await tab.command("url", { url: site.url + site.level({ rows: 4, cols: 4, shift: "down", seed: 7 }) });
  const { board } = await tab.untilScreen("play");
  await tab.win();
  await tab.press("share");
  await tab.untilMessage("copied");
  // Before the reload, which in Firefox's driver passes the worker by.
  await eventually(() => tab.evaluate("navigator.serviceWorker.controller !== null"));

  await tab.chooseFile(newFile("A,A,B,B,C,C\r\n", "关卡.csv"));
  await tab.untilBoard(["AABBCC"]);
  await tab.pick([0, 0], [0, 1]);
  await tab.untilBoard(["..BBCC"]);
  await tab.command("refresh");
  await tab.resume(["..BBCC"]);

  await tab.key("Control+v");
  await tab.press("start");
  await tab.untilBoard(board);

  site.isReachable = false;
  await tab.command("url", { url: site.url });
  await tab.press("campaign", "level-1");
  assert.ok((await tab.win()).debug.frames > 0);
  await tab.goBackTo("menu");
});

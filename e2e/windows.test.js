// The Windows build, under Wine.

import assert from "node:assert/strict";
import { existsSync, readdirSync } from "node:fs";
import { userInfo } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { Desktop } from "./harness/desktop.js";
import { eventually, newFile, solution } from "./harness/player.js";
import { startServer } from "./harness/server.js";
import { startWine, windowsPath } from "./harness/wine.js";

test("on Windows the game resumes, wins, opens a pasted link and races in a room", async (context) => {
  const wine = await startWine(context);
  const first = await wine.open([windowsPath(newFile(["AABBCC"], "关卡.json"))]);
  await first.pick([0, 0], [0, 1]);
  await first.untilBoard(["..BBCC"]);
  const saves = join(wine.home, "wine/drive_c/users", userInfo().username, "AppData/Roaming/lianliankan/data");
  await eventually(() => existsSync(saves) && readdirSync(saves).some((name) => name.startsWith("game-")));
  await first.press("pause");
  await first.untilScreen("paused");
  await first.kill();

  const game = await wine.open();
  await game.press("continue");
  await game.resume(["..BBCC"]);
  await game.win();

  const linux = await Desktop.start();
  context.after(() => linux.close());
  const friend = await linux.play({ rows: 4, cols: 4 });
  const { board } = await friend.untilScreen("play");
  await friend.press("pause", "share");
  await friend.untilMessage("copied");
  await wine.copy(await linux.run("xclip", "-selection", "clipboard", "-out"));
  // Wine looks at X11's clipboard only now and then.
  await eventually(
    async () => (await game.key("ctrl+v"), game.rest(500)),
    (state) => String(state.board) === String(board),
  );
  await friend.kill();

  const link = `${(await startServer(context)).url}?room=WINE`;
  const host = await linux.open([link]);
  await host.untilScreen("lobby");
  await game.kill();
  const guest = await wine.open([link]);
  await guest.untilScreen("lobby");
  await host.press("size-8x6", "start");
  await guest.pick(...solution(await guest.untilScreen("play")).flat());
  await guest.untilScreen("results");
  await host.until(({ race }) => race?.players[1].place === 1);
  assert.doesNotMatch(wine.errors, /panicked/);
});

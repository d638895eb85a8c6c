// What only a window has: its rest, its size, the clipboard, keyboard layouts and drops.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";

import { desktopTest } from "./harness/desktop.js";
import { ROOT, eventually, newFile, newFolder } from "./harness/player.js";
import { frameRateWithClock } from "./harness/weight.js";
import { WESTON_SIZE, startWeston } from "./harness/weston.js";
import { askToClose, dropFiles } from "./harness/x-client.js";

const FRESH = ["AABB"];
const MOVED = ["..BB"];
const TIMED = { board: FRESH, time_limit: 600 };
/** X11's numbers for keys, by what they type on a US keyboard. */
const KEY_AT = { w: 25, y: 29, u: 30, h: 43, z: 52, v: 55 };

/** @typedef {import("./harness/desktop.js").GameWindow} GameWindow */

/** @param {GameWindow} game */
async function makeMove(game) {
  await game.pick([0, 0], [0, 1]);
  await game.untilBoard(MOVED);
}

desktopTest("a still window draws nothing, wherever else the mouse goes", async (desktop) => {
  const game = await desktop.play(FRESH);
  await desktop.xdotool("mousemove", 1500, 1000);
  const { debug } = await game.rest(2000);
  for (let step = 0; step < 20; step++) await desktop.xdotool("mousemove_relative", 2, 2);
  assert.equal((await game.rest(1000)).debug.frames, debug.frames);
});

desktopTest("a running clock takes at most 2 frames a second", async (desktop) => {
  const rate = await frameRateWithClock(await desktop.play(TIMED));
  assert.ok(rate > 0.5 && rate <= 2, `${rate} frames a second`);
});

desktopTest("a loss of focus is noticed at rest", async (desktop) => {
  const game = await desktop.play({ board: FRESH });
  await makeMove(game);
  await game.rest(1500);
  await desktop.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus");
  await game.untilScreen("paused");
});

desktopTest("a drop is noticed at rest, and files dropped together all arrive", async (desktop) => {
  const game = await desktop.open();
  await game.rest(1500);
  await dropFiles(game, newFile(FRESH, "关卡.json"));
  await game.untilBoard(FRESH);
  await game.rest(1500);
  const names = ["first.json", "second.json", "third.json"];
  await dropFiles(game, ...names.map((name) => newFile(["AAB"], name)));
  await game.untilMessage(...names);
});

desktopTest("a file's address, a folder and a link can be dropped too", async (desktop) => {
  const game = await desktop.open();
  await game.rest();
  await dropFiles(game, `${pathToFileURL(newFile(FRESH, "关 卡.json"))}\r\n`);
  await game.untilBoard(FRESH);
  await game.rest();
  await dropFiles(game, newFolder());
  await game.untilMessage("holds no level files");
  await dropFiles(game, "https://example.org/#llk1-cut");
  await game.untilMessage("link");
});

desktopTest("a slow drag paints, and one that is released outside ends", async (desktop) => {
  const game = await desktop.open();
  await game.press("editor");
  const { centres } = await game.untilScreen("editor");
  const at = (/** @type {number} */ row) => centres[row][0].map(Math.round);
  await desktop.xdotool("mousemove", ...at(0), "mousedown", 1);
  await game.rest();
  await desktop.xdotool("mousemove", ...at(1));
  await game.until(({ board }) => board[1][0] !== ".");
  await desktop.xdotool("mousemove", 1500, 1000, "mouseup", 1);
  const { board } = await game.rest();
  await desktop.xdotool("mousemove", ...at(3), "mousemove", ...at(5));
  assert.deepEqual((await game.rest()).board, board);
});

desktopTest(
  "without GLX the game plays through EGL, and comes to rest",
  async (desktop) => {
    const game = await desktop.play(FRESH);
    await game.rest(1500);
    await game.win();
  },
  ["-extension", "GLX"],
);

desktopTest("closing the window keeps the clock as it stood", async (desktop) => {
  const game = await desktop.play(TIMED);
  await makeMove(game);
  const moved = (await game.state()).debug.time_left;
  await game.until(({ debug }) => debug.time_left < moved - 2);
  await askToClose(game);
  await eventually(() => game.child.exitCode === 0);
  const again = await desktop.open();
  await again.press("continue");
  assert.ok((await again.until(({ debug }) => debug.time_left)).debug.time_left < moved - 2);
});

for (const [layout, undoKey] of Object.entries({ us: KEY_AT.z, de: KEY_AT.y, fr: KEY_AT.w, ru: KEY_AT.z })) {
  desktopTest(`Ctrl+Z, U and H work in the "${layout}" layout`, async (desktop) => {
    await desktop.run("setxkbmap", layout);
    const game = await desktop.play(FRESH);
    for (const keys of [`ctrl+${undoKey}`, KEY_AT.u]) {
      await makeMove(game);
      await desktop.xdotool("key", keys);
      await game.untilBoard(FRESH);
    }
    await desktop.xdotool("key", KEY_AT.h);
    await game.until((state) => state.hint);
  });
}

desktopTest("a name takes Russian letters as typed, and Chinese ones by paste", async (desktop) => {
  const game = await desktop.open();
  await game.press("editor", "name");
  await game.untilScreen("prompt");
  await desktop.run("setxkbmap", "ru");
  await desktop.copy("小桥流水");
  await desktop.xdotool("key", KEY_AT.h, `shift+${KEY_AT.z}`, `ctrl+${KEY_AT.v}`, "Return");
  await game.until(({ debug }) => debug.name === "рЯ小桥流水");
});

desktopTest("Share copies a code that another program can paste, and that plays", async (desktop) => {
  const sender = await desktop.play(FRESH);
  await sender.press("pause", "share");
  await sender.untilMessage("copied");
  assert.match(await desktop.run("xclip", "-selection", "clipboard", "-out", "-target", "TARGETS"), /UTF8_STRING/);
  assert.match(await desktop.run("xclip", "-selection", "clipboard", "-out"), /^llk\d-/);
  const friend = await desktop.open();
  await friend.key("ctrl+v");
  await friend.untilBoard(FRESH);
});

desktopTest("under Weston a shared code is copied and pasted, and F11 fills the screen", async (desktop) => {
  const weston = await startWeston(desktop);
  const sender = await weston.open(newFile(FRESH));
  await sender.key("p");
  await sender.untilScreen("paused");
  await sender.pressByKeyboard("share");
  await sender.untilMessage("copied");
  const code = await eventually(weston.paste, (text) => text.startsWith("llk"));
  await sender.kill();

  // What is pasted must be what a Wayland program copied last, and not what was there before.
  const friend = await weston.open();
  const text = `https://example.org/#${code}`;
  weston.copy(text);
  await eventually(weston.paste, (pasted) => pasted === text);
  await weston.untilFocused(friend);
  await friend.key("ctrl+v");
  await friend.untilBoard(FRESH);

  const before = await weston.sizeOf(friend);
  for (const size of [WESTON_SIZE, before]) {
    await friend.key("F11");
    await eventually(() => weston.sizeOf(friend), (now) => now.join() === size.join());
  }
});

desktopTest(
  "at 200% the window opens twice as large, and its size is remembered at any density",
  async (desktop) => {
    await desktop.setDensity(2);
    const dense = await desktop.play(FRESH);
    assert.deepEqual(await dense.size(), [2560, 1600]);
    await desktop.xdotool("windowsize", dense.id, 1400, 1000);
    await eventually(() => existsSync(join(desktop.saves, "window.json")));
    await dense.kill();
    await desktop.setDensity(1);
    assert.deepEqual(await (await desktop.open()).size(), [700, 500]);
  },
  ["-screen", "0", "2600x1700x24"],
);

desktopTest("a stored size opens, but never larger than the screen", async (desktop) => {
  mkdirSync(desktop.saves, { recursive: true });
  copyFileSync(join(ROOT, "tests/fixtures/window-1.json"), join(desktop.saves, "window.json"));
  await desktop.setDensity(1.75);
  assert.deepEqual(await (await desktop.open()).size(), [1575, 1100]);
});

desktopTest("a folder opens with its grids and without its pipe, and the pipe alone is refused", async (desktop) => {
  const folder = dirname(newFile("A,A,B,B", "grid.csv"));
  const pipe = join(folder, "pipe.json");
  execFileSync("mkfifo", [pipe]);
  const game = await desktop.open([folder]);
  assert.equal((await game.until(({ screen }) => screen !== "menu")).message, null);
  await game.kill();
  await (await desktop.open([pipe])).untilMessage("pipe.json", "does not answer");
});

desktopTest("what a kill left of a write is cleared at the next start", async (desktop) => {
  mkdirSync(desktop.saves, { recursive: true });
  writeFileSync(join(desktop.saves, ".lianliankan-unfinished-1"), "{");
  await desktop.open();
  assert.deepEqual(readdirSync(desktop.saves).filter((name) => !name.endsWith(".json")), []);
});

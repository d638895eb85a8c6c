// Level files as people write them, by every way in.

import assert from "node:assert/strict";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

import { browserTest } from "./harness/browser.js";
import { desktopTest } from "./harness/desktop.js";
import { ROOT, bytesOf, newFile, newFolder, pattern, tileCount } from "./harness/player.js";

/**
 * @typedef {{name: string, bytes: Buffer, loads?: any, refused?: string[], warning?: string[]}} Case
 * @typedef {import("./harness/player.js").Player} Player
 */

/** @param {string} name */
function recorded(name) {
  const lines = readFileSync(join(ROOT, `tests/data/${name}.jsonl`), "utf8").trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** @type {Case[]} */
const CASES = [
  ...recorded("files"),
  ...recorded("shapes"),
  { text: "<!doctype html>\n<html><body>Sign in</body></html>", refused: ["HTML"] },
  { text: `["AA"]${" ".repeat(30 << 20)}`, refused: ["1 MiB"] },
].map((given, index) => ({
  ...given,
  name: `关卡 ${index}.json`,
  bytes: given.base64 ? Buffer.from(given.base64, "base64") : bytesOf(given.text),
  loads: given.loads ?? given.loads_each?.[0],
}));

/** The game in progress when a file arrives. No case has its shape. */
const EARLIER = ["AABBCCDDEE"];

/**
 * @param {Player} player
 * @param {Case} expected
 * @param {string[] | null} earlier The board before the file came.
 */
async function assertOutcome(player, { name, loads, refused, warning }, earlier) {
  if ((refused ?? warning)?.includes("legend")) {
    // The game shows such a board, where a command advises a legend.
    await player.until(({ screen }) => screen === "board-preview");
    if (refused) return player.untilMessage(name, "odd");
    await player.press("play");
    await player.until(({ screen }) => screen !== "board-preview");
    warning = undefined;
  }
  if (refused) return assert.deepEqual((await player.untilMessage(name, ...refused)).board, earlier, name);
  const state = await player.until(({ board }) => board && board.join() !== earlier?.join());
  const { board, message, debug } = state;
  if (warning) await player.untilMessage(...warning);
  else if (state.screen === "play") assert.equal(message, null, name);
  if (loads.board) assert.deepEqual(pattern(board), pattern(loads.board), name);
  if (loads.tiles) assert.equal(tileCount(state), loads.tiles, name);
  if (loads.kinds) assert.equal(new Set(board.join("").replace(/[.#]/g, "")).size, loads.kinds, name);
  if (loads.shift) assert.equal(debug.shift, loads.shift, name);
  if (loads.time_limit === null) assert.equal(debug.time_left, null, name);
  if (loads.time_limit) assert.ok(debug.time_left > loads.time_limit / 2 && debug.time_left <= loads.time_limit, name);
}

/**
 * Opens every case over a game in progress.
 * @param {import("./harness/browser.js").Tab} tab
 * @param {(path: string) => Promise<unknown>} open
 */
async function openEach(tab, open) {
  for (const each of CASES) {
    await open(newFile(EARLIER));
    await tab.untilBoard(EARLIER);
    await open(newFile(each.bytes, each.name));
    await assertOutcome(tab, each, EARLIER);
  }
}

/** @param {import("./harness/browser.js").Tab} tab @param {string[]} files */
async function drop(tab, files) {
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await tab.devTools("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** Software rendering costs by the pixel, and these tests look at none. */
const SMALL = { viewport: { width: 560, height: 320 } };

browserTest("every file gives its outcome by URL", async (web) => {
  const tab = await web.open("", SMALL);
  for (const each of CASES) {
    await tab.page.goto(web.site.url + web.site.level(each.bytes, each.name));
    await assertOutcome(tab, each, null);
    if (each.loads?.name) assert.ok((await tab.announcement())?.includes(each.loads.name), each.name);
  }
});

browserTest("every file gives its outcome by the file input", async (web) => {
  const tab = await web.open("", SMALL);
  await openEach(tab, (path) => tab.page.setInputFiles("#level-file", path));
});

browserTest("every file gives its outcome when dropped", async (web) => {
  const tab = await web.open("", SMALL);
  await openEach(tab, (path) => drop(tab, [path]));
});

browserTest("a workbook of words starts from an address, and is shown first when it is chosen", async (web) => {
  const { base64, pairs } = recorded("words").find((each) => each.case === "a workbook");
  const bytes = Buffer.from(base64, "base64");
  const tab = await web.open(web.site.level(bytes, "unit.xlsx"), SMALL);
  assert.equal(tileCount(await tab.untilScreen("play")), pairs.length);
  await tab.page.setInputFiles("#level-file", newFile(bytes, "unit.xlsx"));
  assert.deepEqual((await tab.untilScreen("word-preview")).debug.pairs, pairs);
  await tab.press("play");
  await tab.until(({ board }) => board);
});

browserTest("Open level brings up the browser's file chooser", async (web) => {
  const tab = await web.open();
  const [chooser] = await Promise.all([tab.page.waitForEvent("filechooser"), tab.press("open")]);
  await chooser.setFiles(newFile(EARLIER));
  await tab.untilBoard(EARLIER);
});

browserTest("each way that a URL fails, and a bad seed, gets its own message", async (web) => {
  web.expected.push(/Failed to load resource/);
  const { context, open } = await web.profile(SMALL);
  await context.route("**/cut.json", (route) => route.abort());
  web.site.statuses.set("private.json", 403).set("broken.json", 500);
  for (const [name, ...words] of [
    ["absent.json", "not found", "404"],
    ["private.json", "refused", "403"],
    ["broken.json", "has a fault", "500"],
    ["cut.json", "could not be reached"],
  ]) {
    const { message } = await (await open(`?level=${name}`)).untilMessage(name, ...words);
    assert.doesNotMatch(String(message), /TypeError|fetch/i);
  }
  await (await open(`${web.site.level(EARLIER)}&seed=soon`)).untilMessage("seed", "soon");
});

browserTest("while a host hangs the game says that it is loading, and then gives up", async (web) => {
  web.site.statuses.set("slow.json", "silence");
  const tab = await web.open("?level=slow.json", SMALL);
  const { message } = await tab.untilMessage("Loading", "slow.json");
  assert.match(String((await tab.until((state) => state.message !== message)).message), /slow.json.*20 seconds/);
});

browserTest("files that are dropped together all arrive", async (web) => {
  const tab = await web.open("", SMALL);
  const files = [newFile(["AA"], "a.json"), newFile("BBCC", "b.txt"), newFile("D,D,E,E", "c.csv"), newFile("F\tF", "d.tsv")];
  await drop(tab, [...files, newFile(["AAA"], "odd.json")]);
  await tab.untilMessage("odd.json");
  const stored = await tab.page.evaluate(() => Object.values(localStorage).join());
  for (const name of "abcd") assert.ok(stored.includes(`"name":"${name}"`), name);
});

browserTest("a dropped folder is refused in plain words", async (web) => {
  const tab = await web.open("", SMALL);
  await drop(tab, [newFolder()]);
  await tab.untilMessage("folder-", "drop the files");
});

browserTest("markup in a name stays text", async (web) => {
  const name = '<img src="x" onerror="console.error(1)">';
  const tab = await web.play({ name, board: EARLIER });
  assert.ok((await tab.announcement())?.includes(name));
  assert.equal(await tab.page.locator("img").count(), 0);
});

desktopTest("every file gives its outcome as an argument", async (desktop) => {
  for (const each of CASES) {
    const game = await desktop.open([newFile(each.bytes, each.name)]);
    await assertOutcome(game, each, null);
    await game.kill();
  }
});

desktopTest("every file gives its outcome by the dialog, and Cancel names the other ways", async (desktop) => {
  const choice = newFile("");
  const zenity = newFile(`#!/bin/sh\ngrep . '${choice}'\n`, "zenity");
  chmodSync(zenity, 0o755);
  const game = await desktop.open([], { PATH: `${dirname(zenity)}:${process.env.PATH}` });
  await game.press("open");
  await game.untilMessage("drop", "command line");
  for (const each of CASES) {
    writeFileSync(choice, newFile(each.bytes, each.name));
    await game.press("open");
    await assertOutcome(game, each, null);
    if (each.loads) await game.press("pause", "leave");
    else if ((await game.state()).screen === "board-preview") await game.press("back");
  }
});

desktopTest("a missing file and an empty folder each get their own message", async (desktop) => {
  const missing = await desktop.open(["absent.json"]);
  await missing.untilMessage("absent.json", "cannot be read");
  await missing.kill();
  await (await desktop.open([newFolder()])).untilMessage("holds no level files");
});

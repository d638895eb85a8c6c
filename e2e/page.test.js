// What the page adds to the game: loading, scale, graphics, sound and the screen reader.

import assert from "node:assert/strict";

import { PHONE, Tab, browserTest } from "./harness/browser.js";
import { eventually } from "./harness/player.js";

const LEVEL = { rows: 4, cols: 6, seed: 1 };

browserTest("while the game loads, an indicator shows and state() is null", async (web) => {
  const { context } = await web.profile();
  const tab = new Tab(await context.newPage());
  /** @type {import("playwright-core").Route[]} */
  const held = [];
  await context.route("**/game-*", (route) => held.push(route));
  await tab.page.goto(web.site.url);
  const download = await eventually(() => held[0]);
  assert.ok(await tab.page.getByRole("progressbar").isVisible());
  assert.equal(await tab.page.evaluate("lianliankan.state()"), null);
  await download.continue();
  await tab.untilScreen("menu");
  assert.equal(await tab.page.getByRole("progressbar").count(), 0);
});

browserTest("a game file that arrives cut short is reported", async (web) => {
  web.expected.push(/not a WebAssembly file/);
  for (const [name, bytes] of web.site.files) if (name.startsWith("game-")) web.site.files.set(name, bytes.subarray(0, 99_999));
  const page = await (await web.profile()).context.newPage();
  await page.goto(web.site.url);
  await page.getByText("could not be loaded").waitFor();
});

browserTest(
  "with no WebGL the page says so plainly",
  async (web) => {
    const page = await (await web.profile()).context.newPage();
    await page.goto(web.site.url);
    await page.getByText("This game needs WebGL").waitFor();
    assert.ok(await page.getByRole("progressbar").isHidden());
  },
  "--disable-3d-apis",
);

browserTest("at a display scale of 1.25 the link is drawn through its cells", async (web) => {
  const scale = 1.25;
  const { context, open } = await web.profile({ deviceScaleFactor: scale });
  await context.clock.install();
  const tab = await open(web.site.level(["BB.......", ".........", "A.......A"]));
  await context.clock.pauseAt(Date.now() + 3_600_000);
  await tab.pick([2, 0], [2, 8]);
  await context.clock.runFor(150);
  const picture = await tab.picture();
  const [x, y] = (await tab.state()).centres[2][2].map((length) => length * scale);
  const offsets = Array.from({ length: 81 }, (_, index) => index - 40);
  const line = offsets.filter((offset) => picture.brightness(x, y + offset) > 170);
  assert.ok(line.length > 0 && Math.abs(line[0] + line[line.length - 1]) <= 3, `the line covers ${line}`);
});

browserTest("zooming keeps the picture sharp and the clicks true", async (web) => {
  const tab = await web.play(LEVEL);
  for (const zoom of [2, 0.5, 1.25]) {
    const metrics = { width: 1280 / zoom, height: 800 / zoom, deviceScaleFactor: zoom, mobile: false };
    await tab.devTools("Emulation.setDeviceMetricsOverride", metrics);
    await tab.page.waitForFunction(`devicePixelRatio === ${zoom} && innerWidth === ${metrics.width}`);
    await tab.page.waitForFunction("canvas.width === 1280 && canvas.height === 800");
    await tab.until(({ centres }) => Math.abs(centres[0][2][0] / metrics.width - 0.42) < 0.1);
    await tab.win();
    await tab.press("restart");
  }
});

browserTest("a phone can be turned in mid-game", async (web) => {
  const tab = await web.play(["AABBCC", "DDEEFF"], PHONE);
  await tab.pick([0, 0], [0, 1]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  await tab.until(({ centres }) => centres.flat().every(([, y]) => y < 390) && centres[0][5][0] > 390);
  await tab.untilBoard(["..BBCC", "DDEEFF"]);
  await tab.win();
});

for (const isRestored of [true, false]) {
  browserTest(`after a lost WebGL context, ${isRestored ? "" : "never "}restored, the game is where it was`, async (web) => {
    web.expected.push(/CONTEXT_LOST_WEBGL/);
    const tab = await web.play(["AABBCC", "DDEEFF"], { reducedMotion: "reduce" });
    await tab.pick([0, 0], [0, 1]);
    await tab.page.mouse.move(0, 0);
    const { board } = await tab.rest(1500);
    const before = await tab.picture();
    const reloaded = tab.page.waitForEvent("load");
    await tab.page.evaluate((isRestored) => {
      const loser = document.querySelector("canvas")?.getContext("webgl")?.getExtension("WEBGL_lose_context");
      loser?.loseContext();
      if (isRestored) setTimeout(() => loser?.restoreContext(), 300);
    }, isRestored);
    await reloaded;
    await tab.resume(board);
    await tab.page.mouse.move(0, 0);
    await eventually(async () => (await tab.picture()).differenceFrom(before), (share) => share < 0.01);
    await tab.win();
  });
}

browserTest("the live region tells the focused tile and each result", async (web) => {
  const tab = await web.play(["AABB"]);
  for (const [keys, words] of /** @type {const} */ ([
    [["ArrowRight"], /row 1, column 2/],
    [["Enter"], /Selected/],
    [["ArrowLeft", "Enter"], /Linked.* 2 tiles left/],
  ])) {
    for (const key of keys) await tab.key(key);
    assert.match(String(await tab.announcement()), words);
  }
  await tab.winByKeyboard();
  assert.match(String(await tab.announcement()), /Cleared/);
});

browserTest("effects reach Web Audio, unless muted", async (web) => {
  const tab = await web.play(["AABBCC"]);
  const peaks = await tab.page.evaluateHandle(() => {
    /** @type {number[]} */
    const peaks = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      peaks.push(this.buffer?.getChannelData(0).reduce((peak, sample) => Math.max(peak, sample)) ?? 0);
      start.call(this);
    };
    return peaks;
  });
  await tab.pick([0, 0], [0, 1]);
  const heard = await peaks.jsonValue();
  assert.ok(heard.length === 2 && heard.every((peak) => peak > 0.01 && peak <= 1), `peaks of ${heard}`);
  await tab.key("m");
  await tab.win();
  assert.deepEqual(await peaks.jsonValue(), heard);
});

browserTest("the theme follows the system's at once, and a button fills the screen", async (web) => {
  const { open } = await web.profile({ reducedMotion: "reduce" });
  const tab = await open("");
  await tab.press("settings");
  const corner = async () => (await tab.picture()).brightness(4, 400);
  await tab.untilScreen("settings");
  await eventually(corner, (brightness) => brightness < 100);
  await tab.page.emulateMedia({ colorScheme: "light" });
  await eventually(corner, (brightness) => brightness > 150);
  await tab.press("full-screen");
  await tab.page.waitForFunction("document.fullscreenElement");
});

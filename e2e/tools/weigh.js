// Prints the weights in docs/dev/performance.md. Name `window`, `page`, `combo` or `kshisen` for only those.

import { existsSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import { Web } from "../harness/browser.js";
import { Desktop } from "../harness/desktop.js";
import { BINARY, newFile, winningPoints } from "../harness/player.js";
import * as weight from "../harness/weight.js";
import { cpuShare, pauseBefore, spread, weighWindow } from "./weigh-window.js";

/** KShisen's usual board. */
const LEVEL = { rows: 8, cols: 18, kinds: 36, seed: 1, time_limit: 600 };
const KSHISEN = "/usr/games/kshisen";

/** @param {(level: object) => Promise<import("../harness/player.js").Player>} play */
async function drawing(play) {
  const game = await play(LEVEL);
  const frameRate = await weight.frameRateWithClock(game, 10);
  return {
    "frames a second, clock": frameRate.toFixed(1),
    "draw calls, 60×60": (await (await play(weight.LARGEST_BOARD)).rest(2000)).debug.draw_calls,
  };
}

/** From each press until the game has drawn, and until the browser shows it. @param {import("../harness/browser.js").Tab} tab */
async function clickTimes(tab) {
  const times = await tab.page.evaluateHandle(() => {
    const times = { drawn: /** @type {number[]} */ ([]), shown: /** @type {number[]} */ ([]) };
    // The game hears the press first, so this frame callback runs after its own.
    addEventListener("mousedown", (event) => requestAnimationFrame(() => times.drawn.push(performance.now() - event.timeStamp)));
    const record = (/** @type {PerformanceObserverEntryList} */ list) =>
      times.shown.push(...list.getEntriesByName("mousedown").map(({ duration }) => duration));
    new PerformanceObserver(record).observe(/** @type {PerformanceObserverInit} */ ({ type: "event", durationThreshold: 16 }));
    return times;
  });
  const [x, y] = (await tab.state()).centres[3][8];
  await tab.page.mouse.move(x, y);
  for (let click = 0; click < 30; click++) {
    await pauseBefore(click);
    await tab.page.mouse.down();
    await tab.page.mouse.up();
  }
  const { drawn, shown } = await times.jsonValue();
  // The browser reports no time under 16 ms.
  return { "click to drawn": spread(drawn), "click to pixels": spread(drawn.map((_, index) => shown[index] ?? 16)) };
}

/** The processor time of each frame and press, while a whole board is cleared in one combo. */
async function weighCombo() {
  const web = await Web.start();
  const tab = await web.play({ ...LEVEL, theme: "festival" });
  await sleep(3000);
  const points = winningPoints(await tab.state());
  await web.browser.startTracing(tab.page, { categories: ["devtools.timeline", "disabled-by-default-v8.wasm.detailed"] });
  for (const [x, y] of points.slice(0, -2)) {
    await tab.page.mouse.click(x, y);
    await sleep(150);
  }
  /** @type {{name: string, tid: number, ts: number, dur: number, tdur?: number, args: any}[]} */
  const events = JSON.parse(String(await web.browser.stopTracing())).traceEvents;
  await web.close();
  // Chromium compiles each function when it is first called, in the middle of a frame.
  const compiles = events.filter(({ name }) => /^wasm\.(CompileBaseline|AddCompiledCode|PublishCode)$/.test(name));
  /** @param {typeof events[0]} event */
  const milliseconds = ({ tdur }) => (tdur ?? 0) / 1000;
  /** @param {typeof events[0]} event */
  const ownMilliseconds = (event) =>
    compiles
      .filter(({ tid, ts }) => tid === event.tid && ts >= event.ts && ts < event.ts + event.dur)
      .reduce((rest, compile) => rest - milliseconds(compile), milliseconds(event));
  /** @param {typeof events} some */
  const figures = (some) => {
    const times = some.map(ownMilliseconds).toSorted((a, b) => a - b);
    const [median, most, worst] = [0.5, 0.99, 1].map((share) => times[Math.ceil(share * times.length) - 1].toFixed(1));
    const withCompiling = Math.max(...some.map(milliseconds)).toFixed(1);
    return `${median} ms, 99% within ${most}, worst ${worst} (${withCompiling} with compiling), of ${times.length}`;
  };
  return {
    frames: figures(events.filter(({ name }) => name === "FireAnimationFrame")),
    presses: figures(events.filter(({ name, args }) => name === "EventDispatch" && args.data.type === "mousedown")),
  };
}

/** @param {Web} web */
async function weighPage(web) {
  const firstBoard = weight.gzippedBytes(await weight.filesBeforeFirstBoard(web));
  const { locale } = weight.largestLanguage();
  const firstBoardAtMost = weight.gzippedBytes(await weight.filesBeforeFirstBoard(web, locale));
  /** @param {object} level */
  const play = async (level) => {
    await Promise.all(web.browser.contexts().map((context) => context.close()));
    return web.play(level);
  };
  const starts = [];
  for (let run = 0; run < 5; run++) {
    const tab = await play(LEVEL);
    await tab.until(({ debug }) => debug.frames > 0);
    starts.push(await tab.page.evaluate(() => performance.now()));
  }
  const figures = await drawing(play);
  const tab = await play(LEVEL);
  const session = await web.browser.newBrowserCDPSession();
  const cpuSeconds = async () =>
    (await session.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  const withClock = await cpuShare(cpuSeconds);
  const clicks = await clickTimes(tab);
  await tab.key("p");
  return {
    "CPU, still": await cpuShare(cpuSeconds),
    "CPU, clock": withClock,
    ...clicks,
    "first frame": spread(starts),
    memory: `${((await weight.pageMemory(tab)) / 2 ** 20).toFixed(1)} MiB`,
    ...figures,
    "gzipped bytes, site": weight.gzippedBytes(),
    "gzipped bytes, without parts": weight.gzippedBytes([...web.site.files.keys()].filter((name) => !weight.isPart(name))),
    "gzipped bytes, first board": firstBoard,
    [`gzipped bytes, first board in ${locale}`]: firstBoardAtMost,
  };
}

/** @type {Record<string, () => Promise<object>>} */
const SUBJECTS = {
  async window() {
    const figures = await weighWindow(BINARY, newFile(LEVEL));
    const desktop = await Desktop.start();
    return { ...figures, ...(await drawing((level) => desktop.play(level)).finally(() => desktop.close())) };
  },
  async page() {
    const web = await Web.start();
    return weighPage(web).finally(() => web.close());
  },
  combo: weighCombo,
  kshisen: async () => (existsSync(KSHISEN) ? weighWindow(KSHISEN) : { missing: "apt-get install kshisen" }),
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUBJECTS)) {
  console.log(name, await SUBJECTS[name]());
}

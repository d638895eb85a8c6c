// Makes the README's animation: a campaign level won with real clicks, on a clock that stops for
// each picture.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

import { Web } from "../harness/browser.js";
import { ROOT, newFolder, winningPoints } from "../harness/player.js";

const LEVEL = "levels/campaign/01-07-heart.json";
const OUTPUT = join(ROOT, "docs/images/play.gif");
const FRAME_MS = 60;

const web = await Web.start();
const { context, open } = await web.profile({ viewport: { width: 800, height: 540 } });
await context.clock.install();
const level = { ...JSON.parse(readFileSync(join(ROOT, LEVEL), "utf8")), theme: "orchard" };
const tab = await open(`${web.site.level(level)}&seed=3`);
await tab.until(({ debug }) => debug.scenery);
await context.clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 2000);

const folder = newFolder();
/** @type {string[]} */
const frames = [];

/** @param {number} count */
async function film(count) {
  for (let taken = 0; taken < count; taken++) {
    await context.clock.runFor(FRAME_MS);
    const path = join(folder, `${frames.length}.png`);
    await tab.page.screenshot({ path });
    frames.push(path);
  }
}

await context.clock.runFor(1000);
await film(8);
for (const [index, point] of winningPoints(await tab.state()).entries()) {
  await tab.click(point);
  // The first pairs go slowly enough to follow.
  await film((index % 2 ? 4 : 2) * (index < 8 ? 2 : 1));
}
await tab.untilScreen("won");
await film(36);
await web.close();

// One palette with no dithering keeps what is still from changing between frames.
const palette = join(folder, "palette.png");
const samples = frames.filter((_, index) => index % 12 === 0);
execFileSync("convert", [...samples, "-append", "+dither", "-colors", "255", "-unique-colors", palette]);
const steps = ["+dither", "-remap", palette, "-layers", "OptimizeFrame", "-layers", "OptimizeTransparency"];
execFileSync("convert", ["-delay", String(FRAME_MS / 10), "-loop", "0", ...frames, ...steps, OUTPUT]);
console.log(`Wrote ${OUTPUT}: ${frames.length} frames, ${statSync(OUTPUT).size} bytes`);

// Installing the site, playing it offline, and updating it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { chromium } from "playwright-core";

import { Tab, browserTest, launchOptions } from "./harness/browser.js";
import { eventually, newFile, newFolder } from "./harness/player.js";
import { Site, builtFiles } from "./harness/site.js";

/** The stamp in a file's name, or in the name of the worker's cache. */
const STAMP = /(?<=[-"])[0-9a-f]{8}(?=[."])/g;

/** The site as another build would leave it: every stamp differs, and the old files are gone. */
function nextRelease() {
  const restamp = (/** @type {string} */ text) => text.replace(STAMP, (stamp) => `next${stamp}`);
  return new Map(
    [...builtFiles()].map(([name, bytes]) => [
      restamp(name),
      name === restamp(name) ? Buffer.from(restamp(String(bytes))) : bytes,
    ]),
  );
}

/** @param {string[] | null} caches */
function releasesIn(caches) {
  return (caches ?? []).filter((name) => !name.startsWith("lianliankan-parts"));
}

/** Waits until the worker keeps one whole release and no other. @param {Tab} tab */
function untilKept(tab) {
  return eventually(
    () => tab.page.evaluate(async () => navigator.serviceWorker.controller && caches.keys()).then(releasesIn),
    (names) => names.length === 1,
  );
}

/** Checks that every file of the page is of one release, and that the game goes on. @param {Tab} tab */
async function assertResumesIn(tab, isNext = false) {
  const loaded = await tab.page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
  const code = loaded.filter((name) => /\.(js|wasm|bin|css)$/.test(name));
  assert.ok(code.length >= 6 && code.every((name) => name.includes("-next") === isNext), code.join(" "));
  await tab.press("continue");
  await tab.untilBoard(["..BB"]);
}

/** One visit, which leaves a game unfinished. @param {import("./harness/browser.js").Web} web */
async function visit(web) {
  const { context, open } = await web.profile();
  const tab = await open(web.site.level(["AABB"]));
  await tab.pick([0, 0], [0, 1]);
  await untilKept(tab);
  await tab.page.goto(web.site.url);
  await tab.state();
  await tab.page.close();
  return { context, open };
}

browserTest("after one visit the game plays offline", async (web) => {
  const { open } = await visit(web);
  web.site.isReachable = false;
  const tab = await open();
  await assertResumesIn(tab);
  await tab.win();
  await (await open("index.html?from=home-screen")).untilScreen("menu");
});

/** The names of the files in all of the page's caches. @param {Tab} tab */
function keptFiles(tab) {
  return tab.page.evaluate(async () => {
    const requests = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
    return requests.flat().map(({ url }) => String(url.split("/").pop()));
  });
}

browserTest("after the first board every world and language, and the licences, work offline", async (web) => {
  const { open } = await web.profile();
  const tab = await open();
  await untilKept(tab);
  const rest = [...web.site.files.keys()].filter((name) => /^(world-|language-.*bin|NOTICES)/.test(name));
  assert.deepEqual(rest.filter((name) => web.site.requests.includes(name)).length, 1, "only the title's world");
  await tab.press("campaign", "level-1");
  await eventually(() => keptFiles(tab), (kept) => rest.every((name) => kept.includes(name)));
  await tab.page.close();

  web.site.isReachable = false;
  const offline = await open("?lang=ru");
  assert.deepEqual([await offline.page.getAttribute("html", "lang"), (await offline.state()).message], ["ru", null]);
  await offline.page.setInputFiles("#level-file", newFile({ board: ["AABB"], theme: "palace" }));
  await offline.until(({ screen, debug }) => screen === "play" && debug.world === "palace" && debug.scenery);
  assert.match(await offline.page.evaluate(async () => (await fetch("NOTICES.txt")).text()), /Twemoji/);
});

browserTest("a stored level has its glyphs and emoji offline, though it was never shown", async (web) => {
  const options = { savesData: true, viewport: { width: 640, height: 400 }, reducedMotion: /** @type {const} */ ("reduce") };
  const pack = newFile({ levels: [["AA"], { name: "婷", board: ["🦩🦩莓莓", "🇳🇿🇳🇿👋🏽👋🏽"] }] });
  const secondLevel = async (/** @type {boolean} */ goesOffline) => {
    const tab = await web.open("", options);
    await untilKept(tab);
    await tab.page.setInputFiles("#level-file", pack);
    await tab.win();
    await eventually(() => tab.page.evaluate("partsToKeep.size === 0 && !isKeepingParts"));
    web.site.isReachable = !goesOffline;
    await tab.press("next");
    await tab.untilScreen("play");
    await tab.rest();
    return tab.picture();
  };
  const online = await secondLevel(false);
  assert.equal((await secondLevel(true)).differenceFrom(online), 0);
});

browserTest("a host that has lost the site does not take the game with it", async (web) => {
  const { open } = await visit(web);
  web.site.files.clear();
  web.expected.push(/404.*fetching the script/);
  await assertResumesIn(await open());
});

/**
 * A fetch during the handover restarts the old worker, and the new one then waits until that is idle.
 * Under a debugger Chromium never stops an idle worker, so the function returned does it instead.
 * @param {Tab} tab
 */
async function idleTimeout({ page }) {
  const session = await page.context().newCDPSession(page);
  /** @type {Map<string, string>} */
  const statuses = new Map();
  session.on("ServiceWorker.workerVersionUpdated", ({ versions }) => {
    for (const { versionId, status } of versions) statuses.set(versionId, status);
  });
  await session.send("ServiceWorker.enable");
  const withStatus = (/** @type {string} */ wanted) => [...statuses].find(([, status]) => status === wanted)?.[0];
  return async () => {
    const versionId = withStatus("activated");
    if (versionId && withStatus("installed")) await session.send("ServiceWorker.stopWorker", { versionId });
  };
}

browserTest("an update arrives whole and keeps the save, whatever the host's caching", async (web) => {
  web.site.cacheControl = "max-age=600";
  const { open } = await visit(web);
  web.site.files = nextRelease();
  const tab = await open();
  const stopOldWorker = await idleTimeout(tab);
  await assertResumesIn(tab, true);
  await eventually(
    () => stopOldWorker().then(() => tab.page.evaluate(() => caches.keys())).then(releasesIn),
    (names) => names.length === 1 && names[0].includes("next"),
  );
  web.site.isReachable = false;
  await assertResumesIn(await open(), true);
});

browserTest("half an update says so, and leaves the kept release whole", async (web) => {
  const { context, open } = await visit(web);
  web.site.files = new Map([...nextRelease()].filter(([name]) => !name.startsWith("game-")));
  web.expected.push(/404|addAll/);
  const page = await context.newPage();
  await page.goto(web.site.url);
  await page.getByText("could not be loaded").waitFor();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await eventually(() => page.evaluate(async () => !(await navigator.serviceWorker.ready).installing));
  web.site.isReachable = false;
  await assertResumesIn(await open());
});

test("Chromium finds the site installable", async (t) => {
  const site = await Site.start();
  t.after(() => site.close());
  // Nothing can be installed from a private window, which is what other tests use.
  const context = await chromium.launchPersistentContext(newFolder(), launchOptions());
  t.after(() => context.close());
  const tab = new Tab(await context.newPage());
  const obstacles = async (/** @type {string} */ address) => {
    await tab.page.goto(site.url + address);
    return (await tab.devTools("Page.getInstallabilityErrors")).installabilityErrors;
  };
  site.files.set("plain.html", Buffer.from("<title>No manifest</title>"));
  assert.notDeepEqual(await obstacles("plain.html"), []);
  assert.deepEqual(await obstacles(""), []);
});

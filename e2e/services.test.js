// What the page does for the game: sharing, keys, sound, lasting storage and the licences.
// Where only a phone or Safari has the real thing, a stand-in answers.

import assert from "node:assert/strict";

import { PHONE, browserTest } from "./harness/browser.js";
import { eventually } from "./harness/player.js";

const LEVEL = ["AABBCC"];

/**
 * Plays `LEVEL` in a page where `prepare` has run first.
 * @param {import("./harness/browser.js").Web} web
 * @param {() => void} prepare
 */
async function playAfter(web, prepare, options = {}) {
  const { context, open } = await web.profile(options);
  // A new tab is blank at first.
  await context.addInitScript(`if (location.host) (${prepare})()`);
  return open(web.site.level(LEVEL));
}

browserTest("a shared deal opens in a fresh profile", async (web) => {
  const tab = await web.play({ rows: 4, cols: 6 }, { permissions: ["clipboard-read", "clipboard-write"] });
  const { board } = await tab.state();
  await tab.press("pause", "share");
  await tab.untilMessage("copied");
  const friend = await web.open(await tab.page.evaluate(() => navigator.clipboard.readText()));
  await friend.untilBoard(board);
  await friend.win();
});

browserTest("where the clipboard is refused, Share shows the link and claims nothing", async (web) => {
  const tab = await playAfter(web, () => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"));
  });
  const address = tab.page.url();
  await tab.press("pause", "share");
  await tab.page.getByRole("dialog").waitFor();
  const link = await tab.page.inputValue("#answer");
  await tab.page.getByRole("button").click();
  const { message, screen } = await tab.state();
  assert.deepEqual([message, screen, tab.page.url()], [null, "paused", address]);
  await (await web.open(link)).untilBoard(LEVEL);
});

browserTest("on a phone Share opens the share sheet within the tap, and closing it copies nothing", async (web) => {
  const standIn = () => {
    navigator.clipboard.writeText = async () => console.error("copied");
    navigator.share = async (data) => {
      Object.assign(window, { shared: [window.event?.type, data?.url] });
      throw new DOMException("", "AbortError");
    };
  };
  const tab = await playAfter(web, standIn, PHONE);
  await tab.press("pause", "share");
  const [gesture, link] = /** @type {string[]} */ (await eventually(() => tab.page.evaluate("window.shared")));
  assert.equal(gesture, "touchend");
  assert.equal((await tab.state()).message, null);
  await (await web.open(link)).untilBoard(LEVEL);
});

browserTest("shortcuts follow the layout, or else the keys' places", async (web) => {
  const tab = await web.play(LEVEL);
  const [ctrl, alt] = [2, 1];
  /** @param {string} key @param {string} code */
  const undoes = async (key, code, modifiers = 0) => {
    if ((await tab.state()).board[0] === LEVEL[0]) await tab.pick([0, 0], [0, 1]);
    await tab.untilBoard(["..BBCC"]);
    await tab.devTools("Input.dispatchKeyEvent", { type: "rawKeyDown", key, code, modifiers });
    return (await tab.state()).board[0] === LEVEL[0];
  };
  assert.ok(await undoes("z", "KeyY", ctrl), "QWERTZ");
  assert.ok(await undoes("z", "KeyW", ctrl), "AZERTY");
  assert.ok(await undoes("я", "KeyZ", ctrl), "Russian, with Ctrl");
  assert.ok(await undoes("г", "KeyU"), "Russian");
  assert.ok(await undoes("Process", "KeyU"), "an input method");
  assert.ok(!(await undoes("w", "KeyZ", ctrl)), "AZERTY's Ctrl+W");
  assert.ok(!(await undoes("u", "KeyU", alt)), "a menu's key");
});

browserTest("Tab goes through every control and then out, either way", async (web) => {
  const tab = await web.open();
  await tab.page.evaluate(() => {
    const button = (/** @type {string} */ id) => Object.assign(document.createElement("button"), { id });
    document.body.prepend(button("before"));
    document.body.append(button("after"));
  });
  const buttons = Object.keys((await tab.state()).buttons);
  /** @param {string} key @param {string} exit */
  const walk = async (key, exit) => {
    const seen = new Set();
    for (let presses = 0; presses < 2 * buttons.length; presses++) {
      await tab.key(key);
      if ((await tab.page.evaluate("document.activeElement.id")) === exit) return [...seen].sort();
      seen.add((await tab.state()).debug.focus);
    }
    assert.fail(`${key} never left`);
  };
  await walk("Tab", "after");
  assert.deepEqual(await walk("Shift+Tab", "before"), buttons);
  assert.deepEqual(await walk("Tab", "after"), buttons);
});

browserTest("sound starts as a finger lifts, and returns after an interruption", async (web) => {
  // Safari's rule: only the end of a touch may start a context.
  const standIn = () => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        Object.assign(window, { context: this });
        super.suspend();
      }
      get state() {
        return "isAllowed" in this ? super.state : "interrupted";
      }
      async resume() {
        if (window.event?.type === "touchend") await Object.assign(this, { isAllowed: true }) && super.resume();
      }
    };
  };
  const tab = await playAfter(web, standIn, PHONE);
  for (const col of [0, 1]) {
    await tab.pick([0, col]);
    await tab.page.waitForFunction("context.state === 'running'");
    await tab.page.evaluate("delete context.isAllowed, context.suspend()");
  }
});

browserTest("the page asks once for lasting storage, when there is something to keep", async (web) => {
  const tab = await playAfter(web, () => {
    let requests = 0;
    navigator.storage.persist = async () => Boolean(Object.assign(window, { requests: ++requests }));
  });
  await tab.win();
  assert.equal(await tab.page.evaluate("window.requests"), 1);
});

browserTest("the game is told that Safari may clear its storage, unless that is lasting", async (web) => {
  const tab = await playAfter(web, () => {
    if (sessionStorage.isSafari) Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
    navigator.storage.persisted = async () => Boolean(sessionStorage.isLasting);
  });
  for (const [change, mayEvict] of [["isChromium", false], ["isSafari", true], ["isLasting", false]]) {
    await tab.page.evaluate(`sessionStorage.${change} = 1`);
    await tab.page.reload();
    await tab.state();
    assert.equal(await tab.page.evaluate("services.system().may_evict"), mayEvict, String(change));
  }
});

browserTest("to save data the licences are fetched only when asked for, and again after a failure", async (web) => {
  web.expected.push(/status of 503/);
  const tab = await web.open("", { savesData: true });
  await eventually(() => tab.page.evaluate("navigator.serviceWorker.controller !== null"));
  assert.ok(!web.site.requests.includes("NOTICES.txt"));
  web.site.statuses.set("NOTICES.txt", 503);
  await tab.press("help", "licences");
  await eventually(() => tab.announcement(), (text) => text.includes("could not be loaded"));
  web.site.statuses.clear();
  await tab.press("back", "licences", "licence-1");
  assert.match(String(await tab.announcement()), /Twitter, Inc/);
});

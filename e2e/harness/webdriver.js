// The game in Firefox and in WebKitGTK, each in a window of its own, through WebDriver.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";

import { Desktop } from "./desktop.js";
import { PATIENCE_MS, PagePlayer, eventually } from "./player.js";
import { Site } from "./site.js";

const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    capabilities: {
      "moz:firefoxOptions": {
        binary: process.env.FIREFOX ?? "/usr/lib/firefox-esr/firefox-esr",
        // With no DNS it cannot call home. The site is served by number.
        prefs: { "network.dns.disabled": true, "webgl.force-enabled": true },
      },
    },
  },
  WebKitGTK: { driver: "WebKitWebDriver", capabilities: {} },
};

/** @type {Record<string, string>} WebDriver's characters for named keys. */
const KEYS = { Control: "\ue009", Enter: "\ue007", Escape: "\ue00c" };

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
  await once(server.close(), "close");
  return port;
}

/**
 * An alert on the page makes the next command fail.
 * @param {string} url
 * @param {object} [body]
 * @returns {Promise<any>}
 */
async function request(url, body, method = body ? "POST" : "GET") {
  const headers = { "Content-Type": "application/json" };
  const signal = AbortSignal.timeout(2 * PATIENCE_MS);
  const response = await fetch(url, { method, headers, body: JSON.stringify(body), signal }).catch((error) =>
    assert.fail(`${url}: ${error.message}`),
  );
  const { value } = await response.json();
  assert.ok(response.ok, `${url}: ${JSON.stringify(value)}`);
  return value;
}

export class DrivenTab extends PagePlayer {
  /** @param {string} session Its URL. */
  constructor(session) {
    super({
      state: () => this.evaluate("window.lianliankan?.state() ?? null"),
      click: ([x, y]) =>
        this.#perform("pointer", [
          { type: "pointerMove", x: Math.round(x), y: Math.round(y), duration: 0 },
          { type: "pointerDown", button: 0 },
          { type: "pointerUp", button: 0 },
        ]),
      key: (chord) => {
        const keys = chord.split("+").map((name) => KEYS[name] ?? name);
        const downs = keys.map((value) => ({ type: "keyDown", value }));
        return this.#perform("key", [...downs, ...keys.toReversed().map((value) => ({ type: "keyUp", value }))]);
      },
    }, (expression) => this.command("execute/sync", { script: `return ${expression}`, args: [] }));
    this.session = session;
  }

  /** @param {string} name @param {object} body */
  command(name, body = {}) {
    return request(`${this.session}/${name}`, body);
  }

  /** @param {string} type @param {object[]} actions */
  #perform(type, actions) {
    return this.command("actions", { actions: [{ type, id: type, actions }] });
  }

  /** @param {string} path */
  async chooseFile(path) {
    const [input] = Object.values(await this.command("element", { using: "css selector", value: "#level-file" }));
    await this.command(`element/${input}/value`, { text: path });
  }
}

/**
 * Opens a browser, which closes when the test ends.
 * @param {string} browser A key of `BROWSERS`.
 * @param {import("node:test").TestContext} context
 */
export async function driveBrowser(browser, context) {
  const { driver, capabilities } = BROWSERS[/** @type {keyof typeof BROWSERS} */ (browser)];
  const [desktop, port] = [await Desktop.start(), await freePort()];
  let session = "";
  context.after(async () => {
    if (session) await request(session, undefined, "DELETE").catch(() => {});
    await desktop.close();
  });
  desktop.spawn(driver, [`--port=${port}`]);
  const server = `http://127.0.0.1:${port}`;
  await eventually(() => request(`${server}/status`).catch(() => null));
  const { sessionId } = await request(`${server}/session`, { capabilities: { alwaysMatch: capabilities } });
  session = `${server}/session/${sessionId}`;
  return new DrivenTab(session);
}

/**
 * Makes one test for each browser.
 * @param {string} name
 * @param {(tab: DrivenTab, site: Site) => Promise<void>} body
 */
export function otherBrowsersTest(name, body) {
  for (const browser of Object.keys(BROWSERS)) {
    test(`${browser}: ${name}`, async (context) => {
      const site = await Site.start();
      context.after(() => site.close());
      await body(await driveBrowser(browser, context), site);
    });
  }
}

// The game in Chromium.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "playwright-core";

import { Picture } from "./picture.js";
import { PATIENCE_MS, PagePlayer, eventually } from "./player.js";
import { Site } from "./site.js";

/** @typedef {import("playwright-core").BrowserContextOptions & {savesData?: boolean}} Options */

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };

/** @param {string[]} flags */
export function launchOptions(...flags) {
  return {
    executablePath: process.env.CHROMIUM ?? String(execFileSync("which", ["chromium"])).trim(),
    args: [
      ...["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic", "--no-first-run"],
      ...["--disable-background-networking", "--disable-component-update", "--disable-sync", ...flags],
    ],
  };
}

/** @param {Error} error */
function nullIfReloading(error) {
  if (error.message.includes("Execution context was destroyed")) return null;
  throw error;
}

export class Tab extends PagePlayer {
  /** @type {import("playwright-core").CDPSession | undefined} */
  #session;

  /** @param {import("playwright-core").Page} page */
  constructor(page, hasTouch = false) {
    super({
      // A page that is reloading has no state.
      state: () => page.evaluate("window.lianliankan?.state() ?? null").catch(nullIfReloading),
      click: ([x, y]) => (hasTouch ? page.touchscreen.tap(x, y) : page.mouse.click(x, y)),
      key: (name) => page.keyboard.press(name),
    }, (expression) => page.evaluate(expression));
    this.page = page;
  }

  /** @param {import("./player.js").Pair[]} points Clicked within one frame, which no real mouse can be made to do. */
  clickAll(points) {
    return this.page.locator("canvas").evaluate((canvas, points) => {
      for (const [clientX, clientY] of points) {
        for (const type of ["mousedown", "mouseup"]) {
          canvas.dispatchEvent(new MouseEvent(type, { clientX, clientY, bubbles: true }));
        }
      }
    }, points);
  }

  /** Turns the wheel until a button shows. @param {string} id */
  async scrollTo(id) {
    await eventually(async () => (await this.state()).buttons[id] ?? (await this.page.mouse.wheel(0, 200)));
    await this.rest(300);
  }

  async picture() {
    return new Picture(await this.page.screenshot());
  }

  /** What a screen reader was last told. */
  announcement() {
    return this.page.locator("[aria-live]").textContent();
  }

  /** Sends a command of Chromium's DevTools protocol. @returns {Promise<any>} */
  async devTools(/** @type {any} */ method, parameters = {}) {
    this.#session ??= await this.page.context().newCDPSession(this.page);
    return this.#session.send(method, parameters);
  }
}

/** A browser and the site, with a record of everything that a clean page would not do. */
export class Web {
  /** @type {string[]} */
  complaints = [];
  /** @type {RegExp[]} The complaints that a test brings about on purpose. */
  expected = [];

  /**
   * @param {import("playwright-core").Browser} browser
   * @param {Site} site
   */
  constructor(browser, site) {
    this.browser = browser;
    this.site = site;
  }

  /** @param {string[]} flags */
  static async start(...flags) {
    return new Web(await chromium.launch(launchOptions(...flags)), await Site.start());
  }

  /**
   * A fresh profile.
   * @param {Options} options
   */
  async profile({ savesData, ...options } = {}) {
    const context = await this.browser.newContext({ viewport: { width: 1280, height: 800 }, locale: "en-US", colorScheme: "dark", ...options });
    context.setDefaultTimeout(PATIENCE_MS);
    if (savesData) await context.addInitScript("Object.defineProperty(navigator.connection, 'saveData', { value: true })");
    context.on("weberror", (error) => this.complaints.push(String(error.error().stack)));
    context.on("console", (message) => {
      if (["warning", "error"].includes(message.type())) this.complaints.push(message.text());
    });
    context.on("request", (request) => {
      const { origin } = new URL(request.url());
      if (origin !== new URL(this.site.url).origin) this.complaints.push(`asked another host: ${request.url()}`);
    });
    const open = async (address = "") => {
      const tab = new Tab(await context.newPage(), options.hasTouch);
      await tab.page.goto(new URL(address, this.site.url).href);
      await tab.until(({ screen, message }) => !address.includes("level=") || screen !== "menu" || message);
      return tab;
    };
    return { context, open };
  }

  /**
   * Opens the game in a fresh profile, and waits until it is up.
   * @param {string} address Relative to the site.
   * @param {Options} options
   */
  async open(address = "", options = {}) {
    return (await this.profile(options)).open(address);
  }

  /**
   * @param {string | Buffer | object} level
   * @param {Options} options
   */
  play(level, options = {}) {
    return this.open(this.site.level(level), options);
  }

  async close() {
    await this.browser.close();
    this.site.close();
    const unexpected = this.complaints.filter((text) => !this.expected.some((pattern) => pattern.test(text)));
    assert.deepEqual(unexpected, [], "the console is not clean");
  }
}

/**
 * A test that also fails on any console warning or error, and on any request to another host.
 * @param {string} name
 * @param {(web: Web) => Promise<void>} body
 * @param {string[]} flags For Chromium.
 */
export function browserTest(name, body, ...flags) {
  test(name, async (context) => {
    const web = await Web.start(...flags);
    context.after(() => web.close());
    await body(web);
  });
}

// Older browsers, and the web views of chat apps. Chromium stands in for them, less what they lack.

import assert from "node:assert/strict";

import { PHONE, browserTest } from "./harness/browser.js";
import { eventually } from "./harness/player.js";

/** @typedef {import("./harness/browser.js").Web} Web */

/** @param {Web} web @param {string} script Run before the page's own. */
async function profileWith(web, script, options = {}) {
  const profile = await web.profile(options);
  await profile.context.addInitScript(`if (location.host) { ${script} }`);
  return profile;
}

/** @param {Web} web */
async function failureShown(web, script = "", options = {}) {
  const page = await (await profileWith(web, script, options)).context.newPage();
  await page.goto(web.site.url);
  const text = await eventually(() => page.textContent("#failure"));
  assert.ok((await page.isVisible("#failure")) && !(await page.isVisible("#loading")));
  return text;
}

browserTest("without what iOS 15.1 lacks, an address's level plays and a text can be typed", async (web) => {
  const lacks = ["AbortSignal.timeout", "HTMLDialogElement.prototype.showModal", "Array.prototype.at", "Object.hasOwn"];
  const { open } = await profileWith(web, [...lacks, "window.structuredClone"].map((name) => `delete ${name};`).join(""));
  const tab = await open(web.site.level(["AABB"]));
  await tab.win();
  tab.page.on("dialog", (dialog) => dialog.accept("Mei"));
  await tab.press("share", "name");
  await eventually(() => tab.page.evaluate("localStorage['lianliankan/settings']?.includes('Mei')"));
});

browserTest("a browser that is too old says so, and a bad download says something else", async (web) => {
  // A syntax error has no stack, and so no text here.
  web.expected.push(/^$|CompileError|not a WebAssembly|404|is not defined/);
  assert.match(await failureShown(web, "delete window.WebAssembly"), /too old/);
  const refuse = "WebAssembly.instantiate = () => Promise.reject(new WebAssembly.CompileError('CompileError'))";
  assert.match(await failureShown(web, refuse), /too old/);

  const named = (/** @type {string} */ start) => String([...web.site.files.keys()].find((name) => name.startsWith(start)));
  web.site.files.set(named("unpack-"), Buffer.from("<html>Sign in to this network</html>"));
  assert.match(await failureShown(web), /Check the connection/);
  web.site.files.set(named("services-"), Buffer.from("syntax ?!= unknown"));
  assert.match(await failureShown(web, "", { locale: "de-DE" }), /zu alt/);
  web.site.files.delete(named("services-"));
  assert.match(await failureShown(web), /Check the connection/);
});

browserTest("on a phone Export opens the share sheet within the tap, and claims no save", async (web) => {
  const sheet = `navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = [window.event?.type, await files[0].text()]);`;
  const tab = await (await profileWith(web, sheet, PHONE)).open(web.site.level(["AABB"]));
  tab.page.on("download", () => web.complaints.push("it was downloaded too"));
  await tab.pick([0, 0], [0, 1]);
  await tab.press("pause", "settings");
  await tab.scrollTo("export");
  await tab.press("export");
  const [gesture, text] = /** @type {string[]} */ (await eventually(() => tab.page.evaluate("window.shared")));
  assert.deepEqual([gesture, JSON.parse(text).format, (await tab.state()).message], ["touchend", "backup", null]);
});

browserTest("a web view that drops downloads is not said to have saved, and is told what to do", async (web) => {
  const { open } = await profileWith(web, "delete Navigator.prototype.share; HTMLAnchorElement.prototype.click = () => {};", PHONE);
  const tab = await open(web.site.level(["AABB"]));
  await tab.press("pause", "settings");
  await tab.scrollTo("export");
  await tab.press("export");
  assert.doesNotMatch(String((await tab.untilMessage("open this page in a browser")).message), /saved/i);
});

browserTest("a daily's result keeps its lines when it is copied by hand", async (web) => {
  const { open } = await profileWith(web, "delete Navigator.prototype.clipboard", { viewport: { width: 900, height: 700 } });
  const tab = await open();
  await tab.press("daily", "start");
  await tab.win();
  await tab.press("share");
  const lines = (await tab.page.locator("dialog[open] textarea").inputValue()).split("\n");
  assert.ok(lines.length > 1 && lines.at(-1)?.startsWith(`${web.site.url}#llk`), String(lines));
});

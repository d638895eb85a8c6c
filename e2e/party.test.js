// The party pack, made as a release makes it and unpacked outside the checkout. A script stands in for
// the system's way of opening a browser, and notes the address that it is given.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";

import { Web } from "./harness/browser.js";
import { end } from "./harness/desktop.js";
import { ROOT, eventually, newFolder } from "./harness/player.js";
import { WINDOWS_BUILD, WINE, startWine, windowsPath } from "./harness/wine.js";

const SERVER = resolve(ROOT, process.env.LIANLIANKAN_SERVER ?? "target/debug/lianliankan-server");
const DIST = resolve(ROOT, process.env.LIANLIANKAN_DIST ?? "dist");
const SMALL = { viewport: { width: 900, height: 700 }, reducedMotion: /** @type {const} */ ("reduce") };

/** Returns the pack's folder. @param {string} system @param {string} server */
function packAndUnpack(system, server) {
  const archive = String(execFileSync(join(ROOT, ".ci/pack-party"), [system, server, DIST, newFolder()])).trim();
  const cwd = join(newFolder(), "My Downloads");
  mkdirSync(cwd);
  if (archive.endsWith(".zip")) execFileSync("unzip", ["-q", archive], { cwd });
  else execFileSync("tar", ["-xf", archive], { cwd });
  return join(cwd, `lianliankan-party-${system}`);
}

function standInOpener() {
  const folder = newFolder();
  const note = join(folder, "opened");
  writeFileSync(join(folder, "xdg-open"), `#!/bin/sh\necho "$1" > "${note}"\n`, { mode: 0o755 });
  return {
    PATH: `${folder}:${process.env.PATH}`,
    address: () => eventually(() => existsSync(note) && readFileSync(note, "utf8").trim()).then(String),
  };
}

/** @param {import("node:test").TestContext} context @param {string} address That the host's browser was given. */
async function race(context, address) {
  const own = Object.values(networkInterfaces()).flatMap((each) => each ?? []).filter(({ family }) => family === "IPv4");
  const onNetwork = own.filter(({ internal }) => !internal);
  // A link to loopback would be of no use to a guest.
  assert.ok((onNetwork.length > 0 ? onNetwork : own).some((each) => each.address === new URL(address).hostname), address);
  const web = await Web.start("--no-proxy-server");
  context.after(() => web.close());
  web.site.url = new URL("/", address).href;
  const host = await web.open(address, SMALL);
  await host.untilScreen("lobby");
  const guest = await web.open(address, SMALL);
  await host.until(({ race }) => race?.players.length === 2);
  await host.press("size-8x6", "start");
  await guest.untilScreen("play");
  // The server may be stopped before the browser.
  web.expected.push(/WebSocket connection/);
}

test("on Linux the launcher opens the host's room, and the server alone stays on loopback", async (context) => {
  const [pack, opener] = [packAndUnpack("linux-x86_64", SERVER), standInOpener()];
  const start = (/** @type {string} */ name) => {
    const options = { cwd: newFolder(), env: { PATH: opener.PATH } };
    const child = spawn(join(pack, name), ["--port", "0", "--log", "warn"], { ...options, stdio: ["ignore", "pipe", "inherit"] });
    context.after(() => end(child));
    return child;
  };
  assert.match(String(await once(start("lianliankan-server").stdout, "data")), /^Serving http:\/\/127\.0\.0\.1:\d+\/\n$/);
  start("start-party.sh");
  await race(context, await opener.address());
});

test("on Windows the launcher opens the host's room", async (context) => {
  const [pack, opener] = [packAndUnpack("windows-x86_64", join(WINDOWS_BUILD, "lianliankan-server.exe")), standInOpener()];
  copyFileSync(join(WINDOWS_BUILD, "bcryptprimitives.dll"), join(pack, "bcryptprimitives.dll"));
  const wine = await startWine(context);
  wine.spawn(WINE, ["cmd", "/c", windowsPath(join(pack, "start-party.bat")), "--port", "0"], { PATH: opener.PATH });
  await race(context, await opener.address());
});

// The Windows programs that `.ci/build-windows` makes, run by Wine on an X server of their own.

import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import { join, resolve } from "node:path";

import { Desktop } from "./desktop.js";
import { ROOT } from "./player.js";

export const WINE = process.env.WINE ?? "/usr/lib/wine/wine64";
export const WINDOWS_BUILD = resolve(ROOT, process.env.LIANLIANKAN_WINDOWS ?? "target/cross/x86_64-pc-windows-gnu/xtask");

/** @param {string} path */
export function windowsPath(path) {
  return `Z:${path.replaceAll("/", "\\")}`;
}

/**
 * A desktop whose game is the Windows one, with a new Windows user.
 * @param {import("node:test").TestContext} context
 */
export async function startWine(context) {
  const desktop = await Desktop.start();
  const prefix = join(desktop.home, "wine");
  // Wine would otherwise offer to download its .NET and its browser engine.
  Object.assign(desktop.env, { WINEPREFIX: prefix, WINEDEBUG: "-all", WINEDLLOVERRIDES: "mscoree=;mshtml=" });
  // Wine reads its arguments and the names of files in this encoding.
  Object.assign(desktop.env, { LC_ALL: "C.UTF-8" });
  desktop.command = [WINE, join(WINDOWS_BUILD, "lianliankan.exe")];
  context.after(async () => {
    // It ends only the programs of this prefix.
    await desktop.run("wineserver", "--kill").catch(() => {});
    await desktop.close();
  });
  mkdirSync(prefix);
  // Or Wine would start afresh for each program.
  execFileSync("wineserver", ["--persistent"], { env: desktop.env, stdio: "ignore" });
  execFileSync(WINE, ["wineboot", "--init"], { env: desktop.env, stdio: "ignore" });
  return desktop;
}

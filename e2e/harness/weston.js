// A Wayland desktop, in a window of an X server's. xdotool is then its keyboard and mouse.

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

import { GameWindow, sizeIn } from "./desktop.js";
import { eventually, newFolder } from "./player.js";

export const WESTON_SIZE = [1500, 950];

/** @param {import("./desktop.js").Desktop} desktop */
export async function startWeston(desktop) {
  const runtime = newFolder();
  const log = join(runtime, "log");
  const [width, height] = WESTON_SIZE;
  const options = ["--backend=x11-backend.so", "--use-pixman", "--xwayland", "--no-config", "--socket=wayland"];
  const args = [...options, `--width=${width}`, `--height=${height}`, `--log=${log}`];
  // It and XWayland chatter, and only the game must keep quiet.
  desktop.spawn("weston", args, { XDG_RUNTIME_DIR: runtime }).stderr.removeAllListeners("data").resume();
  const said = () => (existsSync(log) ? readFileSync(log, "utf8") : "");
  const [, display] = await eventually(() => /xserver listening on display (:\d+)/.exec(said()));
  const wayland = [`XDG_RUNTIME_DIR=${runtime}`, "WAYLAND_DISPLAY=wayland"];
  /** @param {string[]} args */
  const innerXdotool = (...args) => desktop.run("env", `DISPLAY=${display}`, "xdotool", ...args);

  return {
    /** Copies as a Wayland program does. @param {string} text */
    copy: (text) => desktop.spawn("env", [...wayland, "wl-copy", "--foreground", "--", text]),
    /** Pastes as a Wayland program does, or gives nothing. */
    paste: () => desktop.run("env", ...wayland, "wl-paste", "--no-newline").catch(() => ""),

    /** Starts the game under XWayland, and waits until it has the focus. @param {string[]} args */
    async open(...args) {
      const game = new GameWindow(desktop, args, { DISPLAY: display, XDG_RUNTIME_DIR: runtime, WAYLAND_DISPLAY: "wayland" });
      await game.state();
      await desktop.xdotool("mousemove", width / 2, height / 2);
      game.id = await innerXdotool("search", "--sync", "--limit", "1", "--name", "^Lianliankan$");
      await this.untilFocused(game);
      return game;
    },

    /** @param {GameWindow} game */
    untilFocused: (game) => eventually(() => innerXdotool("getwindowfocus", "-f").catch(() => ""), (id) => id === game.id),

    /** @param {GameWindow} game */
    sizeOf: async (game) => sizeIn(await innerXdotool("getwindowgeometry", game.id)),
  };
}

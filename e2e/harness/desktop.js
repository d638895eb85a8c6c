// The game in a window, on an X server of its own.

import assert from "node:assert/strict";
import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";

import { BINARY, Player, eventually, newFile, newFolder } from "./player.js";

/** @typedef {import("node:child_process").ChildProcess} Process */

/** @param {Process} child @param {NodeJS.Signals} signal */
export async function end(child, signal = "SIGKILL") {
  if (child.kill(signal)) await once(child, "exit");
}

/** The width and height in what `xdotool getwindowgeometry` prints. @param {string} geometry */
export function sizeIn(geometry) {
  return (/Geometry: (\d+)x(\d+)/.exec(geometry) ?? []).slice(1).map(Number);
}

export class GameWindow extends Player {
  /** @param {Desktop} desktop @param {string[]} args @param {NodeJS.ProcessEnv} env */
  constructor(desktop, args, env) {
    const stateFile = join(newFolder(), "state.json");
    const [program, ...first] = desktop.command;
    const child = desktop.spawn(program, [...first, ...args], { LIANLIANKAN_STATE_FILE: stateFile, ...env });
    super({
      async state() {
        assert.equal(child.exitCode, null, `the game has quit: ${desktop.errors}`);
        return existsSync(stateFile) ? JSON.parse(readFileSync(stateFile, "utf8")) : null;
      },
      click: (at) => this.clickAll([at]),
      key: (name) => desktop.xdotool("key", name.replace("Arrow", "").replace("Enter", "Return")),
    });
    this.desktop = desktop;
    this.child = child;
    this.id = "";
  }

  /** @param {import("./player.js").Pair[]} points Clicked with no pause between them. */
  clickAll(points) {
    const click = (/** @type {number[]} */ at) => ["mousemove", ...at.map(Math.round), "mousedown", 1, "mouseup", 1];
    return this.desktop.xdotool(...points.flatMap(click));
  }

  /** Tabs to a button and presses it. @param {string} id */
  async pressByKeyboard(id) {
    for (let { focus } = (await this.state()).debug; focus !== id; ) {
      await this.key("Tab");
      ({ focus } = (await this.until(({ debug }) => debug.focus !== focus)).debug);
    }
    await this.key("Enter");
  }

  async size() {
    return sizeIn(await this.desktop.xdotool("getwindowgeometry", this.id));
  }

  kill() {
    return end(this.child);
  }
}

export class Desktop {
  /** @type {Process[]} */
  children = [];
  /** @type {GameWindow[]} */
  games = [];
  /** What the programs have written to standard error. */
  errors = "";
  home = newFolder();
  /** What starts the game. */
  command = [BINARY];
  /** The game's data folder. */
  saves = join(this.home, ".local/share/lianliankan");

  /** @param {Process} server @param {string} display */
  constructor(server, display) {
    this.server = server;
    // Nothing else is passed on, so the game meets neither the user's saves nor their session.
    const noBus = `unix:path=${join(this.home, "no-bus")}`;
    this.env = { PATH: process.env.PATH, HOME: this.home, DISPLAY: display, DBUS_SESSION_BUS_ADDRESS: noBus };
  }

  /** @param {string[]} options For Xvfb. */
  static async start(...options) {
    const args = ["-displayfd", "1", "-screen", "0", "1700x1100x24", "-nolisten", "tcp", "-noreset", ...options];
    const server = spawn("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] });
    const [number] = await once(server.stdout, "data");
    return new Desktop(server, `:${String(number).trim()}`);
  }

  /** Runs a program from an empty folder. @param {string} program @param {string[]} args */
  spawn(program, args, env = {}) {
    const child = spawn(program, args, { cwd: newFolder(), env: { ...this.env, ...env }, stdio: ["ignore", "ignore", "pipe"] });
    child.stderr.on("data", (text) => (this.errors += text));
    this.children.push(child);
    return child;
  }

  /** @param {string} program @param {(string | number)[]} args */
  async run(program, ...args) {
    return (await promisify(execFile)(program, args.map(String), { env: this.env })).stdout.trim();
  }

  /** @param {(string | number)[]} args */
  xdotool(...args) {
    return this.run("xdotool", ...args);
  }

  /** For windows that open from now on. @param {number} scale */
  setDensity(scale) {
    return this.run("xprop", "-root", "-f", "RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", `Xft.dpi: ${96 * scale}`);
  }

  /** Copies as another program does. @param {string} text */
  async copy(text) {
    const owner = this.spawn("xclip", ["-selection", "clipboard", "-quiet", newFile(text)]);
    owner.stderr.removeAllListeners("data").resume();
    const paste = () => this.run("xclip", "-selection", "clipboard", "-out").catch(() => "");
    await eventually(paste, (pasted) => pasted === text);
  }

  /**
   * Starts the game, and waits until it has drawn and has the focus.
   * @param {string[]} args
   * @param {NodeJS.ProcessEnv} env
   */
  async open(args = [], env = {}) {
    const game = new GameWindow(this, args, env);
    await game.state();
    const windows = (await this.xdotool("search", "--sync", "--name", "^Lianliankan$")).split("\n");
    const inUse = this.games.filter(({ child }) => child.signalCode === null && child.exitCode === null).map(({ id }) => id);
    game.id = String(windows.find((id) => !inUse.includes(id)));
    this.games.push(game);
    await this.xdotool("windowmove", game.id, 0, 0, "windowfocus", "--sync", game.id);
    return game;
  }

  /** @param {string | Buffer | object} level */
  play(level) {
    return this.open([newFile(level)]);
  }

  async close() {
    await Promise.all(this.children.map((child) => end(child)));
    await end(this.server, "SIGTERM");
  }
}

/**
 * A test that also fails if the game writes to standard error.
 * @param {string} name
 * @param {(desktop: Desktop) => Promise<void>} body
 * @param {string[]} options For Xvfb.
 */
export function desktopTest(name, body, options = []) {
  test(name, async (context) => {
    const desktop = await Desktop.start(...options);
    context.after(() => desktop.close());
    await body(desktop);
    assert.equal(desktop.errors, "");
  });
}

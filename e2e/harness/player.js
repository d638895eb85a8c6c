// What a player does, in a page or in a window alike.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

/**
 * @typedef {[number, number]} Pair A position or a point.
 * @typedef {{screen: string, board: string[], centres: Pair[][], selected: Pair | null,
 *   hint: Pair[] | null, link: Pair[] | null, message: string | null, faces: string[][] | null,
 *   race: {you: number | null, players: {name: string, left: number, place: number | null}[]} | null,
 *   buttons: Record<string, Pair>, debug: Record<string, any>}} State
 */

export const ROOT = resolve(import.meta.dirname, "../..");
export const BINARY = resolve(ROOT, process.env.LIANLIANKAN_BIN ?? "target/debug/lianliankan");
/** Only a failing test waits this long, so it can suit the slowest machine. */
export const PATIENCE_MS = 60_000;
/** The game allows 500, and a window may hear of the first click late. */
const DOUBLE_TAP_MS = 800;

/** Whether the long tests run their full count. */
export const IS_THOROUGH = Boolean(process.env.LIANLIANKAN_THOROUGH);

const scratch = mkdtempSync(join(tmpdir(), "lianliankan-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

export function newFolder() {
  return mkdtempSync(join(scratch, "folder-"));
}

/** @param {string | Buffer | object} content Written as JSON unless it is text or bytes. */
export function bytesOf(content) {
  return Buffer.from(typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content));
}

/** @param {string | Buffer | object} content */
export function newFile(content, name = "level.json") {
  const path = join(newFolder(), name);
  writeFileSync(path, bytesOf(content));
  return path;
}

/**
 * The lines that one of the game's commands prints for a level.
 * @param {string} name
 * @param {string | Buffer | object} level
 * @param {string[]} options
 * @returns {any[]}
 */
export function command(name, level, ...options) {
  const output = execFileSync(BINARY, [name, newFile(level), "--json", ...options], { stdio: "pipe" });
  return String(output).trim().split("\n").map((line) => JSON.parse(line));
}

/**
 * Reads until the value meets `condition`, and returns that value.
 * @template T
 * @param {() => T | Promise<T>} read
 * @param {(value: NonNullable<T>) => unknown} condition
 * @returns {Promise<NonNullable<T>>}
 */
export async function eventually(read, condition = Boolean) {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(15)) {
    const value = await read();
    if (value != null && condition(value)) return value;
    if (Date.now() > deadline) {
      const shown = JSON.stringify(value, (key, part) => (key === "centres" ? undefined : part));
      throw new Error(`never came true: ${condition}\nlast seen: ${shown}`);
    }
  }
}

/** @param {State} state */
export function tileCount({ board }) {
  return [...board.join("").replace(/[.#]/g, "")].length;
}

/** @param {State} state @returns {Pair[][]} */
export function solution({ board, debug: { shift, border } }) {
  return command("solve", { board, shift, border })[0].moves;
}

/** The points to click to win. @param {State} state */
export function winningPoints(state) {
  return solution(state).flat().map(([row, col]) => state.centres[row][col]);
}

/** A board with its kinds numbered in order of appearance, whatever their characters. @param {string[]} rows */
export function pattern(rows) {
  const kinds = [...new Set([".", "#", ...rows.join("")])];
  return rows.map((row) => [...row].map((cell) => kinds.indexOf(cell)).join());
}

/** @type {Record<string, string>} The title screen's button that shows each of these. */
const TITLE_TABS = {
  ...Object.fromEntries(["editor", "word-lists", "levels", "open"].map((id) => [id, "make"])),
  ...Object.fromEntries(
    ["quick-options", "classic-options", "statistics", "help", "language", "lab"].map((id) => [id, "more"]),
  ),
};

export class Player {
  #lastTap = { id: "", at: [NaN, NaN], time: 0 };

  /** @param {{state(): Promise<State | null>, click(at: Pair): Promise<unknown>, key(name: string): Promise<unknown>}} hands */
  constructor({ state, click, key }) {
    this.read = state;
    this.click = click;
    /** Presses a key, named as in `KeyboardEvent.key`. */
    this.key = key;
  }

  /** @param {(state: State) => unknown} condition */
  until(condition) {
    return eventually(this.read, condition);
  }

  state() {
    return this.until(() => true);
  }

  /** @param {string} name */
  untilScreen(name) {
    return this.until((state) => state.screen === name);
  }

  /** @param {string[]} rows */
  untilBoard(rows) {
    return this.until((state) => state.board?.join() === rows.join());
  }

  /**
   * Waits, if the game would take this click for the stray half of a double tap.
   * @param {string} id What is to be clicked.
   * @param {Pair} at
   */
  async #tap(id, at) {
    const last = this.#lastTap;
    const isNear = Math.hypot(at[0] - last.at[0], at[1] - last.at[1]) < 50;
    if (id !== last.id && isNear) await sleep(last.time + DOUBLE_TAP_MS - Date.now());
    await this.click(at);
    this.#lastTap = { id, at, time: Date.now() };
  }

  /** @param {string[]} ids Buttons, each pressed once it shows. */
  async press(...ids) {
    for (const id of ids) {
      /** @param {State} state The card of a first win has a `more` as well. */
      const tabOf = ({ screen, buttons }) => (screen === "menu" ? TITLE_TABS[id] : screen === "won" && buttons.more && "more");
      const state = await this.until((state) => state.buttons[id] || tabOf(state));
      const [{ buttons }, tab] = [state, tabOf(state)];
      if (tab && !buttons[id]) await this.#tap(tab, buttons[tab]);
      await this.#tap(id, buttons[id] ?? (await this.until((state) => state.buttons[id])).buttons[id]);
    }
  }

  /** Waits for a game that may have come back paused. @param {string[]} rows Its board. */
  async resume(rows) {
    const { screen } = await this.until(({ screen, board }) => screen === "paused" || board);
    if (screen === "paused") await this.press("resume");
    return this.untilBoard(rows);
  }

  /** @param {Pair[]} cells */
  async pick(...cells) {
    const { centres } = await this.until((state) => state.centres);
    for (const [row, col] of cells) await this.#tap("a board", centres[row][col]);
  }

  /** Clicks through a solution as fast as clicks can be sent. */
  async win() {
    await this.pick(...solution(await this.untilScreen("play")).flat());
    return this.untilScreen("won");
  }

  async winByKeyboard() {
    const state = await this.untilScreen("play");
    let [row, col] = state.debug.cursor;
    for (const [toRow, toCol] of solution(state).flat()) {
      for (; row < toRow; row++) await this.key("ArrowDown");
      for (; row > toRow; row--) await this.key("ArrowUp");
      for (; col < toCol; col++) await this.key("ArrowRight");
      for (; col > toCol; col--) await this.key("ArrowLeft");
      await this.key("Enter");
    }
    return this.untilScreen("won");
  }

  /** @param {string[]} words */
  untilMessage(...words) {
    return this.until(({ message }) => message && words.every((word) => message.includes(word)));
  }

  /** Waits until the game has stopped drawing for `milliseconds`. */
  async rest(milliseconds = 700) {
    let [frames, since] = [-1, 0];
    return this.until(({ debug }) => {
      if (debug.frames !== frames) [frames, since] = [debug.frames, Date.now()];
      return Date.now() - since >= milliseconds;
    });
  }
}

/** A player in a browser, which has a Back button. */
export class PagePlayer extends Player {
  /** @param {ConstructorParameters<typeof Player>[0]} hands @param {(expression: string) => Promise<any>} evaluate */
  constructor(hands, evaluate) {
    super(hands);
    this.evaluate = evaluate;
  }

  /** No finger is quick enough to press it while the page is still moving between its entries. */
  async back() {
    // Firefox's driver sees a script's variables only through the page's own eval.
    await eventually(() => this.evaluate("!window.eval('isMoving')"));
    await this.evaluate("void setTimeout(() => history.back())");
  }

  /** Presses Back until this screen shows. @param {string} name */
  async goBackTo(name) {
    for (let { screen } = await this.state(); screen !== name; ) {
      const before = screen;
      await this.back();
      ({ screen } = await this.until((state) => state.screen !== before));
    }
  }
}

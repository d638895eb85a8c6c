// Weighs any program with a board in its window, from outside: by its pixels and by /proc.

import { spawn } from "node:child_process";
import { openSync, readFileSync, readSync } from "node:fs";
import { basename, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { Desktop, end } from "../harness/desktop.js";
import { PATIENCE_MS, newFolder } from "../harness/player.js";

/** The percentage of a core used over ten seconds. @param {() => number | Promise<number>} cpuSeconds */
export async function cpuShare(cpuSeconds) {
  await sleep(6000);
  const before = await cpuSeconds();
  await sleep(10_000);
  return `${(((await cpuSeconds()) - before) * 10).toFixed(1)}%`;
}

/** @param {number[]} times In milliseconds. */
export function spread(times) {
  const sorted = times.toSorted((a, b) => a - b).map(Math.round);
  return `${sorted[sorted.length >> 1]} ms, worst ${sorted.at(-1)}`;
}

/** Pauses that fall anywhere in a frame and in a second. @param {number} click */
export function pauseBefore(click) {
  return sleep(700 + ((click * 137) % 500));
}

/** Reads a row of pixels from Xvfb's screen, which is a file in XWD format. @param {string} path */
function rowReader(path) {
  const [file, header] = [openSync(path, "r"), readFileSync(path)];
  const [start, stride] = [header.readUInt32BE(0) + 12 * header.readUInt32BE(76), header.readUInt32BE(48)];
  return (/** @type {number} */ y) => {
    const row = Buffer.alloc(stride);
    readSync(file, row, 0, stride, start + y * stride);
    return row;
  };
}

/** The milliseconds from `act` until the pixels change. @param {() => Buffer} read @param {() => unknown} act */
async function timeToChange(read, act) {
  const [before, start] = [read(), performance.now()];
  act();
  while (read().equals(before)) {
    if (performance.now() - start > PATIENCE_MS) throw new Error("the picture never changed");
    await sleep(1);
  }
  return performance.now() - start;
}

/**
 * @param {string} program It must start with a clock running, and pause on P.
 * @param {string[]} args
 */
export async function weighWindow(program, ...args) {
  const folder = newFolder();
  const desktop = await Desktop.start("-fbdir", folder);
  // KShisen will not start without a session bus.
  const bus = desktop.spawn("dbus-daemon", ["--session", "--nofork", `--address=${desktop.env.DBUS_SESSION_BUS_ADDRESS}`]);
  try {
    const readRow = rowReader(join(folder, "Xvfb_screen0"));
    const starts = [];
    for (let run = 0; run < 6; run++) {
      await Promise.all(desktop.children.filter((child) => child !== bus).map((child) => end(child)));
      await sleep(500);
      starts.push(await timeToChange(() => readRow(300), () => desktop.spawn(program, args)));
    }
    const pid = Number(desktop.children.at(-1)?.pid);
    const id = await desktop.xdotool("search", "--sync", "--onlyvisible", "--limit", 1, "--class", basename(program));
    await desktop.xdotool("windowmove", id, 0, 0, "windowsize", id, 1280, 800, "windowfocus", id, "mousemove", 610, 370);
    const cpuSeconds = () => {
      const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
      return (Number(fields[11]) + Number(fields[12])) / 100;
    };
    const withClock = await cpuShare(cpuSeconds);

    // Kept running, so that its own start is not timed.
    const mouse = spawn("xdotool", ["-"], { env: desktop.env });
    desktop.children.push(mouse);
    const clicks = [];
    for (let click = 0; click < 30; click++) {
      await pauseBefore(click);
      clicks.push(await timeToChange(() => readRow(370), () => mouse.stdin.write("mousedown 1\nmouseup 1\n")));
    }
    await desktop.xdotool("key", "p");
    const kibibytes = /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1];
    return {
      "CPU, still": await cpuShare(cpuSeconds),
      "CPU, clock": withClock,
      "click to pixels": spread(clicks),
      "first frame": spread(starts.slice(1)),
      memory: `${Math.round(Number(kibibytes) / 1024)} MiB`,
    };
  } finally {
    await desktop.close();
  }
}

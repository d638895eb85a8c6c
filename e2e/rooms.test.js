// Rooms, on the real server.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Web, browserTest } from "./harness/browser.js";
import { Desktop } from "./harness/desktop.js";
import { eventually, solution } from "./harness/player.js";
import { startLine, startNginx, startServer } from "./harness/server.js";
import { driveBrowser } from "./harness/webdriver.js";

/** @typedef {import("./harness/player.js").Player} Player */

/** A small window draws quickly with no graphics card. */
const SMALL = { viewport: { width: 900, height: 700 }, reducedMotion: /** @type {const} */ ("reduce") };

/** @param {import("node:test").TestContext} context @param {string} url Of the site. */
async function startChromium(context, url) {
  const web = await Web.start();
  context.after(() => web.close());
  web.site.url = url;
  return web;
}

/** @param {import("node:test").TestContext} context */
async function startDesktop(context) {
  const desktop = await Desktop.start();
  context.after(() => desktop.close());
  return desktop;
}

/** @param {Player} player @param {"left" | "place"} key @param {(number | null)[]} values By seat. */
function untilEach(player, key, values) {
  return player.until(({ race }) => String(race?.players.map((each) => each[key])) === String(values));
}

test("Chromium, Firefox and a window race to the end, through a reload and a cut connection", async (context) => {
  const [server, desktop] = [await startServer(context), await startDesktop(context)];
  const line = await startLine(context, server.port);
  const web = await startChromium(context, server.url);
  const firefox = await driveBrowser("Firefox", context);

  const host = await web.open("?room=Party", SMALL);
  await host.untilScreen("lobby");
  await firefox.command("url", { url: `${line.url}?room=party` });
  await firefox.untilScreen("lobby");
  const window = await desktop.open([`${line.url}?room=PARTY`]);
  const all = [host, firefox, window];
  await untilEach(host, "left", [96, 96, 96]);
  // The window is at rest, so only the message can have woken it.
  await window.rest();
  await host.press("size-8x6");
  await untilEach(window, "left", [48, 48, 48]);
  await host.press("start");

  const starts = await Promise.all(all.map((player) => player.untilScreen("play")));
  assert.deepEqual(starts.map(({ race }) => race?.you), [0, 1, 2]);
  assert.ok(starts.every(({ board }) => String(board) === String(starts[0].board)));
  const moves = solution(starts[0]);
  /** @param {Player[]} players @param {number} from @param {number} [to] */
  const play = (players, from, to) => Promise.all(players.map((player) => player.pick(...moves.slice(from, to).flat())));

  await play(all, 0, 2);
  await untilEach(host, "left", [44, 44, 44]);
  await host.page.reload();
  assert.equal((await host.untilScreen("play")).race?.you, 0);
  await play(all, 2, 3);

  line.cut();
  await Promise.all([firefox, window].map((player) => player.untilMessage("Reconnecting")));
  await play(all, 3, 5);
  await window.until(({ race }) => race?.players[2].left === 38);
  line.mend();
  await Promise.all(all.map((player) => untilEach(player, "left", [38, 38, 38])));

  await play(all, 5, -1);
  for (const player of [window, host, firefox]) {
    await play([player], -1);
    await player.untilScreen("results");
  }
  await Promise.all(all.map((player) => untilEach(player, "place", [2, 3, 1])));

  await host.press("rematch");
  const again = await window.untilScreen("play");
  assert.deepEqual(again.debug.wins, [0, 0, 1]);
  await server.kill();
  await window.untilMessage("Connection lost");
  await window.pick(...solution(again).flat());
  await window.untilScreen("results");
  web.expected.push(/WebSocket connection/);
  assert.equal(desktop.errors, "");
});

browserTest("on a static host a room says what it needs, and the rest of the game works", async (web) => {
  web.expected.push(/WebSocket connection/);
  const tab = await web.open("?room=ABCD", SMALL);
  await tab.untilMessage("lianliankan-server");
  await tab.press("back", "play");
  await tab.untilScreen("play");
});

test("nginx keeps each room on one of two servers, and carries it over TLS", async (context) => {
  const servers = [await startServer(context), await startServer(context)];
  const nginx = await startNginx(context, servers.map(({ port }) => port));
  const [web, desktop] = [await startChromium(context, nginx.url), await startDesktop(context)];
  const tab = await web.open("?room=SECURE", SMALL);
  await tab.untilScreen("lobby");

  const link = `${nginx.secureUrl}?room=SECURE`;
  const stranger = await desktop.open([link]);
  await stranger.untilMessage("certificate");
  await stranger.kill();
  const window = await desktop.open([link], { SSL_CERT_FILE: nginx.certificate });
  assert.equal((await window.untilScreen("lobby")).race?.you, 1);
  await untilEach(tab, "left", [96, 96]);

  const codes = Array.from({ length: 24 }, (_, number) => `ROOM${number}`);
  /** Adds a guest to each room, and returns how many people each guest finds there. */
  const joinAll = () =>
    tab.page.evaluate((codes) => {
      const join = (/** @type {string} */ code) =>
        new Promise((resolve) => {
          const socket = new WebSocket(`ws://${location.host}/rooms/${code}`);
          socket.onopen = () => socket.send(JSON.stringify({ hello: { version: 1, name: "" } }));
          socket.onmessage = ({ data }) => data.startsWith('{"lobby"') && resolve(JSON.parse(data).lobby.members.length);
          socket.onclose = () => resolve(0);
        });
      return Promise.all(codes.map(join));
    }, codes);
  const before = await servers[0].rooms();
  assert.deepEqual([await joinAll(), await joinAll()], [codes.map(() => 1), codes.map(() => 2)]);
  const onFirst = (await servers[0].rooms()) - before;
  assert.ok(onFirst > 0 && onFirst < codes.length, `${onFirst} rooms are on the first server`);

  // Only the rooms of a server that has gone start afresh.
  web.expected.push(/WebSocket connection/);
  await servers[1].kill();
  const found = await joinAll();
  assert.deepEqual([3, 1].map((people) => found.filter((count) => count === people).length), [onFirst, codes.length - onFirst]);
  await eventually(servers[0].rooms, (rooms) => rooms === codes.length + 1);
});

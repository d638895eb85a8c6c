// Rooms, on the real server.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";

import { PHONE, Web, browserTest } from "./harness/browser.js";
import { Desktop } from "./harness/desktop.js";
import { eventually, newFile, solution } from "./harness/player.js";
import { ScriptedPlayers } from "./harness/scripted.js";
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
  assert.equal((await window.untilMessage("Finished, waiting")).race?.players[2].place, null);
  web.expected.push(/WebSocket connection/);
  assert.equal(desktop.errors, "");
});

test("a class of sixty races a word list, through its host's absence, a cut and a restart", async (context) => {
  const server = await startServer(context);
  const [line, web] = [await startLine(context, server.port), await startChromium(context, server.url)];
  web.expected.push(/WebSocket connection/, /asked another host/);
  const pairs = [["apple", "苹果"], ["cat", "猫"], ["dog", "狗"], ["7×8", "56"]];

  const school = await web.profile(SMALL);
  let host = await school.open("?room=CLASS");
  await host.press("only-watch", "own-level");
  const chooser = host.page.waitForEvent("filechooser");
  await host.press("open");
  await (await chooser).setFiles(newFile({ name: "Unit 3", per_board: 2, pairs }));
  await host.untilScreen("lobby");
  const pupil = await web.open(`${line.url}?room=CLASS`, { ...PHONE, deviceScaleFactor: 1, reducedMotion: "reduce" });
  await untilEach(pupil, "left", [8]);

  // The host closes the page and opens the link again, and is still the host.
  await host.page.close();
  await pupil.until(({ debug }) => debug.is_host);
  const scripts = await ScriptedPlayers.start(web);
  await scripts.join("CLASS", 59);
  host = await school.open("?room=CLASS");
  await host.until(({ race, debug }) => debug.is_host && race?.players.length === 60);

  // The race starts while the pupil is typing a name, which is kept.
  await pupil.press("name");
  await pupil.page.locator("dialog[open] input").fill("=1+1");
  await host.press("start");
  await pupil.untilScreen("play");
  assert.equal((await host.until(({ race }) => race?.players[0].name === "=1+1")).race?.you, null);

  /** @param {string[]} words */
  const pick = async (...words) => {
    const { faces } = /** @type {any} */ (await pupil.until((/** @type {any} */ state) => state.faces?.flat().includes(words[0])));
    /** @type {(word: string) => import("./harness/player.js").Pair} */
    const find = (word) => {
      const row = faces.findIndex((/** @type {string[]} */ row) => row.includes(word));
      return [row, faces[row].indexOf(word)];
    };
    await pupil.pick(...words.map(find));
  };
  const clearBoard = async () => {
    const state = await pupil.state();
    await pupil.pick(...solution(state).flat());
    await pupil.until(({ screen, debug }) => screen === "results" || debug.board_index > state.debug.board_index);
  };
  await pick("apple", "猫");
  await pupil.until(({ message }) => message);
  await clearBoard();
  await scripts.play((index) => (index === 0 ? 4 : 1));
  await pupil.until(({ race }) => race?.players.every(({ left }) => left < 8));

  line.cut();
  await pupil.untilMessage("Reconnecting");
  await clearBoard();
  assert.equal((await pupil.untilMessage("Finished, waiting")).race?.players[0].place, null);
  line.mend();
  await pupil.until(({ race }) => race?.players[0].place === 2);

  await host.press("end-race", "accept");
  await pupil.until(({ race }) => race?.players.filter(({ place }) => place === 3).length === 58);
  assert.ok(!(await pupil.state()).buttons.report);
  const download = host.page.waitForEvent("download");
  await host.press("report", "save");
  const csv = readFileSync(await (await download).path(), "utf8");
  assert.match(csv, /^\ufeffPlace,Name,Seconds,Pairs,Misses\r\n1,Script \d+,\d+,4,0\r\n2,'=1\+1,\d+,4,1\r\n/);
  assert.match(csv, /\r\napple,苹果,1,,\r\n$/);

  await host.press("back", "leave");
  await server.kill();
  await host.untilMessage("Reconnecting");
  await startServer(context, server.port);
  await host.until(({ race, debug }) => debug.is_host && race?.players.length === 60);
  await host.press("start");
  await pupil.untilScreen("play");
  await scripts.play(() => 1);
  await host.until(({ race }) => race?.players.filter(({ left }) => left === 6).length === 59);
});

test("a pupil's page draws at most 2 frames a second while a class of sixty plays", async (context) => {
  const web = await startChromium(context, (await startServer(context)).url);
  const pupil = await web.open("?room=FRAMES", { ...PHONE, deviceScaleFactor: 1 });
  await pupil.untilScreen("lobby");
  const scripts = await ScriptedPlayers.start(web);
  await scripts.join("FRAMES", 59);
  await pupil.until(({ race }) => race?.players.length === 60);
  await pupil.press("start");
  await pupil.untilScreen("play");
  await scripts.keepPlaying(2000);
  const at = async (/** @type {number} */ time) => (await pupil.until(({ debug }) => debug.time >= time)).debug;
  const first = await at((await pupil.state()).debug.time + 3);
  const last = await at(first.time + 10);
  // A slow machine can miss a second's standings, and then draws the clock by itself.
  const rate = (last.frames - first.frames) / (last.time - first.time);
  console.log(`${rate} frames a second`);
  assert.ok(rate > 1 && rate < 2.5, `${rate} frames a second`);
  assert.ok((await pupil.state()).race?.players.slice(1).every(({ left }) => left < 96));
});

test("a room keeps the screen awake, and is rejoined as soon as the network returns", async (context) => {
  const server = await startServer(context);
  const [line, web] = [await startLine(context, server.port), await startChromium(context, server.url)];
  web.expected.push(/WebSocket connection/, /asked another host/);
  const profile = await web.profile(SMALL);
  await profile.context.addInitScript(`window.locks = 0;
    if (navigator.wakeLock) navigator.wakeLock.request = async () => (locks++, { release: async () => void locks-- });`);
  const tab = await profile.open(`${line.url}?room=AWAKE`);
  await tab.untilScreen("lobby");
  assert.equal(await tab.evaluate("locks"), 1);

  line.cut();
  await tab.untilMessage("Reconnecting");
  // The game is between two tries when the network returns, and makes the next at once.
  await eventually(() =>
    tab.evaluate(`(() => {
      if (socket) return false;
      dispatchEvent(new Event("online"));
      return socket ? true : Promise.reject(new Error("it did not try again"));
    })()`),
  );
  line.mend();
  await tab.until(({ debug }) => debug.is_host);
  await tab.press("back");
  await eventually(() => tab.evaluate("locks === 0"));
});

test("a second tab takes the seat and the first is told, and a mistyped code makes no room", async (context) => {
  const server = await startServer(context);
  const profile = await (await startChromium(context, server.url)).profile(SMALL);
  const first = await profile.open("?room=TABS");
  await first.untilScreen("lobby");
  const second = await profile.open("?room=TABS");
  await first.untilMessage("another window");
  assert.equal((await second.untilScreen("lobby")).race?.players.length, 1);

  await first.press("back", "race", "online", "join-room");
  await first.page.locator("dialog[open] input").fill("TABZ");
  await first.key("Enter");
  await first.untilMessage("no room with this code");
  assert.equal(await server.rooms(), 1);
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
  const lines = await Promise.all(servers.map(({ port }) => startLine(context, port)));
  const nginx = await startNginx(context, lines.map(({ url }) => Number(new URL(url).port)));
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
          socket.onopen = () => socket.send(JSON.stringify({ hello: { version: 2, name: "" } }));
          socket.onmessage = ({ data }) => {
            if (!data) socket.send("");
            else if (data.startsWith('{"welcome"')) resolve(JSON.parse(data).welcome.lobby.members.length + 1);
          };
          socket.onclose = () => resolve(0);
        });
      return Promise.all(codes.map(join));
    }, codes);
  const before = await servers[0].rooms();
  assert.deepEqual([await joinAll(), await joinAll()], [codes.map(() => 1), codes.map(() => 2)]);
  const onFirst = (await servers[0].rooms()) - before;
  assert.ok(onFirst > 0 && onFirst < codes.length, `${onFirst} rooms are on the first server`);

  // A request that fails is not tried on the other server, where it would make a second room.
  web.expected.push(/WebSocket connection/);
  lines[1].refuse();
  assert.equal((await joinAll()).filter((people) => people === 0).length, codes.length - onFirst);
  lines[1].mend();
  const found = await joinAll();
  assert.deepEqual([4, 3].map((people) => found.filter((count) => count === people).length), [onFirst, codes.length - onFirst]);
  assert.equal((await servers[0].rooms()) + (await servers[1].rooms()), codes.length + 1);
});

test("nginx tells the server a client's real address, whatever the client claims", async (context) => {
  const options = ["--max-per-address", "0"];
  const servers = [await startServer(context, 0, options), await startServer(context, 0, options)];
  const nginx = await startNginx(context, servers.map(({ port }) => port));
  /** @param {string} url @returns {Promise<number | undefined>} */
  const status = (url) =>
    new Promise((resolve) => request(url, { headers: { "X-Real-IP": "192.0.2.1" } }, (answer) => resolve(answer.resume().statusCode)).end());
  // Loopback has no limit of its own, and it is where this client really is.
  assert.deepEqual([await status(servers[0].url), await status(nginx.url)], [503, 200]);
});

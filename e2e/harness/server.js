// The room server, a line to it that can be cut, and nginx in front of it. All are on loopback.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join, resolve } from "node:path";

import { end } from "./desktop.js";
import { ROOT, eventually, newFolder } from "./player.js";
import { freePort } from "./webdriver.js";

/** @typedef {import("node:test").TestContext} Context Whatever is started ends with its test. */

const SERVER = resolve(ROOT, process.env.LIANLIANKAN_SERVER ?? "target/debug/lianliankan-server");
const DIST = resolve(ROOT, process.env.LIANLIANKAN_DIST ?? "dist");

/** @param {Context} context @param {string[]} options */
export async function startServer(context, port = 0, options = []) {
  const args = ["--site", DIST, "--port", String(port), "--log", "warn", ...options];
  const child = spawn(SERVER, args, { stdio: ["ignore", "pipe", "inherit"] });
  context.after(() => end(child));
  const url = String(/http:\S+/.exec(String(await once(child.stdout, "data"))));
  return {
    url,
    port: Number(new URL(url).port),
    kill: () => end(child),
    rooms: async () => Number(/rooms: (\d+)/.exec(await (await fetch(`${url}health`)).text())?.[1]),
  };
}

/**
 * Passes connections on to `port`, except between `cut` and `mend`. `refuse` drops only new ones.
 * @param {Context} context
 * @param {number} port
 */
export async function startLine(context, port) {
  /** @type {import("node:net").Socket[]} */
  const sockets = [];
  let isCut = false;
  const proxy = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(port, "127.0.0.1");
    sockets.push(near, far);
    near.on("error", () => far.destroy()).pipe(far);
    far.on("error", () => near.destroy()).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    isCut = true;
    for (const socket of sockets.splice(0)) socket.destroy();
  };
  context.after(() => (cut(), void proxy.close()));
  const { port: own } = /** @type {import("node:net").AddressInfo} */ (proxy.address());
  return { url: `http://127.0.0.1:${own}/`, cut, refuse: () => void (isCut = true), mend: () => void (isCut = false) };
}

/**
 * Runs `server/nginx.conf` with only its ports and files changed, and its TLS lines switched on.
 * @param {Context} context
 * @param {number[]} ports Of two servers.
 */
export async function startNginx(context, ports) {
  const [folder, plain, secure] = [newFolder(), await freePort(), await freePort()];
  const names = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1", "-addext", "basicConstraints=CA:FALSE"];
  const files = ["-newkey", "rsa:2048", "-nodes", "-keyout", "privkey.pem", "-out", "fullchain.pem"];
  execFileSync("openssl", ["req", "-x509", "-config", "/dev/null", ...names, ...files], { cwd: folder, stdio: "pipe" });
  /** @type {Record<string, string>} */
  const changes = { ":8081": `:${ports[0]}`, ":8082": `:${ports[1]}`, ":8080": `:${plain}` };
  const shipped = readFileSync(join(ROOT, "server/nginx.conf"), "utf8")
    .replace(/:808\d/g, (port) => changes[port])
    .replace("# listen 443", `listen 127.0.0.1:${secure}`)
    .replaceAll("# ssl_", "ssl_")
    .replaceAll("/etc/ssl/lianliankan", folder);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${kind};`);
  const whole = `daemon off; master_process off; pid nginx.pid; events { worker_connections 2048; } http { ${scratch.join(" ")}\n${shipped} }`;
  writeFileSync(join(folder, "nginx.conf"), whole);
  const child = spawn(process.env.NGINX ?? "/usr/sbin/nginx", ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], {
    stdio: ["ignore", "ignore", "inherit"],
  });
  context.after(() => end(child));
  const url = `http://127.0.0.1:${plain}/`;
  await eventually(() => (assert.equal(child.exitCode, null), fetch(`${url}health`).catch(() => null)));
  return { url, secureUrl: `https://127.0.0.1:${secure}/`, certificate: join(folder, "fullchain.pem") };
}

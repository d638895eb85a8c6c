// The built site, served on loopback from a sub-folder, as a static host would.

import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";

import { ROOT, bytesOf } from "./player.js";

const FOLDER = "/games/lianliankan/";
/** @type {Record<string, string>} */
const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** @returns {Map<string, Buffer>} */
export function builtFiles(dist = resolve(ROOT, process.env.LIANLIANKAN_DIST ?? "dist")) {
  return new Map(readdirSync(dist).map((name) => [name, readFileSync(join(dist, name))]));
}

export class Site {
  url = "";
  files = builtFiles();
  /** @type {string[]} The names asked for so far. */
  requests = [];
  /** @type {Map<string, number | "silence">} What these files are answered with instead. */
  statuses = new Map();
  isReachable = true;
  allowsCors = false;
  cacheControl = "no-cache";

  #server = createServer((request, response) => {
    if (!this.isReachable) return request.socket.destroy();
    const path = decodeURIComponent(String(request.url).split("?")[0]);
    const name = path.startsWith(FOLDER) ? path.slice(FOLDER.length) || "index.html" : path;
    this.requests.push(name);
    const status = this.statuses.get(name);
    if (status === "silence") return;
    const body = status ? undefined : this.files.get(name);
    response.writeHead(status ?? (body ? 200 : 404), {
      "Content-Type": MEDIA_TYPES[extname(name)] ?? "application/octet-stream",
      "Cache-Control": body ? this.cacheControl : "no-cache",
      ...(this.allowsCors && { "Access-Control-Allow-Origin": "*" }),
    });
    response.end(body);
  });

  static async start() {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    const { port } = /** @type {import("node:net").AddressInfo} */ (site.#server.address());
    site.url = `http://127.0.0.1:${port}${FOLDER}`;
    return site;
  }

  /**
   * Serves a level, and returns the query that starts it.
   * @param {string | Buffer | object} level
   */
  level(level, name = `level-${this.files.size}.json`) {
    this.files.set(name, bytesOf(level));
    return `?level=${encodeURIComponent(name)}`;
  }

  close() {
    this.#server.close().closeAllConnections();
  }
}

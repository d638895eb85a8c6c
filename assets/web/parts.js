// Parts are files that the game needs only sometimes, such as a world's art or a language. Each is
// fetched when it is first needed, and kept for playing offline.
"use strict";

/** Their names on the site, which end in a stamp of their content. */
const PART_FILES = String(document.currentScript?.dataset.parts).split(" ");
/** It is not the worker's, since the first parts are needed before there is a worker. */
const PART_CACHE = `lianliankan-parts ${new URL(".", location.href)}`;
const PART_TIMEOUT_MS = 60_000;
const unpacker = fetchBytes(String(document.currentScript?.dataset.unpacker));

/** @param {string} url */
async function fetchBytes(url) {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Every `.bin` file travels as LZMA, which `xtask/unpack/` undoes.
 * @param {Promise<Uint8Array>} download
 */
async function unpack(download) {
  const [packed, code] = await Promise.all([download, unpacker]);
  let bytes = new Uint8Array();
  /** @type {Record<string, (...values: number[]) => void>} */
  const env = {
    read_packed: (start) => new Uint8Array(exports.memory.buffer).set(packed, start),
    write_unpacked: (start, length) => void (bytes = new Uint8Array(exports.memory.buffer, start, length).slice()),
  };
  const { instance } = await WebAssembly.instantiate(code, { env });
  const exports = /** @type {{memory: WebAssembly.Memory, unpack(length: number): void}} */ (instance.exports);
  exports.unpack(packed.length);
  return bytes;
}

/** @param {string} file */
function withoutStamp(file) {
  return file.replace(/-[^-.]+(\.\w+)$/, "$1");
}

/**
 * Keeps a part in place of its earlier releases.
 * @param {Cache} cache
 * @param {Response} response
 */
async function keepPart(cache, response) {
  const isEarlier = (/** @type {Request} */ { url }) => withoutStamp(url) === withoutStamp(response.url);
  await Promise.all((await cache.keys()).filter(isEarlier).map((request) => cache.delete(request)));
  await cache.put(response.url, response);
}

/** @param {string} file */
async function keptOrFetched(file) {
  // A private window, or a page that is not secure, may have no cache.
  const cache = await window.caches?.open(PART_CACHE).catch(() => undefined);
  const kept = await cache?.match(file);
  if (kept) return kept.arrayBuffer();
  const response = await fetch(file, { signal: AbortSignal.timeout?.(PART_TIMEOUT_MS) });
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`no ${file}`);
  if (cache) keepPart(cache, response.clone()).catch(() => {});
  return response.arrayBuffer();
}

/** @param {string} name */
async function readPart(name) {
  const file = PART_FILES.find((file) => withoutStamp(file) === name);
  if (!file) throw new Error(`no ${name}`);
  const bytes = keptOrFetched(file).then((buffer) => new Uint8Array(buffer));
  return name.endsWith(".bin") ? unpack(bytes) : bytes;
}

/** @param {string} name */
function fetchPart(name) {
  readPart(name).then(
    (bytes) => send({ Part: name }, [bytes]),
    () => send({ NoPart: name }),
  );
}

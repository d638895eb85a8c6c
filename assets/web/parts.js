// Parts are files that the game needs only sometimes, such as a world's art or a language. Each is
// fetched when it is first needed, and kept for playing offline.
"use strict";

/** Their names on the site, which end in a stamp of their content. */
const PART_FILES = String(document.currentScript?.dataset.parts).split(" ");
/** It is not the worker's, since the first parts are needed before there is a worker. */
const PART_CACHE = `lianliankan-parts ${new URL(".", location.href)}`;
const PART_TIMEOUT_MS = 60_000;
/** @type {Map<string, Promise<ArrayBuffer>>} */
const partDownloads = new Map();
const unpacker = fetchBytes(String(document.currentScript?.dataset.unpacker));

/**
 * As `AbortSignal.timeout`, which iOS 15 lacks.
 * @param {number} milliseconds
 */
function abortAfter(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/**
 * A `CompileError` from this means that the browser is too old, and not that the download is bad.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {WebAssembly.ModuleImports} env
 */
function instantiate(bytes, env) {
  if (String.fromCharCode(...bytes.subarray(0, 4)) !== "\0asm") throw new Error("not a WebAssembly file");
  return WebAssembly.instantiate(bytes, { env });
}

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
  const { instance } = await instantiate(code, env);
  const exports = /** @type {{memory: WebAssembly.Memory, unpack(length: number): void}} */ (instance.exports);
  exports.unpack(packed.length);
  return bytes;
}

/** @param {string} file */
function withoutStamp(file) {
  return file.replace(/-[^-.]+(\.\w+)$/, "$1");
}

/** A private window, or a page that is not secure, may have no cache. */
async function openPartCache() {
  try {
    return await caches.open(PART_CACHE);
  } catch {
    return undefined;
  }
}

/**
 * Stores a part in place of its earlier releases.
 * @param {Cache} cache
 * @param {Response} response
 */
async function storePart(cache, response) {
  await cache.put(response.url, response);
  const isEarlier = (/** @type {Request} */ { url }) =>
    url !== response.url && withoutStamp(url) === withoutStamp(response.url);
  await Promise.all((await cache.keys()).filter(isEarlier).map((request) => cache.delete(request)));
}

/** @param {string} file */
async function downloadPart(file) {
  const response = await fetch(file, { signal: abortAfter(PART_TIMEOUT_MS) });
  // Some hosts answer for a missing file with a page.
  if (!response.ok || response.headers.get("Content-Type")?.includes("html")) throw new Error(`no ${file}`);
  return response;
}

/**
 * Fetches a part into the cache, once however many ask for it meanwhile.
 * @param {string} file
 * @param {Cache | undefined} cache
 */
function downloadAndStore(file, cache) {
  const running = partDownloads.get(file);
  if (running) return running;
  const response = downloadPart(file);
  const stored = response.then((it) => cache && storePart(cache, it.clone()));
  const bytes = response.then((it) => it.arrayBuffer());
  partDownloads.set(file, bytes);
  stored.catch(() => {}).then(() => partDownloads.delete(file));
  return bytes;
}

/** @param {string} file */
async function keptOrFetched(file) {
  const cache = await openPartCache();
  return (await cache?.match(file))?.arrayBuffer() ?? downloadAndStore(file, cache);
}

/** @param {string} name */
function partFile(name) {
  return PART_FILES.find((file) => withoutStamp(file) === name);
}

/** @param {string} name */
async function readPart(name) {
  const file = partFile(name);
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

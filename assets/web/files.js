// Files that are chosen, dropped or named in the address.
"use strict";

/** A little more than each limit, so that the game can refuse a larger file by name. */
const MOST_LEVEL_BYTES = (1 << 20) + 1;
const MOST_FILE_BYTES = 20 << 20;
const PHOTO_START_BYTES = 4096;
/** For the files of one drop. */
const MOST_MEBIBYTES = 64;
/** How long a host has to send a level. */
const FETCH_SECONDS = 20;
/** The game's notices pass, so the one that says "Loading" is repeated this often. */
const REMINDER_MS = 2500;

const fileInput = /** @type {HTMLInputElement} */ (element("level-file"));
/** A phone offers its camera roll for this one. */
const photoInput = /** @type {HTMLInputElement} */ (element("photo-file"));

/**
 * The files that the game was last sent, in case it wants photos of them.
 * @type {File[]}
 */
let latestFiles = [];

/** @param {Blob} blob */
async function bytesOf(blob) {
  return new Uint8Array(await blob.arrayBuffer());
}

/** @param {File[]} files */
async function openFiles(files) {
  // The browser decodes an image, so the game needs only enough to tell that it is one.
  const isPhoto = (/** @type {File} */ { type, size }) => type.startsWith("image/") && size > MOST_LEVEL_BYTES;
  const starts = files.map((file) => file.slice(0, isPhoto(file) ? PHOTO_START_BYTES : MOST_FILE_BYTES));
  if (starts.reduce((sum, { size }) => sum + size, 0) > MOST_MEBIBYTES << 20) {
    return send({ TooMuch: MOST_MEBIBYTES });
  }
  const contents = await Promise.all(starts.map((start) => bytesOf(start).catch(() => null)));
  const Files = files.map(({ name }, index) => ({ name, is_read: contents[index] !== null }));
  latestFiles = files;
  send({ Files }, contents.filter((bytes) => bytes !== null));
}

/** @param {HTMLInputElement} input */
async function openChosenFiles(input) {
  const files = [...(input.files ?? [])];
  if (files.length === 0) return;
  await openFiles(files);
  // Emptied, the input reports the same file again, as an author editing it expects.
  if (input.files?.[0] === files[0]) input.value = "";
  canvas.focus();
}

/**
 * Stops reading once the body is too long to be a level.
 * @param {Response} response
 */
async function readLevel({ body }) {
  const reader = body?.getReader();
  const parts = [];
  for (let size = 0; reader && size < MOST_LEVEL_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return bytesOf(new Blob(parts));
}

/**
 * The level's bytes, or why there are none.
 * @param {string} url
 */
async function fetchLevel(url) {
  const signal = abortAfter(FETCH_SECONDS * 1000);
  try {
    // An author who has changed the file expects a reload to show it.
    const response = await fetch(url, { signal, cache: "no-cache" });
    return response.ok ? await readLevel(response) : { Status: response.status };
  } catch {
    return signal.aborted ? { Silent: FETCH_SECONDS } : "Unreachable";
  }
}

/**
 * A relative address starts from the game's folder, which the author of a page around it may not expect.
 * @param {string} url
 */
function fullAddress(url) {
  try {
    return decodeURI(new URL(url, location.href).href);
  } catch {
    return url;
  }
}

/** Starts the level, or joins the room, that the page's address names. */
async function openAddress() {
  const parameters = new URLSearchParams(location.search);
  const url = parameters.get("level");
  if (url) {
    const name = url.startsWith("data:") ? "level" : url;
    const [seed, index] = [parameters.get("seed") || null, parameters.get("index") || null];
    const reminder = setInterval(() => send({ Fetching: name }), REMINDER_MS);
    const level = await fetchLevel(url);
    clearInterval(reminder);
    if (level instanceof Uint8Array) send({ Fetched: { name, seed, index } }, [level]);
    else send({ NotFetched: { name: name === url ? fullAddress(url) : name, cause: level } });
  }
  const room = parameters.get("room");
  send(room === null ? { Fragment: location.hash } : { Room: room });
  await openChosenFiles(fileInput);
}

/** Call once gl.js has set its own handler for a drop, which this replaces. */
function listenForFiles() {
  ondrop = (event) => {
    event.preventDefault();
    const [files, text] = [[...(event.dataTransfer?.files ?? [])], event.dataTransfer?.getData("text")];
    if (files.length > 0) openFiles(files);
    else if (text) send({ Paste: text });
  };
  for (const input of [fileInput, photoInput]) input.addEventListener("change", () => openChosenFiles(input));
}

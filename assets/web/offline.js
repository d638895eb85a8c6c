// Fetches ahead what the game may need when there is no network. `worker.js` keeps the game itself.
"use strict";

/** A visitor who opens no board gets the offline copy after this long. */
const LONGEST_WAIT_FOR_BOARD_MS = 30_000;
const LOOK_FOR_BOARD_EVERY_MS = 500;

/** @type {Set<string>} The files of parts that are still to be kept. */
const partsToKeep = new Set();
/** @type {Set<string>} A game is saved after every move, mostly with the same texts. */
const textsSeen = new Set();
let isKeepingParts = false;

/** One at a time, to leave the network to the game. What fails is tried again when the network returns. */
async function keepWaitingParts() {
  if (isKeepingParts) return;
  isKeepingParts = true;
  const cache = await openPartCache();
  if (!cache) return;
  for (const file of partsToKeep) {
    if (!navigator.onLine) break;
    try {
      if (!(await cache.match(file))) await downloadAndStore(file, cache);
      partsToKeep.delete(file);
    } catch {
      // It stays on the list.
    }
  }
  isKeepingParts = false;
}

/** @param {string[]} files */
function keepParts(files) {
  for (const file of files) partsToKeep.add(file);
  keepWaitingParts();
}

/**
 * Keeps the glyphs and emoji that a stored document needs. The game has all of ASCII from the start.
 * @param {string} json
 */
function keepPartsOf(json) {
  // An accent or a keycap belongs to the character before it.
  const texts = (json.match(/[\0-\x7f]?[^\0-\x7f]+/g) ?? []).filter((text) => !textsSeen.has(text));
  if (texts.length === 0) return;
  for (const text of texts) textsSeen.add(text);
  // The game is in the middle of a call to the page, and cannot be called back yet.
  setTimeout(() => keepParts(partsForText(texts.join(" ")).flatMap((name) => partFile(name) ?? [])));
}

function storedDocuments() {
  try {
    return services.keys(null).map(services.read);
  } catch {
    return [];
  }
}

async function untilFirstBoard() {
  // A reader who only scrolls past a frame is not sent the rest of the game.
  while (IS_FRAMED && !hasClickedIn) await nextEvent(window, "mousedown");
  const deadline = performance.now() + LONGEST_WAIT_FOR_BOARD_MS;
  while (!gameState().board && performance.now() < deadline) await pause(LOOK_FOR_BOARD_EVERY_MS);
}

function keepTheRest() {
  if (navigator.connection?.saveData) return keepWaitingParts();
  keepParts(PART_FILES.filter((file) => /^(world|language)-/.test(file)));
  navigator.serviceWorker.ready.then(({ active }) => active?.postMessage("keep extras"));
}

async function prepareForOffline() {
  const { serviceWorker } = navigator;
  await serviceWorker.register("worker.js");
  await serviceWorker.ready;
  // An update may have renamed the parts that were kept for these.
  storedDocuments().forEach(keepPartsOf);
  await untilFirstBoard();
  keepTheRest();
  addEventListener("online", keepTheRest);
}

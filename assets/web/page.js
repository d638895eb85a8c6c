// Loads the game, and joins it to the page.
"use strict";

const GAME_FILE = String(document.currentScript?.dataset.game);
const splash = element("splash");

/** How long the splash screen waits for a level that the address names. */
const SPLASH_MS = 3000;
/** How long a browser is given to restore a lost WebGL context. */
const RESTORE_MS = 2000;

/** @type {Uint8Array[]} What the game has yet to take, oldest first. */
const outbox = [];
let isUp = false;
/** @type {number | undefined} */
let frameTimer;
/** @type {number | undefined} */
let musicTimer;

/** @param {unknown} value */
function encode(value) {
  // Half a surrogate pair is no text to Rust.
  const mend = (/** @type {string} */ _, /** @type {unknown} */ part) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part;
  return new TextEncoder().encode(JSON.stringify(value, mend));
}

/**
 * @param {unknown} event
 * @param {Uint8Array[]} contents Of the files that it tells of.
 */
function send(event, contents = []) {
  outbox.push(encode(event));
  for (const bytes of contents) outbox.push(bytes);
  wasm_exports.game_input();
}

function gameState() {
  wasm_exports.game_state();
  return JSON.parse(gameReply);
}

/**
 * The names of the parts that hold the glyphs and emoji of `text`.
 * @param {string} text
 * @returns {string[]}
 */
function partsForText(text) {
  outbox.push(new TextEncoder().encode(text));
  wasm_exports.game_parts_for_text();
  return JSON.parse(gameReply);
}

/**
 * Music has a timer of its own, so that a still screen draws no frames for it.
 * @param {number} seconds
 */
function playMusicAfter(seconds) {
  clearTimeout(musicTimer);
  const play = () => document.hidden || playMusicAfter(wasm_exports.game_music());
  if (seconds < Infinity) musicTimer = setTimeout(play, seconds * 1000);
}

function requestFrame() {
  importObject.env.sapp_schedule_update();
}

/**
 * @param {number} start
 * @param {number} length
 */
function serve(start, length) {
  const request = new TextDecoder().decode(new Uint8Array(wasm_memory.buffer, start, length));
  const [name, argument] = JSON.parse(request);
  try {
    outbox.push(encode({ Ok: services[name](argument) ?? null }));
  } catch (error) {
    outbox.push(encode({ Err: error instanceof Error ? error.name : String(error) }));
  }
}

/** @type {Record<string, (...values: number[]) => unknown>} */
const imports = {
  page_now: () => performance.now() / 1000,
  page_density: () => devicePixelRatio,
  page_frame_after(seconds) {
    // Any frame may have changed which music is wanted.
    playMusicAfter(0);
    clearTimeout(frameTimer);
    if (seconds === 0) requestFrame();
    else if (seconds < Infinity) frameTimer = setTimeout(requestFrame, seconds * 1000);
  },
  page_call: serve,
  page_peek: () => outbox[0].length,
  page_take: (start) => new Uint8Array(wasm_memory.buffer).set(outbox.shift() ?? [], start),
  page_sound(start, count, rate) {
    try {
      playSound(new Float32Array(wasm_memory.buffer, start, count), rate);
    } catch {
      // No sound device means quiet.
    }
  },
  page_music(start, count, rate, delay) {
    try {
      playMusic(new Float32Array(wasm_memory.buffer, start, count), rate, delay);
    } catch {
      // Likewise.
    }
  },
  page_stop_music: () => stopMusic(),
  page_vibrate(milliseconds) {
    if (navigator.userActivation?.hasBeenActive && "vibrate" in navigator) navigator.vibrate(milliseconds);
  },
};

/** gl.js misses a zoom, which leaves the canvas as many pixels, and a move to another screen. */
function watchScale() {
  resize(canvas);
  wasm_exports.resize(canvas.width, canvas.height);
  requestFrame();
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchScale, { once: true });
}

/** macroquad cannot rebuild a lost WebGL context, so the game is saved, and a reload resumes it. */
async function recoverGraphics() {
  send("Suspend");
  wasm_exports = { ...wasm_exports, frame() {} };
  document.body.append(splash);
  // Reloaded while hidden, a page may lose its context again.
  while (document.hidden) await nextEvent(document, "visibilitychange");
  await Promise.race([nextEvent(canvas, "webglcontextrestored"), pause(RESTORE_MS)]);
  location.reload();
}

/**
 * @param {EventTarget} target
 * @param {string} type
 */
function nextEvent(target, type) {
  return new Promise((resolve) => target.addEventListener(type, resolve, { once: true }));
}

/** @param {number} milliseconds */
function pause(milliseconds) {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Returns the fonts that come with it. */
async function loadGame() {
  const bytes = await unpack(fetchBytes(GAME_FILE));
  const { instance, module } = await instantiate(bytes, { ...importObject.env, ...imports });
  wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  return new Uint8Array(WebAssembly.Module.customSections(module, "font")[0]);
}

async function start() {
  if (!element("failure").hidden) return;
  if (!window.WebAssembly) return fail("too-old");
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) return fail("no-webgl");
  // gl.js complains by alert, and also where an extension that the game never uses is missing.
  window.alert = (text) => void (text.includes("WEBGL_depth_texture") || console.error(text));
  const [language, fonts] = await Promise.all([fetchStartingLanguage(), loadGame(), learnOfEviction()]);
  outbox.push(fonts, new TextEncoder().encode(language.name), language.bytes);
  wasm_exports.main();
  listenToPlayer();
  listenForFiles();
  listenToHistory();
  listenForAudioGestures();
  watchScale();
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    recoverGraphics();
  });
  // A level on a slow host should not keep the game hidden.
  await Promise.race([openAddress(), pause(SPLASH_MS)]);
  splash.remove();
  isUp = true;
  // Play does not wait for the offline copy.
  await pause(1000);
  // A page that is not secure has no worker, and so no offline copy.
  prepareForOffline().catch(() => {});
}

window.lianliankan = Object.freeze({ state: () => (isUp ? gameState() : null) });

start().catch((error) => {
  console.error(error);
  if (!isUp) fail(error instanceof WebAssembly.CompileError ? "too-old" : "not-loaded");
});

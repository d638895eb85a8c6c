// Loads the game, and joins it to the page.
"use strict";

const files = /** @type {{game: string, font: string}} */ (document.currentScript?.dataset);

/** @type {Uint8Array[]} What the game has yet to take, oldest first. */
const outbox = [];
let isUp = false;
let isFrameRequested = false;
/** @type {number | undefined} */
let frameTimer;

/** @param {unknown} value */
function encode(value) {
  // Half a surrogate pair is no text to Rust.
  const mend = (/** @type {string} */ _, /** @type {unknown} */ part) =>
    typeof part === "string" ? part.replace(/\p{Surrogate}/gu, "\ufffd") : part;
  return new TextEncoder().encode(JSON.stringify(value, mend));
}

/**
 * @param {unknown} event
 * @param {Uint8Array[]} bytes
 */
function send(event, ...bytes) {
  outbox.push(encode(event), ...bytes);
  wasm_exports.game_input();
}

/** @param {number} seconds */
function frameAfter(seconds) {
  clearTimeout(frameTimer);
  if (seconds > 0) {
    if (seconds < Infinity) frameTimer = setTimeout(() => frameAfter(0), seconds * 1000);
  } else if (!isFrameRequested) {
    isFrameRequested = true;
    requestAnimationFrame(() => {
      isFrameRequested = false;
      animation();
    });
  }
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
  page_frame_after: frameAfter,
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
};

/** gl.js misses a zoom, which leaves the canvas as many pixels, and a move to another screen. */
function watchScale() {
  resize(canvas);
  wasm_exports.resize(canvas.width, canvas.height);
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchScale, { once: true });
}

function watchGraphics() {
  canvas.addEventListener("webglcontextlost", (event) => {
    event.preventDefault();
    wasm_exports.game_graphics(false);
    send("Suspend");
  });
  canvas.addEventListener("webglcontextrestored", () => {
    init_webgl(1);
    wasm_exports.game_graphics(true);
  });
}

/** @param {ArrayBuffer} font */
function addFont(font) {
  outbox.push(new Uint8Array(font));
  wasm_exports.game_font();
}

/** What play does not wait for: more Chinese characters, and a copy of the site for offline. */
async function fetchExtras() {
  const response = await fetch(files.font);
  addFont(await response.arrayBuffer());
  frameAfter(0);
  await navigator.serviceWorker?.register("worker.js");
}

/** @param {string} id */
function fail(id) {
  element("loading").hidden = true;
  element(id).hidden = false;
}

async function start() {
  if (!canvas.getContext("webgl", { alpha: false, antialias: false, depth: false })) return fail("no-webgl");
  // Compiled from bytes, it loads from a host that does not know WebAssembly's media type.
  const bytes = await (await fetch(files.game)).arrayBuffer();
  const { instance, module } = await WebAssembly.instantiate(bytes, { env: { ...importObject.env, ...imports } });
  wasm_exports = /** @type {typeof wasm_exports} */ (/** @type {unknown} */ (instance.exports));
  wasm_memory = wasm_exports.memory;
  WebAssembly.Module.customSections(module, "font").forEach(addFont);
  wasm_exports.main();
  listen();
  watchScale();
  watchGraphics();
  // A level on a slow host should not keep the game hidden.
  await Promise.race([openAddress(), new Promise((resolve) => setTimeout(resolve, 3000))]);
  element("splash").remove();
  isUp = true;
  setTimeout(() => fetchExtras().catch(() => {}), 1000);
}

window.lianliankan = Object.freeze({
  state() {
    if (isUp) wasm_exports.game_state();
    return JSON.parse(stateText);
  },
});

start().catch((error) => {
  console.error(error);
  fail("not-loaded");
});

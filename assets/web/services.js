// What the game asks of the page. `src/platform/web/mod.rs` calls these by name.
"use strict";

const STORE_PREFIX = "lianliankan/";

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

const fileInput = /** @type {HTMLInputElement} */ (element("level-file"));
const question = /** @type {HTMLDialogElement} */ (element("question"));
const answer = /** @type {HTMLInputElement} */ (element("answer"));

/** The JSON of `state()`, as the game last gave it. */
let stateText = "null";
/** @type {AudioContext | undefined} */
let audio;
/** @type {number | undefined} */
let audioRestTimer;

/** @type {Record<string, (argument: any) => unknown>} */
const services = {
  system: () => ({
    locale: navigator.language,
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    site: location.origin + location.pathname,
  }),

  today() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  },

  random: () => [...crypto.getRandomValues(new Uint32Array(2))],

  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(STORE_PREFIX))
      .map((key) => key.slice(STORE_PREFIX.length)),

  /** @param {string} key */
  read: (key) => localStorage.getItem(STORE_PREFIX + key),

  /** @param {[string, string]} entry */
  write: ([key, text]) => localStorage.setItem(STORE_PREFIX + key, text),

  /** @param {[string, string]} keys */
  rename([key, newKey]) {
    services.write([newKey, services.read(key)]);
    services.remove(key);
  },

  /** @param {string} key */
  remove: (key) => localStorage.removeItem(STORE_PREFIX + key),

  /** @param {string} text */
  copy(text) {
    // Where the clipboard is refused, as on plain HTTP, the address bar holds the link instead.
    (async () => navigator.clipboard.writeText(text))().catch(() => {
      history.replaceState(null, "", text);
      send("NotCopied");
    });
  },

  pickFile: () => fileInput.click(),

  /** @param {[string, string]} file */
  saveFile([name, text]) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => send({ Saved: name }));
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  /** @param {[string, string]} announcement */
  announce([text, language]) {
    document.documentElement.lang = language;
    element("announcer").textContent = text;
  },

  /** @param {{title: string, text: string, accept: string, cancel: string}} words */
  ask({ title, text, accept, cancel }) {
    element("question-title").textContent = title;
    element("question-accept").textContent = accept;
    element("question-cancel").textContent = cancel;
    answer.value = text;
    question.returnValue = "";
    question.showModal();
    answer.select();
  },

  /** @param {string} text */
  state(text) {
    stateText = text;
  },
};

/**
 * @param {Float32Array<ArrayBuffer>} samples
 * @param {number} sampleRate
 */
function playSound(samples, sampleRate) {
  // Before the player's first gesture a browser refuses sound, with a warning.
  if (navigator.userActivation?.hasBeenActive === false) return;
  const context = (audio ??= new AudioContext());
  const buffer = new AudioBuffer({ length: samples.length, sampleRate });
  buffer.copyToChannel(samples, 0);
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  source.start();
  context.resume().catch(() => {});
  // A running context costs a little, even in silence.
  clearTimeout(audioRestTimer);
  audioRestTimer = setTimeout(() => context.suspend(), 4000);
}

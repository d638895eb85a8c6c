// What the game asks of the page. `src/platform/web/mod.rs` calls these by name.
"use strict";

/** @typedef {{title: string, text: string, accept: string, cancel: string, is_multiline?: boolean, is_selected?: boolean}} Words */

const STORE_PREFIX = "lianliankan/";

const question = /** @type {HTMLDialogElement} */ (element("question"));
const answer = /** @type {HTMLInputElement} */ (element("answer"));
const longAnswer = /** @type {HTMLTextAreaElement} */ (element("long-answer"));

/** The JSON that the game last answered a call with. */
let gameReply = "null";
let mayEvict = false;
let hasAskedToPersist = false;
/** @type {"Coming" | "Unavailable" | {Here: string} | undefined} */
let notices;

/** Safari clears a site's storage after seven days without a visit, unless it is installed. */
async function learnOfEviction() {
  if (!navigator.vendor.startsWith("Apple") || matchMedia("(display-mode: standalone)").matches) return;
  mayEvict = !(await navigator.storage?.persisted?.().catch(() => false));
}

/** Firefox puts this to the player, so it waits until they have done something worth keeping. */
function askToPersist() {
  if (hasAskedToPersist || navigator.userActivation?.hasBeenActive === false) return;
  hasAskedToPersist = true;
  navigator.storage?.persist?.().catch(() => {});
}

/**
 * @param {Words} words With no `accept`, the text is only shown.
 * @param {(text: string | null) => void} onClose
 */
function showDialog({ title, text, accept, cancel, is_multiline, is_selected }, onClose = () => {}) {
  // Safari has had <dialog> only since 15.4.
  if (!question.showModal) return void setTimeout(() => onClose(prompt(title, text)));
  const field = is_multiline ? longAnswer : answer;
  for (const each of [answer, longAnswer]) each.hidden = each !== field;
  element("question-title").textContent = title;
  Object.assign(element("question-accept"), { textContent: accept, hidden: !accept });
  element("question-cancel").textContent = cancel;
  Object.assign(field, { value: text, readOnly: !accept });
  question.returnValue = "";
  question.onclose = () => {
    canvas.focus();
    onClose(question.returnValue ? field.value : null);
  };
  question.oncancel = dismissDialog;
  question.showModal();
  if (is_selected) field.select();
  else field.setSelectionRange(text.length, text.length);
}

/** For Back and Escape. A message takes long to write, so only Cancel drops it. */
function dismissDialog() {
  question.close(longAnswer.hidden ? "" : "accept");
}

async function fetchNotices() {
  const response = await fetch("NOTICES.txt");
  if (!response.ok) throw new Error(response.statusText);
  return { Here: await response.text() };
}

const prefersLight = matchMedia("(prefers-color-scheme: light)");
prefersLight.addEventListener("change", () => send({ Theme: prefersLight.matches ? "light" : "dark" }));

/** @type {Record<string, (argument: any) => any>} */
const services = {
  system: () => ({
    locale: nearestLanguage(navigator.language),
    reduced_motion: matchMedia("(prefers-reduced-motion: reduce)").matches,
    theme: prefersLight.matches ? "light" : "dark",
    lacks_vibration: !navigator.vibrate,
    lacks_full_screen: !document.fullscreenEnabled,
    site: location.origin + location.pathname,
    bookmark: entry.bookmark,
    may_evict: mayEvict,
    is_framed: IS_FRAMED,
    visit_language: addressLanguage,
    visit_theme: ["dark", "light"].find((theme) => theme === new URLSearchParams(location.search).get("theme")),
  }),

  toggleFullScreen() {
    const change = document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    // A browser may refuse, and the page then stays as it is.
    change.catch(() => {});
  },

  today() {
    const now = new Date();
    return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 86_400_000;
  },

  hour: () => new Date().getHours(),

  random: () => [...crypto.getRandomValues(new Uint32Array(2))],

  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(STORE_PREFIX))
      .map((key) => key.slice(STORE_PREFIX.length)),

  /** @param {string} key */
  read: (key) => localStorage.getItem(STORE_PREFIX + key),

  /** @param {[string, string]} item */
  write([key, text]) {
    localStorage.setItem(STORE_PREFIX + key, text);
    askToPersist();
    keepPartsOf(text);
  },

  /** @param {[string, string]} keys */
  rename([key, newKey]) {
    services.write([newKey, services.read(key)]);
    services.remove(key);
  },

  /** @param {string} key */
  remove: (key) => localStorage.removeItem(STORE_PREFIX + key),

  /** @param {string} text */
  keepBookmark: (text) => keepBookmark(text),

  /** @param {boolean} can */
  setCanGoBack: (can) => setCanGoBack(can),

  /** @param {Words} words */
  share: (words) => void shareText(words),

  /** @param {string} name */
  fetchPart: (name) => fetchPart(name),
  drawLetter: (letter) => drawLetter(letter),

  /** @param {string} url */
  openSocket: (url) => openSocket(url),

  /** @param {string} text */
  sendOnSocket: (text) => sendOnSocket(text),

  closeSocket: () => closeSocket(),

  pickFile: () => fileInput.click(),

  pickPhotos: () => photoInput.click(),

  /** @param {Order} order */
  shrinkPhotos: (order) => shrinkPhotos(order),

  /** @param {[number, string, number]} photo */
  decodePhoto: (photo) => decodePhoto(photo),

  /** @param {[string, string]} file */
  saveFile: (file) => saveFile(file),

  postResult: (result) => postResult(result),

  /** @param {[string, string]} announcement */
  announce([text, language]) {
    document.documentElement.lang = language;
    element("announcer").textContent = text;
  },

  /** @param {Words} words */
  ask: (words) =>
    showDialog(words, (text) => {
      if (text !== null) send({ Paste: text });
      send({ Key: text === null ? "Escape" : "Enter" });
    }),

  acceptQuestion: () => question.close("accept"),

  /** Hands over each outcome once, so that asking after a failure tries again. */
  notices() {
    if (!notices) {
      notices = "Coming";
      fetchNotices()
        .catch(() => /** @type {const} */ ("Unavailable"))
        .then((outcome) => {
          notices = outcome;
          requestFrame();
        });
    }
    const reply = notices;
    if (reply !== "Coming") notices = undefined;
    return reply;
  },

  /** @param {string} text */
  reply(text) {
    gameReply = text;
  },
};

// The input that gl.js loses or mangles. `src/platform/web/events.rs` reads what is sent here.
"use strict";

/** A little more than each limit, so that the game can refuse a larger file by name. */
const MOST_LEVEL_BYTES = (1 << 20) + 1;
const MOST_FILE_BYTES = 20 << 20;

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Enter: "Enter",
  Escape: "Escape",
  Tab: "Tab",
  PageUp: "PageUp",
  PageDown: "PageDown",
  Home: "Home",
  End: "End",
  Backspace: "Backspace",
  Delete: "Delete",
  F1: "F1",
};
/** The game's own shortcuts. Every other one stays the browser's. */
const COMMANDS = ["z", "y", "s", "o"];

/** @param {KeyboardEvent} event */
function keyOf({ key, shiftKey, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey) {
    const letter = key.toLowerCase();
    return COMMANDS.includes(letter) && { Command: shiftKey ? letter.toUpperCase() : letter };
  }
  if (altKey) return false;
  if (key === "Tab" && shiftKey) return "BackTab";
  return [...key].length === 1 ? { Char: key } : NAMED_KEYS[key];
}

/**
 * @param {{name: string, seed?: string | null, index?: string | null}} file
 * @param {() => Promise<Blob | undefined>} read
 */
async function sendFile(file, read) {
  try {
    const bytes = await (await read())?.arrayBuffer();
    if (bytes) send({ File: file }, new Uint8Array(bytes));
  } catch (error) {
    send({ Unreadable: { name: file.name, cause: String(error) } });
  }
}

/** @param {File | undefined} file */
function openFile(file) {
  return file && sendFile({ name: file.name }, async () => file.slice(0, MOST_FILE_BYTES));
}

/**
 * Stops reading once the body is too long to be a level.
 * @param {string} url
 * @param {string} name
 */
async function fetchLevel(url, name) {
  const response = await fetch(url);
  if (!response.ok) return send({ Missing: { name, status: response.status } }), undefined;
  const reader = response.body?.getReader();
  const parts = [];
  for (let size = 0; reader && size < MOST_LEVEL_BYTES; ) {
    const { value } = await reader.read();
    if (!value) break;
    parts.push(value);
    size += value.length;
  }
  await reader?.cancel();
  return new Blob(parts);
}

/** Starts the level that the page's address names, if it names one. */
async function openAddress() {
  const parameters = new URLSearchParams(location.search);
  const url = parameters.get("level");
  if (url) {
    const name = url.startsWith("data:") ? "level" : url;
    const file = { name, seed: parameters.get("seed") || null, index: parameters.get("index") || null };
    await sendFile(file, () => fetchLevel(url, name));
  }
  send({ Fragment: location.hash });
  await openChosenFile();
}

async function openChosenFile() {
  const file = fileInput.files?.[0];
  await openFile(file);
  // Emptied, the input reports the same file again, as an author editing it expects.
  if (fileInput.files?.[0] === file) fileInput.value = "";
  if (file) canvas.focus();
}

/** Call once gl.js has set its own handlers, some of which these replace. */
function listen() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
  addEventListener("keydown", (event) => {
    const key = !question.open && keyOf(event);
    if (!key) return;
    event.preventDefault();
    send({ Key: key });
  });
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    event.stopImmediatePropagation();
    const text = event.clipboardData?.getData("text");
    if (text && !question.open) send({ Paste: text });
  };
  addEventListener("paste", paste, { capture: true });
  question.addEventListener("close", () => {
    if (question.returnValue) send({ Paste: answer.value });
    send({ Key: question.returnValue ? "Enter" : "Escape" });
    canvas.focus();
  });

  // A drag that ends outside the canvas still ends.
  onmouseup = /** @type {typeof onmouseup} */ (canvas.onmouseup);
  canvas.onmouseup = null;
  canvas.addEventListener("mouseleave", () => send("PointerLeft"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  ondrop = (event) => {
    event.preventDefault();
    const link = event.dataTransfer?.getData("text");
    if (!openFile(event.dataTransfer?.files[0]) && link) send({ Paste: link });
  };
  fileInput.addEventListener("change", openChosenFile);
  addEventListener("hashchange", () => send({ Fragment: location.hash }));
  // gl.js passes these on only where it saw the page gain the focus first.
  addEventListener("blur", () => send("Suspend"));
  addEventListener("pagehide", () => send("Suspend"));
  document.addEventListener("visibilitychange", () => document.hidden && send("Suspend"));
}

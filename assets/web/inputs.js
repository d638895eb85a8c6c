// The keys and pointers that gl.js loses or mangles. `src/platform/web/events.rs` reads them.
"use strict";

/** @type {Record<string, string>} */
const NAMED_KEYS = {
  ArrowUp: "Up",
  ArrowDown: "Down",
  ArrowLeft: "Left",
  ArrowRight: "Right",
  Enter: "Enter",
  Escape: "Escape",
  PageUp: "PageUp",
  PageDown: "PageDown",
  Home: "Home",
  End: "End",
  Backspace: "Backspace",
  Delete: "Delete",
  F1: "F1",
};
/** @type {Record<string, string>} What these keys type on a US keyboard. */
const PUNCTUATION = {
  BracketLeft: "[",
  BracketRight: "]",
  Comma: ",",
  Equal: "=",
  Minus: "-",
  Period: ".",
  Slash: "/",
  Space: " ",
};
/** The game's own shortcuts with Ctrl or ⌘. Every other one stays the browser's. */
const COMMANDS = ["z", "y", "s", "o"];

/**
 * What to tell the game of a key, unless the key is the browser's.
 * @param {KeyboardEvent} event
 */
function keyEvent({ key, code, shiftKey: shift, ctrlKey, metaKey, altKey }) {
  if (key in NAMED_KEYS) return ctrlKey || metaKey || altKey ? null : { Key: NAMED_KEYS[key] };
  const typed = [...key].length === 1 ? key : null;
  const position = code.match(/^(?:Key|Digit)(.)$/)?.[1].toLowerCase() ?? PUNCTUATION[code] ?? null;
  const meant = typed && typed <= "~" ? typed : (position ?? typed);
  // Windows reports AltGr as Ctrl with Alt.
  const command = metaKey || (ctrlKey && !altKey);
  if (!meant || (altKey && !ctrlKey) || (command && !COMMANDS.includes(meant.toLowerCase()))) return null;
  return { Keystroke: { typed, position, shift, command } };
}

/** Tab goes through the game's controls, and from the last on to the rest of the browser. */
function listenToTab() {
  /** @param {KeyboardEvent} event */
  const isAtEnd = ({ shiftKey }) => gameState().debug.tab_leaves[shiftKey ? 0 : 1];
  /** @param {KeyboardEvent} event */
  const move = ({ shiftKey }) => send({ Key: shiftKey ? "BackTab" : "Tab" });
  let isGameTab = false;
  canvas.addEventListener("keydown", (event) => {
    if (event.key !== "Tab") return;
    isGameTab = !(event.ctrlKey || event.metaKey || event.altKey || isAtEnd(event));
    if (!isGameTab) return;
    event.preventDefault();
    move(event);
  });
  canvas.addEventListener("keyup", (event) => {
    if (event.key !== "Tab") return;
    // The focus has come all the way round, and enters at the other end.
    if (!isGameTab && isAtEnd(event)) move(event);
    isGameTab = false;
  });
}

function listenToKeys() {
  canvas.onkeydown = canvas.onkeyup = canvas.onkeypress = null;
  listenToTab();
  addEventListener("keydown", (event) => {
    const news = !question.open && keyEvent(event);
    if (!news) return;
    event.preventDefault();
    send(news);
  });
  /** @param {ClipboardEvent} event */
  const paste = (event) => {
    event.stopImmediatePropagation();
    const text = event.clipboardData?.getData("text");
    const files = [...(event.clipboardData?.files ?? [])];
    if (question.open) return;
    if (text) send({ Paste: text });
    else if (files.length > 0) openFiles(files);
  };
  addEventListener("paste", paste, { capture: true });
}

function listenToPointers() {
  // A drag that ends outside the canvas still ends.
  onmouseup = /** @type {typeof onmouseup} */ (canvas.onmouseup);
  canvas.onmouseup = null;
  // The clipboard, the share sheet and the file chooser open only within a gesture, so the game
  // takes these now rather than in its next frame.
  for (const type of ["mousedown", "mouseup", "touchstart", "touchend"]) {
    addEventListener(type, () => wasm_exports.game_poll());
  }
  canvas.addEventListener("mouseleave", () => send("PointerLeft"));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
}

/** Call once gl.js has set its own handlers, some of which these replace. */
function listenToPlayer() {
  listenToKeys();
  listenToPointers();
  // gl.js passes these on only where it saw the page gain the focus first.
  addEventListener("blur", () => send("Suspend"));
  addEventListener("pagehide", () => send("Suspend"));
  document.addEventListener("visibilitychange", () => document.hidden && send("Suspend"));
}

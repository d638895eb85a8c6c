// The browser's Back and Reload.
//
// The entry that a visit starts on has depth 0, and stands for the menu. Away from the menu the page
// keeps to a deeper entry, so that Back arrives here and does not leave the site. Each entry also
// holds the game's bookmark, for a reload.
"use strict";

/** @typedef {{depth: number, bookmark: string | null}} Entry */

/** A frame shares its history with the page around it, so it leaves Back alone. */
const OWNS_BACK = !IS_FRAMED;

/** @type {Entry} The one that the page is on. */
const entry = { depth: history.state?.depth ?? 0, bookmark: isReturn() ? (history.state?.bookmark ?? null) : null };
/** Entries may differ in their fragments. The latest is the one to reload. */
let address = "";
let canGoBack = false;
/** Whether the page has asked to move between entries, which takes a moment. */
let isMoving = false;

/** Whether the player was on this page before it loaded, as opposed to a fresh visit. */
function isReturn() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type === "reload" || load?.type === "back_forward";
}

/** @param {string} bookmark */
function keepBookmark(bookmark) {
  entry.bookmark = bookmark;
  history.replaceState(entry, "");
}

/** @param {boolean} can */
function setCanGoBack(can) {
  canGoBack = can;
  // By then the game has finished with this input, and may have changed its mind.
  queueMicrotask(followGame);
}

/** @param {number} steps */
function moveBy(steps) {
  isMoving = true;
  history.go(steps);
}

/** Gets onto the entry that suits the game's screen. */
function followGame() {
  if (isMoving || !OWNS_BACK) return;
  if (canGoBack && entry.depth === 0) {
    entry.depth = 1;
    history.pushState(entry, "");
  } else if (!canGoBack && entry.depth > 0) {
    moveBy(-entry.depth);
  }
}

function goBack() {
  // Forward, or a reload, can leave the menu on a deeper entry.
  if (!canGoBack) return history.go(-entry.depth - 1);
  if (question.open) dismissDialog();
  else send("Back");
  // Browsers skip entries that were added without a gesture, so the old one is used again.
  if (canGoBack && entry.depth === 0) moveBy(1);
}

/** @param {number} depth */
function arriveAt(depth) {
  const [isBack, wasAsked] = [depth < entry.depth, isMoving];
  [entry.depth, isMoving] = [depth, false];
  history.replaceState(entry, "", address);
  if (wasAsked) followGame();
  else if (isBack && OWNS_BACK) goBack();
}

/** A new fragment, such as a share link pasted into the address bar, makes an entry of its own. */
function followLink() {
  const isNewEntry = location.href !== address;
  address = location.href;
  arriveAt(isNewEntry ? entry.depth + 1 : entry.depth);
  send({ Fragment: location.hash });
}

function listenToHistory() {
  address = location.href;
  history.replaceState(entry, "");
  addEventListener("popstate", ({ state }) => (state ? arriveAt(state.depth) : followLink()));
}

// What differs in a frame within another page. It runs before gl.js.
"use strict";

const IS_FRAMED = window !== top;

/** In a frame, whether the player has clicked in the game since they last clicked outside it. */
let hasClickedIn = false;

/** @param {boolean} has */
function setClickedIn(has) {
  hasClickedIn = has;
  document.documentElement.classList.toggle("scrolls-parent", !has);
}

/** Until the player clicks or taps in the game, the wheel and a swipe scroll the page around it. */
function leaveScrollingToParent() {
  setClickedIn(false);
  // gl.js would cancel these. A tap that it does not see reaches it as a click of the mouse.
  for (const type of ["wheel", "touchstart", "touchmove", "touchend", "touchcancel"]) {
    addEventListener(type, (event) => hasClickedIn || event.stopPropagation(), { capture: true, passive: true });
  }
  addEventListener("mousedown", () => setClickedIn(true), { capture: true });
  addEventListener("blur", () => setClickedIn(false));
}

/** gl.js takes the focus as it loads, which would scroll the reader down to the frame. */
function leaveFocusWithParent() {
  const game = element("glcanvas");
  const focus = game.focus.bind(game);
  game.focus = () => void (document.hasFocus() && focus({ preventScroll: true }));
}

/** @param {{event: "won" | "lost", score: number, stars: number, seconds: number}} result */
function postResult(result) {
  // The game posts only about a level that the parent itself named, so any parent may read it.
  if (IS_FRAMED) parent.postMessage({ type: "lianliankan", ...result }, "*");
}

if (IS_FRAMED) {
  leaveScrollingToParent();
  leaveFocusWithParent();
}

// Says why the game cannot start. It runs first and is written in ES5, so that it still works in a
// browser that is too old for the other scripts.
"use strict";

/** @type {{tags: string[], words: Record<string, Record<string, string>>}} Words are by id, then by tag. */
var languages = JSON.parse(String(element("languages").textContent));

/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** @param {string} id A message of `page.ftl`. */
function pageText(id) {
  return languages.words[id][document.documentElement.lang] || languages.words[id].en;
}

/**
 * Shows the first failure only, since later ones follow from it.
 * @param {string} id A message of `page.ftl`.
 */
function fail(id) {
  var failure = element("failure");
  if (!failure || failure.textContent) return;
  element("loading").hidden = true;
  failure.textContent = pageText(id);
  failure.hidden = false;
}

/** @param {ErrorEvent} event */
function failIfScriptFailed(event) {
  if (event.target instanceof HTMLScriptElement) fail("not-loaded");
  else if (event.error instanceof SyntaxError) fail("too-old");
}

// `language.js` chooses better, where it can run.
document.documentElement.lang = navigator.language.split("-")[0];
addEventListener("error", failIfScriptFailed, true);

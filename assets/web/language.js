// The language that the game will start in. It is chosen here, so that its texts can be fetched along
// with the game, and so that the page can say what went wrong if the game never starts.
"use strict";

/** @param {string} tag Such as `zh-TW`, which gives `zh Hant`. */
function writtenForm(tag) {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language} ${script}`;
  } catch {
    return "";
  }
}

/**
 * The game's tag for a locale, if it has that language.
 * @param {string} locale
 */
function knownLanguage(locale) {
  const isAlike = (/** @type {string} */ tag) => writtenForm(tag) === writtenForm(locale.replace("_", "-"));
  return languages.tags.includes(locale) ? locale : languages.tags.find(isAlike);
}

/** @param {string} locale */
function nearestLanguage(locale) {
  return knownLanguage(locale) ?? "en";
}

/** @returns {string | undefined} */
function chosenLanguage() {
  try {
    return JSON.parse(String(localStorage.getItem(`${STORE_PREFIX}settings`))).data.language;
  } catch {
    return undefined;
  }
}

/** The one that `?lang=` names for this visit. */
const addressLanguage = knownLanguage(new URLSearchParams(location.search).get("lang") ?? "");
const startingLanguage = addressLanguage ?? nearestLanguage(chosenLanguage() ?? navigator.language);

/** The name and bytes of its part. If that fails, the game asks again and says so. */
async function fetchStartingLanguage() {
  const name = `language-${startingLanguage}.bin`;
  return { name, bytes: await readPart(name).catch(() => new Uint8Array()) };
}

/**
 * Draws a character that the game's fonts lack, in one of the browser's.
 * @param {[string, boolean, number]} letter The character, whether it is bold, and pixels to the em.
 */
function drawLetter([character, isBold, size]) {
  const sheet = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (sheet.getContext("2d", { willReadFrequently: true }));
  const font = `${isBold ? "bold" : ""} ${size}px sans-serif`;
  context.font = font;
  const box = context.measureText(character);
  const [left, top] = [box.actualBoundingBoxLeft, box.actualBoundingBoxAscent].map((reach) => Math.ceil(reach) + 1);
  sheet.width = Math.max(1, left + Math.ceil(box.actualBoundingBoxRight) + 1);
  sheet.height = Math.max(1, top + Math.ceil(box.actualBoundingBoxDescent) + 1);
  // A change of size resets the font.
  context.font = font;
  context.fillText(character, left, top);
  const { data } = context.getImageData(0, 0, sheet.width, sheet.height);
  const coverage = [...data.filter((_, index) => index % 4 === 3)];
  return { advance: box.width, corner: [-left, -top], width: sheet.width, coverage };
}

document.documentElement.lang = startingLanguage;
element("loading").setAttribute("aria-label", pageText("loading"));

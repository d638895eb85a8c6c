// Handing the player a link or a file: by a phone's share sheet, the clipboard or a download.
"use strict";

/** @type {File[]} An export can be several files, which one share sheet takes together. */
const filesToSave = [];

/**
 * Returns whether a phone's share sheet took `data`, or the player closed it.
 * @param {ShareData} data
 */
async function offerShareSheet(data) {
  if (!("share" in navigator) || !matchMedia("(pointer: coarse)").matches) return false;
  if (data.files && !navigator.canShare?.(data)) return false;
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return /** @type {Error} */ (error).name === "AbortError";
  }
}

/** @param {Words} words A link, or some lines that end in one, and a dialog to copy it from by hand. */
async function shareText(words) {
  const { text } = words;
  const hasLines = text.includes("\n");
  if (await offerShareSheet(hasLines ? { text } : { url: text })) return;
  try {
    await navigator.clipboard.writeText(text);
    send("Copied");
  } catch {
    // A field of one line would drop the line breaks.
    showDialog({ ...words, is_multiline: hasLines });
  }
}

/**
 * A page never learns whether a download was saved, and a chat app's web view drops it in silence.
 * @param {File} file
 */
function download(file) {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  send({ Downloading: file.name });
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function saveWaitingFiles() {
  const files = filesToSave.splice(0);
  if (files.length > 0 && !(await offerShareSheet({ files }))) files.forEach(download);
}

/** @param {[string, string]} file Its name and its text. */
function saveFile([name, text]) {
  filesToSave.push(new File([text], name, { type: name.endsWith(".csv") ? "text/csv" : "application/json" }));
  queueMicrotask(saveWaitingFiles);
}

// Has the browser decode and shrink photos. `src/photo/codec.rs` does the same on the desktop.
"use strict";

/** @typedef {"Unknown" | "Broken" | "HugeFile" | {HugeImage: [number, number]}} Flaw */
/** @typedef {[isCutOff: boolean[], side: number, mostBytes: number, mostPixels: number]} Order */

const PHOTO_QUALITY = 0.75;
/** One photo is decoded at a time, since each may take a phone's whole memory. */
let shrinking = Promise.resolve();

/**
 * Loading reads an image's size, and leaves decoding until it is drawn.
 * @param {string} address
 * @returns {Promise<HTMLImageElement>}
 */
function loadImage(address) {
  const image = new Image();
  return new Promise((resolve, reject) => {
    Object.assign(image, { onload: () => resolve(image), onerror: reject, src: address });
  });
}

/** @param {number} side */
function whiteSquare(side) {
  const square = Object.assign(document.createElement("canvas"), { width: side, height: side });
  const pen = /** @type {CanvasRenderingContext2D} */ (square.getContext("2d", { willReadFrequently: true }));
  Object.assign(pen, { fillStyle: "white", imageSmoothingQuality: "high" });
  pen.fillRect(0, 0, side, side);
  return pen;
}

/**
 * The middle of a wide image, and a little above the middle of a tall one. The browser turns it upright.
 * @param {HTMLImageElement} image
 * @param {number} side
 */
function squareOf(image, side) {
  const { naturalWidth: width, naturalHeight: height } = image;
  const crop = Math.min(width, height);
  // Some browsers skip pixels when they shrink by more than half.
  let size = side * 2 ** Math.min(3, Math.max(0, Math.floor(Math.log2(crop / side))));
  let pen = whiteSquare(size);
  pen.drawImage(image, (width - crop) / 2, (height - crop) / 3, crop, crop, 0, 0, size, size);
  while (size > side) {
    const larger = pen.canvas;
    pen = whiteSquare((size /= 2));
    pen.drawImage(larger, 0, 0, size, size);
  }
  return pen;
}

/**
 * A small square JPEG, or why there is none.
 * @param {File} file
 * @param {boolean} isCutOff A browser would draw the part that is there, and leave the rest blank.
 * @param {Order} order
 * @returns {Promise<Uint8Array | Flaw>}
 */
async function shrinkPhoto(file, isCutOff, [, side, mostBytes, mostPixels]) {
  if (file.size >= mostBytes) return "HugeFile";
  const address = URL.createObjectURL(file);
  try {
    const image = await loadImage(address);
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width * height > mostPixels) return { HugeImage: [width, height] };
    if (isCutOff) return "Broken";
    await image.decode();
    const { canvas } = squareOf(image, side);
    /** @type {Blob | null} */
    const jpeg = await new Promise((done) => canvas.toBlob(done, "image/jpeg", PHOTO_QUALITY));
    return jpeg ? await bytesOf(jpeg) : "Broken";
  } catch {
    return ["image/jpeg", "image/png"].includes(file.type) ? "Broken" : "Unknown";
  } finally {
    URL.revokeObjectURL(address);
  }
}

/**
 * Makes photos of the first of the files that the game has just been sent.
 * @param {Order} order
 */
function shrinkPhotos(order) {
  const files = latestFiles.slice(0, order[0].length);
  shrinking = shrinking.then(async () => {
    const Photos = [];
    const contents = [];
    for (const [index, file] of files.entries()) {
      const made = await shrinkPhoto(file, order[0][index], order);
      if (made instanceof Uint8Array) contents.push(made);
      Photos.push([file.name, made instanceof Uint8Array ? null : made]);
    }
    send({ Photos }, contents);
  });
}

/**
 * Sends the pixels of a level's photo. The game stands another picture in for one that never comes.
 * @param {[number, string, number]} photo Its number, its `data:` address and the side wanted.
 */
function decodePhoto([number, address, side]) {
  loadImage(address).then(
    (image) => send({ Pixels: number }, [new Uint8Array(squareOf(image, side).getImageData(0, 0, side, side).data)]),
    () => {},
  );
}

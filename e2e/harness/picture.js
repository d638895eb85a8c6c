// Looking at what is really drawn.

import { execFileSync } from "node:child_process";

export class Picture {
  /** @param {Buffer} png */
  constructor(png) {
    this.width = png.readUInt32BE(16);
    this.greys = execFileSync("convert", ["png:-", "-depth", "8", "gray:-"], { input: png, maxBuffer: Infinity });
  }

  /** From 0 to 255, at a device pixel. @param {number} x @param {number} y */
  brightness(x, y) {
    return this.greys[Math.round(y) * this.width + Math.round(x)];
  }

  /** The share of pixels that plainly differ. @param {Picture} other */
  differenceFrom(other) {
    return this.greys.filter((grey, index) => Math.abs(grey - other.greys[index]) > 24).length / this.greys.length;
  }
}

/** The lines that follow a coast out to sea. */

import { h } from "../dom.js";

const DEPTH_LINES = [46, 28, 13];

/** @param {string} shore a path @param {number} [spread] */
export function depthLines(shore, spread = 1) {
  return DEPTH_LINES.map((width) => [
    h("path.depth", { d: shore, "stroke-width": (width + 1.6) * spread }),
    h("path.deeps", { d: shore, "stroke-width": width * spread }),
  ]);
}

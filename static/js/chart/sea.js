/** The fog over the sea, and the depth lines along a coast. */

/** @import {Rect} from "./geometry.js" */
import { h } from "../lib/dom.js";
import { overscan } from "./geometry.js";

/** Return fog over all of the chart but what is clear.
 * @param {string} clear a path @param {Rect} visible */
export function fogOver(clear, visible) {
  const all = overscan(visible);
  const shapes = [h("rect", { ...all, fill: "#fff" }), h("path", { d: clear, fill: "#000" })];
  const mask = h("mask", { id: "beyond-sight" }, shapes);
  return h("g.fog", null, mask, h("rect.murk", { ...all, mask: "url(#beyond-sight)" }));
}

const DEPTH_LINES = [46, 28, 13];

/** Return the lines that follow a coast out to sea.
 * @param {string} shore a path @param {number} [spread] */
export function depthLines(shore, spread = 1) {
  return DEPTH_LINES.map((width) => [
    h("path.depth", { d: shore, "stroke-width": (width + 1.6) * spread }),
    h("path.deeps", { d: shore, "stroke-width": width * spread }),
  ]);
}

/** A small, still chart of hexes for a rule reference. A game adds its own ships. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Rect} from "../geometry.js" */
/** @import {Hex} from "./grid.js" */
import { h } from "../../lib/dom.js";
import { boundingBox, viewBox } from "../geometry.js";
import { RHUMBS } from "../rose.js";
import { COLUMN, centre, hexPath, SPAN } from "./grid.js";

/** @typedef {{hexes: Hex[], tint: string}} Wash */

/**
 * @typedef {object} Figure
 * @property {Hex[]} frame The hexes that must be in view.
 * @property {Wash[]} [washes]
 * @property {{at: Hex, text: string, kind: string}[]} [notes]
 * @property {(hex: Hex) => void} [tap]
 */

/**
 * @typedef {object} Layers
 * @property {Child} [under] What is drawn under the grid.
 * @property {Child} [over] What is drawn over the grid.
 * @property {Child} [inset] What lies outside the sea, and is not scaled with it.
 * @property {(hex: Hex) => string} [label] Return the label to print on a hex.
 */

const MARGIN = 50;

/** Return a static chart of hexes, with a figure's washes and notes and a game's layers.
 * @param {Figure} figure @param {Layers} layers */
export function hexFigure({ frame, washes = [], notes = [], tap }, { under, over, inset, label }) {
  const view = boundingBox(frame.map(centre), MARGIN);
  const hexes = hexesCovering(view);
  const printed = (/** @type {Hex} */ hex) =>
    h("text", { x: centre(hex).x, y: centre(hex).y - 13 }, label?.(hex));

  return h(
    "div.chart",
    { style: { "aspect-ratio": `${view.width} / ${view.height}` } },
    h(
      "svg.sea",
      { viewBox: viewBox(view), "aria-hidden": true },
      RHUMBS,
      under,
      washes.map(wash),
      h("g.grid", null, h("path", { d: hexes.map(hexPath).join("") })),
      label && h("g.hex-labels", null, hexes.map(printed)),
      over,
      notes.map(({ at, text, kind }) => h(`text.note.${kind}`, centre(at), text)),
      tap && hexes.map((hex) => h("path.berth", { d: hexPath(hex), onclick: () => tap(hex) })),
    ),
    inset,
  );
}

/** Return a tint over some hexes. @param {Wash} shaded */
export function wash({ hexes, tint }) {
  return h(`path.wash.${tint}`, { d: hexes.map(hexPath).join("") });
}

/** @param {Rect} view */
function hexesCovering({ x, y, width, height }) {
  /** @type {Hex[]} */
  const hexes = [];
  for (let q = Math.floor(x / COLUMN); q <= Math.ceil((x + width) / COLUMN); q++) {
    const last = Math.ceil((y + height) / SPAN - q / 2);
    for (let r = Math.floor(y / SPAN - q / 2); r <= last; r++) hexes.push([q, r]);
  }
  return hexes;
}

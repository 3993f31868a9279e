/** Flat-topped hexes: their geometry, the grid on the chart, and their printed labels. */

/** @import {Tag} from "../../lib/dom.js" */
/** @import {Game} from "../../table/types.js" */
/** @import {Point, Rect} from "../geometry.js" */
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { distanceBetween, linePath, overscan, toward } from "../geometry.js";

/** @typedef {[number, number]} Hex Its axial coordinates, q and r. */
/** @typedef {[number, number, number][]} Region Columns of hexes: q, the first r and the last. */

const RADIUS = 30;
/** The distance from one column of hexes to the next. */
export const COLUMN = RADIUS * 1.5;
/** The distance from the centre of one hex to that of the next. */
export const SPAN = RADIUS * Math.sqrt(3);

/** The scale bar's unit. @type {Game["UNIT"]} */
export const UNIT = { length: SPAN, name: (count) => pluralize(count, "hex", "hexes") };

/** The name of each heading. */
export const COMPASS = ["north", "north-east", "south-east", "south", "south-west", "north-west"];
const STEPS = [
  [0, -1],
  [1, -1],
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
];
const FAINTEST_GRID = 0.2;
const MAX_LABELS = 700;

/** Return the point at the centre of a hex. @param {Hex} hex @returns {Point} */
export function centre([q, r]) {
  return { x: q * COLUMN, y: (r + q / 2) * SPAN };
}

/** Return the next hex on a heading. @param {Hex} hex @param {number} heading @returns {Hex} */
export function neighbour([q, r], heading) {
  return [q + STEPS[heading][0], r + STEPS[heading][1]];
}

/** Return every hex of a region. @param {Region} region @returns {Hex[]} */
export function hexesIn(region) {
  return region.flatMap(([q, first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => /** @type {Hex} */ ([q, first + index])),
  );
}

/** Return a region of the hexes, with a column for each. @param {Hex[]} hexes @returns {Region} */
export function regionOf(hexes) {
  return hexes.map(([q, r]) => [q, r, r]);
}

/** Return how many hexes apart two hexes are. @param {Hex} from @param {Hex} to */
export function distance(from, to) {
  const [dq, dr] = [from[0] - to[0], from[1] - to[1]];
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** Return the corner at which the edge that faces a heading begins.
 * @param {Hex} hex @param {number} heading */
function corner(hex, heading) {
  return toward(centre(hex), heading * 60 - 30, RADIUS);
}

/** Return the SVG path round a hex. @param {Hex} hex */
export function hexPath(hex) {
  return `${linePath(STEPS.map((_, heading) => corner(hex, heading)))}Z`;
}

/** Return the closed loops of corners that bound some hexes.
 * @param {Hex[]} hexes @returns {Point[][]} */
export function outlines(hexes) {
  const inside = new Set(hexes.map(String));
  const name = (/** @type {Point} */ { x, y }) =>
    `${Math.round(x / 15)},${Math.round((y * 2) / SPAN)}`;

  /** @type {Map<string, Point>} */
  const onward = new Map();
  for (const hex of hexes) {
    for (const heading of STEPS.keys()) {
      if (inside.has(String(neighbour(hex, heading)))) continue;
      onward.set(name(corner(hex, heading)), corner(hex, heading + 1));
    }
  }

  const loops = [];
  for (let [from] of onward) {
    const loop = [];
    for (let to = onward.get(from); to; to = onward.get(from)) {
      onward.delete(from);
      loop.push(to);
      from = name(to);
    }
    loops.push(loop);
  }
  return loops;
}

/** Return the grid, with labels when zoomed in, or null when it is too small to show.
 * @param {Rect} visible @param {number} scale */
export function grid(visible, scale) {
  if (scale < FAINTEST_GRID) return null;

  const [r, s] = [RADIUS, SPAN / 2];
  const edges = `M${-r} 0L${-r / 2} ${-s}H${r / 2}L${r} 0L${r / 2} ${s}H${-r / 2}ZM${r} 0H${2 * r}`;
  const tile = { x: -r, y: -s, width: 3 * r, height: SPAN, patternUnits: "userSpaceOnUse" };
  const id = `hexes-${scale.toFixed(2)}`;
  const stroke = { d: edges, transform: `translate(${r} ${s})`, "stroke-width": 1 / scale };
  return h(
    "g.grid",
    null,
    h("pattern", { id, ...tile }, h("path", stroke)),
    h("rect", { ...overscan(visible), fill: `url(#${id})` }),
    scale >= 0.9 && labels(visible),
  );
}

/** @type {{key: string, drawn: Tag | null}} */
let lastLabels = { key: "", drawn: null };

/** @param {Rect} visible */
function labels({ x, y, width, height }) {
  const [west, east] = [Math.floor(x / COLUMN), Math.ceil((x + width) / COLUMN)];
  const [north, south] = [Math.floor(y / SPAN) - 1, Math.ceil((y + height) / SPAN)];
  const key = String([west, east, north, south]);
  if (key === lastLabels.key) return lastLabels.drawn;
  if ((east - west) * (south - north) > MAX_LABELS) return null;

  const printed = [];
  for (let q = west; q <= east; q++) {
    for (let row = north; row <= south; row++) {
      /** @type {Hex} */
      const hex = [q, row - Math.floor(q / 2)];
      const at = centre(hex);
      printed.push(h("text", { key: `${q},${row}`, x: at.x, y: at.y - 17 }, hexLabel(hex)));
    }
  }
  lastLabels = { key, drawn: h("g.hex-labels", null, printed) };
  return lastLabels.drawn;
}

/** Return a hex's label as the chart prints it: column, then row. @param {Hex} hex */
export function hexLabel([q, r]) {
  return twoDigits(q) + twoDigits(r + Math.floor(q / 2));
}

/** @param {number} index */
function twoDigits(index) {
  return String((((index + 50) % 100) + 100) % 100).padStart(2, "0");
}

/** Return the hex nearest the middle of the sea that bears a label, or null if it is no label.
 * @param {string} label @returns {Hex | null} */
export function parseHexLabel(label) {
  const digits = label.trim().match(/^(\d\d)(\d\d)$/);
  if (!digits) return null;
  const q = Number(digits[1]) - 50;
  return [q, Number(digits[2]) - 50 - Math.floor(q / 2)];
}

/** Return the hex that holds a point. @param {Point} point @returns {Hex} */
export function spotAt({ x, y }) {
  const q = Math.round(x / COLUMN);
  /** @type {Hex} */
  const guess = [q, Math.round(y / SPAN - q / 2)];
  const off = (/** @type {Hex} */ hex) => distanceBetween(centre(hex), { x, y });
  const near = [guess, ...COMPASS.map((_, heading) => neighbour(guess, heading))];
  return near.reduce((best, hex) => (off(hex) < off(best) ? hex : best));
}

/** Return the centre of a hex that is given as a plain list. @param {number[]} spot */
export function pointOf([q, r]) {
  return centre([q, r]);
}

/** Writes and reads hexes by their labels, for forms. */
export const SPOT_NAMES = {
  write: (/** @type {number[]} */ [q, r]) => (Number.isFinite(q + r) ? hexLabel([q, r]) : ""),
  read: parseHexLabel,
};

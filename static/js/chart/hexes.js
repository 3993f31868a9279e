/** Drawing flat-topped hexes. */

/** @import {Point, Rect} from "./geometry.js" */
/** @import {Tag} from "../dom.js" */
import { h } from "../dom.js";
import { line, overscan, toward } from "./geometry.js";

/** @typedef {[number, number]} Hex axial q and r */
/** @typedef {[number, number, number][]} Region columns of hexes: q, the first r and the last */

const RADIUS = 30;
const COLUMN = RADIUS * 1.5;
/** From the centre of one hex to that of the next. */
export const SPAN = RADIUS * Math.sqrt(3);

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
const MOST_LABELS = 700;

/** @param {Hex} hex @returns {Point} */
export function centre([q, r]) {
  return { x: q * COLUMN, y: (r + q / 2) * SPAN };
}

/** @param {Hex} hex @param {number} heading @returns {Hex} */
export function neighbour([q, r], heading) {
  return [q + STEPS[heading][0], r + STEPS[heading][1]];
}

/** @param {Region} region @returns {Hex[]} */
export function hexesIn(region) {
  return region.flatMap(([q, first, last]) =>
    Array.from({ length: last - first + 1 }, (_, index) => /** @type {Hex} */ ([q, first + index])),
  );
}

/** Each hex is a column of its own. @param {Hex[]} hexes @returns {Region} */
export function regionOf(hexes) {
  return hexes.map(([q, r]) => [q, r, r]);
}

/** @param {Hex} from @param {Hex} to */
export function distance(from, to) {
  const [dq, dr] = [from[0] - to[0], from[1] - to[1]];
  return Math.max(Math.abs(dq), Math.abs(dr), Math.abs(dq + dr));
}

/** The corner at which the edge that faces a heading begins. @param {Hex} hex @param {number} heading */
function corner(hex, heading) {
  return toward(centre(hex), heading * 60 - 30, RADIUS);
}

/** @param {Hex} hex */
export function hexPath(hex) {
  return `${line(STEPS.map((_, heading) => corner(hex, heading)))}Z`;
}

/** The closed loops of corners that bound a region. @param {Hex[]} hexes @returns {Point[][]} */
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

/** @param {Rect} visible @param {number} scale */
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
  if ((east - west) * (south - north) > MOST_LABELS) return null;

  const printed = [];
  for (let q = west; q <= east; q++) {
    for (let row = north; row <= south; row++) {
      /** @type {Hex} */
      const hex = [q, row - Math.floor(q / 2)];
      const at = centre(hex);
      printed.push(h("text", { key: `${q},${row}`, x: at.x, y: at.y - 17 }, labelOf(hex)));
    }
  }
  lastLabels = { key, drawn: h("g.hex-labels", null, printed) };
  return lastLabels.drawn;
}

/** As printed on the chart: column, then row. @param {Hex} hex */
export function labelOf([q, r]) {
  return twoDigits(q) + twoDigits(r + Math.floor(q / 2));
}

/** @param {number} index */
function twoDigits(index) {
  return String((((index + 50) % 100) + 100) % 100).padStart(2, "0");
}

/** The hex nearest the middle of the sea that bears a label. @param {string} label @returns {Hex | null} */
export function hexLabelled(label) {
  const digits = label.trim().match(/^(\d\d)(\d\d)$/);
  if (!digits) return null;
  const q = Number(digits[1]) - 50;
  return [q, Number(digits[2]) - 50 - Math.floor(q / 2)];
}

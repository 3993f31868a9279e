/** Draws a scene on a grid of squares. */

import { h } from "../../lib/dom.js";

/**
 * @typedef {[number, number]} Point in squares, from the middle of the first
 * @typedef {{kind: string, squares: Point[]}} Wash a rectangle of them
 * @typedef {{kind: string, points: Point[]}} Line
 * @typedef {{kind: string, at: Point}} Piece
 * @typedef {{text: string, at: Point, kind?: string}} Note
 * @typedef {object} Scene
 * @property {number} width
 * @property {number} height
 * @property {Point[]} [land]
 * @property {Wash[]} [washes]
 * @property {Line[]} [lines]
 * @property {Piece[]} [pieces]
 * @property {Note[]} [notes]
 */

const SIDE = 40;
const HALF = SIDE / 2;

/** Each piece's paths, by their class. @type {Record<string, Record<string, string>>} */
const SHAPES = {
  ship: {
    cloth: "M-1-15Q7-6 4 4H-12Q-5-4-1-15ZM4-13Q14-5 15 4H7Q9-4 4-13Z",
    timber: "M-16 6H17Q14 12 9 14H-10Q-14 12-16 6Z",
  },
  boat: { cloth: "M0-9Q7-3 8 4H0Z", timber: "M-10 6H11Q9 10 6 11H-6Q-9 10-10 6Z" },
  hill: { earth: "M-17 12-5-11 2 0 7-6 17 12Z" },
  islet: { earth: "M-14 10Q-7-4 0-3T14 10Z" },
  reef: { rocks: "M-13-4h10m-5-5v10M3-2h10m-5-5v10M-6 9h10m-5-5v10" },
  barred: { cross: "M-7-7 7 7M7-7-7 7" },
  start: { spot: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0" },
};

/** Draw a scene: its land, shading, arrows, pieces and notes. @param {Scene} scene */
export function diagram(scene) {
  const { width, height, land = [], washes = [], lines = [], pieces = [], notes = [] } = scene;
  const ground = land.map((square) => rectanglePath([square])).join("");
  const ships = pieces.filter(({ kind }) => kind === "ship").map(({ at }) => String(at));
  return h(
    "svg.sea-diagram",
    { viewBox: `${-HALF} ${-HALF} ${width * SIDE} ${height * SIDE}`, "aria-hidden": true },
    ["offing", "shore", "ground"].map((layer) => h(`path.${layer}`, { d: ground })),
    h("path.ruled", { d: gridPath(width, height) }),
    washes.map(({ kind, squares }) => h(`path.tint.${kind}`, { d: rectanglePath(squares) })),
    lines.map((line) => drawArrow(line, ships)),
    pieces.map(drawPiece),
    notes.map(({ text, at: [x, y], kind = "plain" }) =>
      h(`text.${kind}`, { x: x * SIDE, y: y * SIDE }, text),
    ),
  );
}

/** Return the path of the rectangle that holds some squares. @param {Point[]} squares */
function rectanglePath(squares) {
  const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis] * SIDE));
  const [left, top] = [Math.min(...xs) - HALF, Math.min(...ys) - HALF];
  return `M${left} ${top}H${Math.max(...xs) + HALF}V${Math.max(...ys) + HALF}H${left}Z`;
}

/** @param {number} width @param {number} height */
function gridPath(width, height) {
  const edges = (/** @type {number} */ count) =>
    Array.from({ length: count - 1 }, (_, index) => index * SIDE + HALF);
  return [
    ...edges(width).map((x) => `M${x} ${-HALF}v${height * SIDE}`),
    ...edges(height).map((y) => `M${-HALF} ${y}h${width * SIDE}`),
  ].join("");
}

/** Draw an arrow. One that ends at a ship stops short of her.
 * @param {Line} line @param {string[]} ships */
function drawArrow({ kind, points: [from, to] }, ships) {
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const length = Math.hypot(dx, dy) * SIDE - (ships.includes(String(to)) ? HALF : 0);
  const turn = (Math.atan2(dy, dx) * 180) / Math.PI;
  return h(
    `g.arrow.${kind}`,
    { transform: `${translateTo(from)} rotate(${turn})` },
    h("path.shaft", { d: `M0 0H${length - 6}` }),
    h("path.barb", { d: `M${length} 0l-9-4.5v9Z` }),
  );
}

/** @param {Piece} piece */
function drawPiece({ kind, at }) {
  const paths = Object.entries(SHAPES[kind]).map(([name, d]) => h(`path.${name}`, { d }));
  return h("g", { transform: translateTo(at) }, paths);
}

/** @param {Point} point */
function translateTo([x, y]) {
  return `translate(${x * SIDE} ${y * SIDE})`;
}

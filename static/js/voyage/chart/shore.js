/** Smooth, slightly wayward outlines round sets of squares. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Square} from "../types.js" */
import { lerpPoint } from "../../chart/geometry.js";
import { SQUARE } from "../squares.js";

/** @typedef {{x: number, y: number, side: number}} Edge a side of a square, clockwise from north */
/** @typedef {Point & {inked: boolean}} Knot */

const OUT = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** @param {number} x @param {number} y */
export const keyOf = (x, y) => x * 2 ** 20 + y;

/** From 0 to 1, and always the same for one place. @param {number} x @param {number} y */
export function scatter(x, y, salt = 0) {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5) % 1;
}

/** Squares that touch at a corner share a loop. @param {Square[]} squares @returns {Edge[][]} */
export function loopsRound(squares) {
  const inside = new Set(squares.map(([x, y]) => keyOf(x, y)));
  const walked = new Set();
  const loops = [];
  for (const [x, y] of squares) {
    for (let side = 0; side < 4; side++) {
      if (inside.has(keyOf(x + OUT[side][0], y + OUT[side][1]))) continue;
      const loop = [];
      for (let edge = { x, y, side }; !walked.has(idOf(edge)); edge = onward(edge, inside)) {
        walked.add(idOf(edge));
        loop.push(edge);
      }
      if (loop.length) loops.push(loop);
    }
  }
  return loops;
}

/** @param {Edge} edge */
const idOf = ({ x, y, side }) => keyOf(x, y) * 4 + side;

/** @param {Edge} edge @param {Set<number>} inside @returns {Edge} */
function onward({ x, y, side }, inside) {
  const [[ox, oy], [ax, ay]] = [OUT[side], OUT[(side + 1) % 4]];
  if (inside.has(keyOf(x + ax + ox, y + ay + oy))) {
    return { x: x + ax + ox, y: y + ay + oy, side: (side + 3) % 4 };
  }
  return inside.has(keyOf(x + ax, y + ay))
    ? { x: x + ax, y: y + ay, side }
    : { x, y, side: (side + 1) % 4 };
}

/** @param {Edge} edge @returns {Square} */
export const beyond = ({ x, y, side }) => [x + OUT[side][0], y + OUT[side][1]];

/** Whether it runs round a gap, and not round the outside. @param {Edge[]} loop */
export function isHole(loop) {
  return loop.reduce((area, { x, side }) => area + OUT[side][0] * (x + OUT[side][0] / 2), 0) < 0;
}

/**
 * @param {Edge[]} loop @param {number} roughness in squares
 * @param {(edge: Edge) => boolean} isInked @returns {Knot[]}
 */
export function knots(loop, roughness, isInked = () => true) {
  const middles = loop.map((edge) => {
    const [[ox, oy], out] = [
      OUT[edge.side],
      0.56 + (scatter(edge.x, edge.y, edge.side) - 0.5) * roughness,
    ];
    return {
      x: (edge.x + ox * out) * SQUARE,
      y: (edge.y + oy * out) * SQUARE,
      inked: isInked(edge),
    };
  });
  if (!roughness) return middles;

  return middles.flatMap((from, index) => {
    const [to, { x, y, side }] = [middles[(index + 1) % middles.length], loop[index]];
    const bulge = 0.1 + (scatter(x, y, side + 4) - 0.5) * roughness * 1.5;
    const half = lerpPoint(from, to, 0.5);
    const bent = { x: half.x + (to.y - from.y) * bulge, y: half.y - (to.x - from.x) * bulge };
    return [from, { ...bent, inked: from.inked || to.inked }];
  });
}

/** @param {Point} point */
const printed = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** A curve that rounds each knot, broken wherever it is not wanted.
 * @param {Knot[]} ring @param {(knot: Knot) => boolean} isWanted */
export function curve(ring, isWanted = () => true) {
  let [d, drawing] = ["", false];
  for (const [index, knot] of ring.entries()) {
    const [before, after] = [ring[(index || ring.length) - 1], ring[(index + 1) % ring.length]];
    if (isWanted(knot) && !drawing) d += `M${printed(lerpPoint(before, knot, 0.5))}`;
    drawing = isWanted(knot);
    if (drawing) d += `Q${printed(knot)} ${printed(lerpPoint(knot, after, 0.5))}`;
  }
  return d;
}

/** @param {Square[]} squares @param {number} roughness */
export function blob(squares, roughness) {
  return loopsRound(squares)
    .map((loop) => curve(knots(loop, roughness)))
    .join("");
}

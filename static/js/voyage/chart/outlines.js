/** Traces smooth, slightly irregular outlines round sets of squares. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Square} from "../types.js" */
import { lerpPoint } from "../../chart/geometry.js";
import { centre } from "../squares.js";

/** @typedef {{x: number, y: number, side: number}} Edge a side of a square, clockwise from north */
/** @typedef {Point & {inked: boolean}} ControlPoint */

const OUTWARD = [
  [0, -1],
  [1, 0],
  [0, 1],
  [-1, 0],
];

/** Return a number that identifies a square. @param {number} x @param {number} y */
const keyOf = (x, y) => x * 2 ** 20 + y;

/** Return a number from 0 to 1 that is always the same for one square and salt.
 * @param {number} x @param {number} y */
export function noiseAt(x, y, salt = 0) {
  return Math.abs(Math.sin(x * 127.1 + y * 311.7 + salt * 74.7) * 43758.5) % 1;
}

/** Return the loops of edges round some squares. Squares that touch at a corner share one.
 * @param {Square[]} squares @returns {Edge[][]} */
export function loopsRound(squares) {
  const inside = new Set(squares.map(([x, y]) => keyOf(x, y)));
  const walked = new Set();
  const loops = [];
  for (const [x, y] of squares) {
    for (let side = 0; side < 4; side++) {
      if (inside.has(keyOf(x + OUTWARD[side][0], y + OUTWARD[side][1]))) continue;
      const loop = [];
      for (let edge = { x, y, side }; !walked.has(idOf(edge)); edge = nextEdge(edge, inside)) {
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
function nextEdge({ x, y, side }, inside) {
  const [[ox, oy], [ax, ay]] = [OUTWARD[side], OUTWARD[(side + 1) % 4]];
  if (inside.has(keyOf(x + ax + ox, y + ay + oy))) {
    return { x: x + ax + ox, y: y + ay + oy, side: (side + 3) % 4 };
  }
  return inside.has(keyOf(x + ax, y + ay))
    ? { x: x + ax, y: y + ay, side }
    : { x, y, side: (side + 1) % 4 };
}

/** Return the square on the other side of an edge. @param {Edge} edge @returns {Square} */
export const squareBeyond = ({ x, y, side }) => [x + OUTWARD[side][0], y + OUTWARD[side][1]];

/** Return whether a loop runs round a gap, and not round the outside. @param {Edge[]} loop */
export function isHole(loop) {
  return (
    loop.reduce((area, { x, side }) => area + OUTWARD[side][0] * (x + OUTWARD[side][0] / 2), 0) < 0
  );
}

/**
 * Return the points that a loop's curve bends round.
 * @param {Edge[]} loop @param {number} roughness in squares
 * @param {(edge: Edge) => boolean} isInked @returns {ControlPoint[]}
 */
export function controlPoints(loop, roughness, isInked = () => true) {
  const middles = loop.map((edge) => {
    const [ox, oy] = OUTWARD[edge.side];
    const out = 0.56 + (noiseAt(edge.x, edge.y, edge.side) - 0.5) * roughness;
    return { ...centre([edge.x + ox * out, edge.y + oy * out]), inked: isInked(edge) };
  });
  if (!roughness) return middles;

  return middles.flatMap((from, index) => {
    const [to, { x, y, side }] = [middles[(index + 1) % middles.length], loop[index]];
    const bulge = 0.1 + (noiseAt(x, y, side + 4) - 0.5) * roughness * 1.5;
    const half = lerpPoint(from, to, 0.5);
    const bent = { x: half.x + (to.y - from.y) * bulge, y: half.y - (to.x - from.x) * bulge };
    return [from, { ...bent, inked: from.inked || to.inked }];
  });
}

/** @param {Point} point */
const formatPoint = ({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`;

/** Return the path of a curve round some points, with gaps wherever they are not wanted.
 * @param {ControlPoint[]} points @param {(point: ControlPoint) => boolean} isWanted */
export function curvePath(points, isWanted = () => true) {
  let [d, drawing] = ["", false];
  for (const [index, point] of points.entries()) {
    const before = points[(index || points.length) - 1];
    const after = points[(index + 1) % points.length];
    if (isWanted(point) && !drawing) d += `M${formatPoint(lerpPoint(before, point, 0.5))}`;
    drawing = isWanted(point);
    if (drawing) d += `Q${formatPoint(point)} ${formatPoint(lerpPoint(point, after, 0.5))}`;
  }
  return d;
}

/** Return the path of the outline round some squares.
 * @param {Square[]} squares @param {number} roughness */
export function outlinePath(squares, roughness) {
  return loopsRound(squares)
    .map((loop) => curvePath(controlPoints(loop, roughness)))
    .join("");
}

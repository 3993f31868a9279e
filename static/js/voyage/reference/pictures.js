/** The drawings beside the try-it forms. They only show what was asked and answered. */

/** @import {Answer, Values} from "../../reference/try-it.js" */
/** @import {Line, Point} from "./diagram.js" */
import { diagram } from "./diagram.js";
import { kit } from "./inputs.js";

/** The greatest distance that the form for sight offers. */
export const FURTHEST = 6;

/** @type {Record<string, string>} */
const PIECES = {
  tiny_ship: "boat",
  tall_ship: "ship",
  small_island: "islet",
  large_island: "hill",
  hazard: "reef",
};

/** @type {Record<string, string>} */
const SIGHT_LINES = { seen: "true", check: "doubt", unseen: "error" };

/** Draw a viewer, the thing looked for, and the line of sight between them.
 * @param {Values} values @param {Answer | null} answer */
export function drawSighting(values, answer) {
  const far = Number(values.distance);
  // In one square, the two stand side by side.
  const apart = far ? 0 : 0.3;
  const sightLine = [point(1, 0), point(1 + far, 0)];
  return diagram({
    width: FURTHEST + 3,
    height: 3,
    washes: values.night ? [{ kind: "dark", squares: corners(0, FURTHEST + 2, 2) }] : [],
    lines: answer && far ? [{ kind: SIGHT_LINES[answer.result], points: sightLine }] : [],
    pieces: [
      { kind: values.height === "high" ? "hill" : "ship", at: [1 - apart, 1] },
      { kind: PIECES[values.object], at: [1 + far + apart, 1] },
    ],
    notes: Array.from({ length: FURTHEST + 1 }, (_, n) => ({ text: `${n}`, at: [n + 1, 2] })),
  });
}

/** Draw a ship's run or her drift, with any storm.
 * @param {Values} values @param {Answer | null} answer */
export function drawMove(values, answer) {
  const drifts = Boolean(answer?.drift);
  const [width, y] = [11, 2];
  const x = drifts ? 5 : 0;
  const calm = values.weather === "stormy" ? (answer?.before_storm ?? -1) : width;
  return diagram({
    width,
    height: 5,
    washes: calm < width - 1 ? [{ kind: "storm", squares: corners(calm + 1, width - 1, 4) }] : [],
    lines: answer ? (drifts ? [driftLine(x, y, answer)] : runLines(y, answer)) : [],
    pieces: [{ kind: "ship", at: [x, y] }],
  });
}

/** @param {number} x @param {number} y @param {Answer} answer @returns {Line} */
function driftLine(x, y, answer) {
  const [dx, dy] = kit.steps[answer.direction];
  const points = [0.5, answer.drift].map((far) => point(x + dx * far, y + dy * far));
  return { kind: "error", points };
}

/** Return the lines of her allowance, and of what she may then attempt in a storm.
 * @param {number} y @param {Answer} answer */
function runLines(y, { squares, before_storm: first = squares }) {
  return [
    { kind: "true", points: [point(0.45, y), point(Math.max(first, 0.75), y)], shown: first > 0 },
    { kind: "error", points: [point(first + 0.2, y), point(squares, y)], shown: squares > first },
  ].filter(({ shown }) => shown);
}

/** @param {number} left @param {number} right @param {number} bottom */
function corners(left, right, bottom) {
  return [point(left, 0), point(right, bottom)];
}

/** @param {number} x @param {number} y @returns {Point} */
function point(x, y) {
  return [x, y];
}

/** Which of the chart's tools is selected, and the squares that its brush covers. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context, Square} from "../types.js" */
import { fillGaps } from "../../chart/geometry.js";
import { hasChanges } from "../gm/form-state.js";
import { SQUARE, squareAt, within } from "../squares.js";

/** The widest gap that is left between the points of a stroke. */
export const STROKE_STEP = SQUARE / 4;
const MOST_SQUARES = 2500;

/** Return the name of the selected tool. @param {Context} context */
export const toolName = ({ ui }) => ui.own.tool ?? "steer";

/** Select a tool. A form of the GM's stays open if it has changes in it.
 * @param {Context} context @param {string} tool */
export function selectTool({ view, ui, actions }, tool) {
  const [place, stranger] = [ui.own.place, ui.own.stranger].map((f) => (hasChanges(f) ? f : null));
  // On a phone the lobby's panel leaves too little of the map to work on.
  if (view.status === "lobby" && tool !== "steer") actions.setUi({ resized: true });
  const cleared = { writingAt: null, moving: null, crowded: null, typing: false };
  actions.setOwn({ tool, place, stranger, ...cleared });
}

/** Return the squares that the brush covers along a stroke.
 * @param {Context} context @param {Point[]} stroke @returns {Square[]} */
export function brushedSquares(context, stroke) {
  const { brush = 1, tool, terrain } = context.ui.own;
  const reach = tool === "paint" && terrain === "P" ? 0 : (brush - 1) / 2;
  const squares = fillGaps(stroke, STROKE_STEP).flatMap((point) => within(squareAt(point), reach));
  const distinct = new Map(squares.map((square) => [String(square), square]));
  return [...distinct.values()].slice(0, MOST_SQUARES);
}

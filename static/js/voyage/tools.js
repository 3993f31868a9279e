/** Which tool is in hand, and what touching the chart does with it. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {ChartInput, Context} from "../table/types.js" */
/** @import {Square, Tool} from "./types.js" */
import { fillGaps } from "../chart/geometry.js";
import { lazyImport } from "../game/lazy-import.js";
import { steerFor } from "./draft.js";
import {
  choose,
  isGm,
  orderingShip,
  ourShips,
  own,
  setsCourse,
  shiftFor,
  takesOrders,
} from "./fleet.js";
import { hasChanges } from "./gm/editing.js";
import { minus, SQUARE, same, squareAt, within } from "./squares.js";

export const GAP = SQUARE / 4;
const MOST_SQUARES = 2500;

export const chartwork = lazyImport(() => import("./chartwork.js"));
const mapmaking = lazyImport(() => import("./gm/mapmaking.js"));

/** Steering needs none. @param {Context} context @returns {Tool | undefined} */
export function toolInHand(context) {
  const { tool = "steer" } = own(context);
  const gms = isGm(context) ? mapmaking(context)?.TOOLS[tool] : undefined;
  return tool === "steer" ? undefined : (gms ?? chartwork(context)?.TOOLS[tool]);
}

/** @param {Context} context @returns {ChartInput | null} */
export function chartInput(context) {
  if (context.ui.viewingAs || context.you.role === "spectator") return null;
  const { tap, stroke } = toolInHand(context) ?? {};
  const steers = (own(context).tool ?? "steer") === "steer";
  return {
    tap: (point) => (steers ? steer : tap)?.(context, point),
    stroke: stroke && ((points) => stroke(context, points)),
  };
}

/** Take up a tool. A form of the GM's stays open if it has changes in it.
 * @param {Context} context @param {string} tool */
export function takeUp(context, tool) {
  const { view, actions } = context;
  const [place, stranger] = [own(context).place, own(context).stranger].map((form) =>
    hasChanges(form) ? form : null,
  );
  // On a phone the lobby's panel leaves too little of the map to work on.
  if (view.status === "lobby" && tool !== "steer") actions.setUi({ resized: true });
  actions.setOwn({
    tool,
    writingAt: null,
    place,
    stranger,
    moving: null,
    crowded: null,
    typing: false,
  });
}

/** @param {Context} context @param {Point} point */
function steer(context, point) {
  const ship = orderingShip(context);
  if (!ship) return;

  const square = minus(squareAt(point), shiftFor(context.view, ship));
  const other = ourShips(context).find(
    (each) => same(each.square, square) && !ship.consorts?.includes(each.id) && each !== ship,
  );
  if (other) choose(context, other);
  else if (takesOrders(context, ship) && setsCourse(context, ship)) steerFor(context, ship, square);
}

/** The squares under the brush. @param {Context} context @param {Point[]} stroke @returns {Square[]} */
export function brushed(context, stroke) {
  const { brush = 1, tool, terrain } = own(context);
  const reach = tool === "paint" && terrain === "P" ? 0 : (brush - 1) / 2;
  const squares = fillGaps(stroke, GAP).flatMap((point) => within(squareAt(point), reach));
  return [...new Map(squares.map((square) => [String(square), square])).values()].slice(
    0,
    MOST_SQUARES,
  );
}

/** What a tap or a drag on the chart does, with the selected tool. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {ChartInput} from "../../table/types.js" */
/** @import {Context, Tool} from "../types.js" */
import { lazyImport } from "../../game/lazy-import.js";
import { steerFor } from "../draft.js";
import {
  chartOffset,
  chooseShip,
  isGm,
  orderingShip,
  ourShips,
  setsCourse,
  takesOrders,
} from "../ships.js";
import { minus, same, squareAt } from "../squares.js";
import { toolName } from "../tools/selection.js";

/** Return the module of every side's tools, once it has loaded. */
export const chartwork = lazyImport(() => import("../tools/chartwork.js"));
const mapmaking = lazyImport(() => import("../gm/mapmaking.js"));

/** Return the selected tool. There is none for steering, nor until its script has loaded.
 * @param {Context} context @returns {Tool | undefined} */
export function currentTool(context) {
  const tool = toolName(context);
  const gmTool = isGm(context) ? mapmaking(context)?.TOOLS[tool] : undefined;
  return tool === "steer" ? undefined : (gmTool ?? chartwork(context)?.TOOLS[tool]);
}

/** Return what a tap or a drag on the chart does, or null for those who only watch.
 * @param {Context} context @returns {ChartInput | null} */
export function chartInput(context) {
  if (context.ui.viewingAs || context.you.role === "spectator") return null;
  const { tap, stroke } = currentTool(context) ?? {};
  const steers = toolName(context) === "steer";
  return {
    tap: (point) => (steers ? steer : tap)?.(context, point),
    stroke: stroke && ((points) => stroke(context, points)),
  };
}

/** Choose another of our ships if she is tapped, or else steer for the square.
 * @param {Context} context @param {Point} point */
function steer(context, point) {
  const ship = orderingShip(context);
  if (!ship) return;

  const square = minus(squareAt(point), chartOffset(context.view, ship));
  const other = ourShips(context).find(
    (each) => same(each.square, square) && !ship.consorts?.includes(each.id) && each !== ship,
  );
  if (other) chooseShip(context, other);
  else if (takesOrders(context, ship) && setsCourse(context, ship)) steerFor(context, ship, square);
}

/** The orders panel, and what the prompt bar says of the order in it. */

/** @import {Context} from "../types.js" */
import { drafted, isPlotted, movePreview, shotsOf } from "../draft.js";
import { isOrdering, movingShip } from "../ships.js";
import { fleetForm } from "./fleet.js";
import { gunsForm } from "./guns.js";
import { helmForm } from "./helm.js";

/** Draw the form for the order that is being written. @param {Context} context */
export function orders(context) {
  const ship = movingShip(context);
  if (ship) return helmForm(context, ship);
  if (isOrdering(context, "fire")) return gunsForm(context);
  return isOrdering(context, "bring") && fleetForm(context);
}

/** Return the label of the button that sends the order. @param {Context} context */
export function sealLabel(context) {
  if (movingShip(context)) {
    const isMoving = movePreview(context)?.passage.steps ?? isPlotted(drafted(context, "move"));
    return isMoving ? "Move" : "Stay";
  }
  if (!isOrdering(context, "fire")) return "Seal";
  if (drafted(context, "fire")?.more) return "Fire these";
  return shotsOf(context).length ? "Fire all" : "Pass";
}

/** Return the server's cautions about the plotted move, if any. @param {Context} context */
export function warning(context) {
  return movePreview(context)?.cautions.join(" ") || null;
}

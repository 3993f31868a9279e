/** What a tap on the chart does. */

/** @import {Sighting} from "#types/scalawag" */
/** @import {Context} from "../types.js" */
import { spotAt } from "../../chart/hex/grid.js";
import { goTo, switchShip, turnGunsOn } from "../draft.js";
import { isOrdering, movingShip } from "../ships.js";

/** Start plotting a ship's move if she has yet to make it. Otherwise show her sheet, and turn the
 * guns on her if we are firing.
 * @param {Context} context @param {Sighting} ship */
export function tapShip(context, { id }) {
  if (movingShip(context) && id in context.view.game.choices) return switchShip(context, id);
  context.actions.setUi({ chosen: id });
  if (isOrdering(context, "fire")) turnGunsOn(context, id);
}

/** Plot a move to the hex that was tapped. @param {Context} context @param {MouseEvent} event */
export function tapSea(context, event) {
  goTo(context, spotAt(context.camera.eventToChart(event)));
}

/** Reading and changing the orders that are being written. */

/** @import {Command, Context, Seat, View} from "../table/types.js" */
/** @import {Action, ActionPreview, Broadside, Fire, PlotPreview, Ship} from "./types.js" */
import { merged } from "../table/merge.js";
import { battle, commanded } from "./fleet.js";

/** Begin from what is sealed, if anything is. @param {View} view @param {Seat} seat @returns {Command} */
export function freshDraft(view, seat) {
  const { step, secrets } = battle(view);
  const ids = commanded(view, seat).map(({ id }) => id);
  const orders = Object.fromEntries(ids.map((id) => [id, secrets[id].action ?? {}]));
  if (step === "plot") {
    return {
      do: "plot",
      plots: Object.fromEntries(ids.map((id) => [id, secrets[id].plot ?? ""])),
      orders,
    };
  }

  const usual = view.prompts.find((prompt) => prompt.seat === seat.seat)?.default;
  return { do: "act", orders: usual?.orders ?? orders };
}

/** Change the draft by a merge patch. @param {Context} context @param {object} patch */
export function amend({ draft, act }, patch) {
  if (draft) act.edit(merged(draft.command, patch));
}

/** @param {Context} context @param {Ship} ship @returns {string} */
export function plotOf({ draft }, ship) {
  return draft?.command.plots?.[ship.id] ?? "";
}

/** @param {Context} context @param {Ship} ship @param {string} plot */
export function setPlot(context, ship, plot) {
  amend(context, { plots: { [ship.id]: plot } });
}

/** @param {Context} context @param {Ship} ship @returns {Action} */
export function actionOf({ draft }, ship) {
  return draft?.command.orders[ship.id] ?? {};
}

/** @param {Context} context @param {Ship} ship @param {object} patch */
export function setAction(context, ship, patch) {
  amend(context, { orders: { [ship.id]: patch } });
}

/** Holding fire leaves that side loaded, so an order to reload it goes too.
 * @param {Context} context @param {Ship} ship @param {Broadside} side @param {Fire | null} fire */
export function setFire(context, ship, side, fire) {
  const cancelsLoad = !fire && actionOf(context, ship).load?.side === side;
  setAction(context, ship, { fire: { [side]: fire }, ...(cancelsLoad && { load: null }) });
}

/** @param {Context} context @param {Ship} ship @returns {PlotPreview | undefined} */
export function plotPreview({ preview }, ship) {
  return preview?.plots?.[ship.id];
}

/** @param {Context} context @param {Ship} ship @returns {ActionPreview | undefined} */
export function actionPreview({ preview }, ship) {
  return preview?.orders?.[ship.id];
}

/** The orders panel, for whichever step it is. */

/** @import {Context} from "../table/types.js" */
/** @import {Ship} from "./types.js" */
import { h } from "../dom.js";
import { ATTITUDES } from "./account.js";
import { battle, orderingShip } from "./fleet.js";
import { fireForm, firstShotForm, loadForm, sailForm } from "./guns-form.js";
import { helmForm } from "./helm-form.js";

/** @param {Context} context */
export function orders(context) {
  const ship = orderingShip(context);
  if (!ship) return null;

  const { step, particulars } = battle(context.view);
  const { attitude } = particulars[ship.id];
  const fault = context.fault && h("p.refusal", { role: "alert" }, context.fault.error);
  return [
    h(
      "h2.title",
      null,
      `${ship.name}'s ${step === "plot" ? "move" : "guns"}`,
      h("small", null, `${ATTITUDES[attitude]} (${attitude})`),
    ),
    step === "plot"
      ? [helmForm(context, ship), fault, withThePlot(context, ship)]
      : [fault, fireForm(context, ship), loadForm(context, ship), sailForm(context, ship)],
  ];
}

/** @param {Context} context @param {Ship} ship */
function withThePlot(context, ship) {
  const { turn, in_action } = battle(context.view);
  if (turn === 1) {
    const summary = h("summary", null, "First loads, and sail");
    return h(
      "details.fold",
      { key: "first", open: true },
      summary,
      firstShotForm(context, ship),
      sailForm(context, ship),
    );
  }
  return h(
    "details.fold",
    { open: !in_action },
    h("summary", null, "If no enemy is in range after the move"),
    sailForm(context, ship),
    fireForm(context, ship),
    loadForm(context, ship),
  );
}

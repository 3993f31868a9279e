/** The orders panel, for whichever step it is. */

/** @import {Ship} from "#types/wsim" */
/** @import {Context} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { fold } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";
import { isFighting, orderingShip, ourShips } from "../ships.js";
import { ATTITUDES, squaresLeft, WITHDRAWING } from "../wording.js";
import { grappleForm, partiesForm } from "./boarding.js";
import { fleetForm } from "./fleet.js";
import { fireForm, firstShotForm, hiddenFireForm, loadForm, sailForm } from "./guns.js";
import { helmForm, unfoulForm } from "./helm.js";

/** @type {Record<string, string>} */
const SUBJECTS = { plot: "move", grapple: "grapples", action: "action" };

/** Draw the orders panel for the ship whose orders are being written. @param {Context} context */
export function orders(context) {
  const ship = orderingShip(context);
  if (!ship) return null;

  const { step, particulars } = context.view.game;
  const lie = ship.anchor ? "at anchor" : ATTITUDES[particulars[ship.id].attitude];
  const isFast = Boolean(ship.fouled || ship.grapples);
  const danger = ship.turns_away && WITHDRAWING;
  return [
    fleetForm(context, ship),
    h("h2.title", null, `${ship.name}'s ${SUBJECTS[step]}`, h("small", null, lie)),
    // In a fleet her sheet is below the fold.
    ourShips(context).length > 1 &&
      h("p.hint.damage", null, capitalize(squaresLeft(ship).join(" · "))),
    danger && h("p.warning", null, danger),
    step === "plot" && helmForm(context, ship),
    faultNote(context),
    step === "plot" && hiddenFireForm(context, ship),
    step === "plot" && ordersWithPlot(context, ship),
    step === "grapple" && grappleForm(context, ship),
    step === "action" && [
      isFast && partiesForm(context, ship),
      fireForm(context, ship),
      loadForm(context, ship),
      !isFast && partiesForm(context, ship),
    ],
    isFighting(ship) && [
      step === "action" && sailForm(context, ship),
      step !== "plot" && ship.fouled && unfoulForm(context, ship),
    ],
  ];
}

/** Draw the fold of the orders that go with a plot: loads, sail, transfers and standing orders.
 * @param {Context} context @param {Ship} ship */
function ordersWithPlot(context, ship) {
  const { turn, in_action } = context.view.game;
  const alone = ourShips(context).length === 1;
  const first = turn === 1;
  const transfers = partiesForm(context, ship);
  const crew = transfers ? " transfers," : "";
  const title = first ? `First loads,${crew} and sail` : `Sail,${crew} and standing orders`;
  const forms = [
    first && firstShotForm(context, ship),
    sailForm(context, ship),
    !ship.fouled && unfoulForm(context, ship),
    transfers,
    !first && [
      h("p.hint", null, "If no enemy is in range after the move:"),
      fireForm(context, ship),
      loadForm(context, ship),
    ],
  ];
  return fold(title, forms, { key: first, open: alone && (first || !in_action) });
}

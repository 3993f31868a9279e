/** The orders panel, for whichever step it is. */

/** @import {Context} from "../table/types.js" */
/** @import {Ship} from "./types.js" */
import { faultNote } from "../game/forms.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { grappleForm, partiesForm } from "./boarding-form.js";
import { ATTITUDES, squaresLeft } from "./conditions.js";
import { battle, orderingShip, ourShips } from "./fleet.js";
import { fleetForm, WITHDRAWING } from "./fleet-form.js";
import { ambushForm, fireForm, firstShotForm, loadForm, sailForm } from "./guns-form.js";
import { helmForm, unfouling } from "./helm-form.js";

/** @type {Record<string, string>} */
const SUBJECTS = { plot: "move", grapple: "grapples", action: "action" };

/** @param {Context} context */
export function orders(context) {
  const ship = orderingShip(context);
  if (!ship) return null;

  const { step, particulars } = battle(context.view);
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
    step === "plot" && ambushForm(context, ship),
    step === "plot" && withThePlot(context, ship),
    step === "grapple" && grappleForm(context, ship),
    step === "action" && [
      isFast && partiesForm(context, ship),
      fireForm(context, ship),
      loadForm(context, ship),
      !isFast && partiesForm(context, ship),
    ],
    ship.standing === "fighting" && [
      step === "action" && sailForm(context, ship),
      step !== "plot" && ship.fouled && unfouling(context, ship),
    ],
  ];
}

/** @param {Context} context @param {Ship} ship */
function withThePlot(context, ship) {
  const { turn, in_action } = battle(context.view);
  const alone = ourShips(context).length === 1;
  const first = turn === 1;
  const transfers = partiesForm(context, ship);
  const crew = transfers ? " transfers," : "";
  return h(
    "details.fold",
    { key: first, open: alone && (first || !in_action) },
    h("summary", null, first ? `First loads,${crew} and sail` : `Sail,${crew} and standing orders`),
    first && firstShotForm(context, ship),
    sailForm(context, ship),
    !ship.fouled && unfouling(context, ship),
    transfers,
    !first && [
      h("p.hint", null, "If no enemy is in range after the move:"),
      fireForm(context, ship),
      loadForm(context, ship),
    ],
  );
}

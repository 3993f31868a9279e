/** The form for meeting a storm, with its odds. */

/** @import {Odds, Ship, ShipOrders} from "#types/voyage" */
/** @import {Context} from "../types.js" */
import { withSign } from "../../game/ship-sheet.js";
import { radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { changeOrders, ordersFor, planFor } from "../draft.js";
import { holdsJob } from "../ships.js";

/** Draw the choice that a storm asks of us, and the odds with the orders as they stand.
 * @param {Context} context @param {Ship} ship */
export function stormForm(context, ship) {
  if (ship.hail === "sighting") return null;

  const odds = planFor(context, ship)?.odds;
  const asked = !ship.hail && holdsJob(context, ship, "helmsman");
  return h(
    "div.storm",
    null,
    asked && situationChoice(context, ship),
    ship.hail === "storm" && attemptChoice(context, ship),
    odds && oddsChart(odds),
  );
}

/** @param {Context} context @param {Ship} ship */
function situationChoice(context, ship) {
  const { can_sail_on } = context.view.game.choices[ship.id];
  const chosen = ordersFor(context, ship).storm ?? ship.storm ?? "ride_out";
  const isExposed = planFor(context, ship)?.odds?.situation === "ride_out";
  const hint =
    chosen === "sail_on"
      ? "When the storm hits, her captain says how many more squares to attempt. Each worsens these odds."
      : isExposed && "Out of shelter she may drift, and a coast is a danger.";
  return [
    radioGroup({
      name: `storm-${ship.id}`,
      legend: "The helmsman's choice",
      chosen,
      options: [
        { value: "ride_out", label: "Ride it out" },
        {
          value: "sail_on",
          label: "Sail on",
          restriction: can_sail_on ? undefined : "A rowed boat rides it out.",
        },
      ],
      choose: (storm) =>
        changeOrders(context, ship, { storm: /** @type {ShipOrders["storm"]} */ (storm) }),
    }),
    hint && h("p.hint", null, hint),
  ];
}

/** @param {Context} context @param {Ship} ship */
function attemptChoice(context, ship) {
  const { attempts = [] } = context.view.game.choices[ship.id];
  const options = attempts.map(({ attempt, chances }) => ({
    value: String(attempt),
    label: [attempt, " ", h("small", null, `${percent(chances.unharmed ?? 0)} safe`)],
  }));
  return radioGroup({
    name: `attempt-${ship.id}`,
    legend: "Squares to attempt in the storm",
    chosen: String(ordersFor(context, ship).attempt ?? ship.attempt ?? 0),
    options,
    choose: (squares) => changeOrders(context, ship, { attempt: Number(squares) }),
  });
}

/** @param {Odds} odds */
function oddsChart({ bonus, chances: shares }) {
  const terms = bonus.terms.map(({ label, value }) => `${label} ${withSign(value)}`).join(", ");
  const check = `d20 ${withSign(bonus.total)} against 3d6`;
  const harms = Object.entries(shares).filter(([, share]) => share > 0);
  const inWords = (/** @type {number} */ share) =>
    share < 0.01 ? "under 1%" : share > 0.99 && share < 1 ? "over 99%" : percent(share);
  const bars = harms.map(([harm, share]) => h(`i.${harm}`, { style: { "flex-grow": share } }));
  const lines = harms.map(([harm, share]) => h(`li.${harm}`, null, `${inWords(share)} ${harm}`));
  return h(
    "div.chances",
    { role: "status" },
    h("p", null, h("b", null, check), " ", h("small", null, terms)),
    h("div.bar", null, bars),
    h("ul", null, lines),
  );
}

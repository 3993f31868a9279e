/** Meeting a storm, with the odds shown first. */

/** @import {Context} from "../../table/types.js" */
/** @import {Odds, Ship} from "../types.js" */
import { withSign } from "../../game/ship-sheet.js";
import { radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { order, ordersFor, planFor } from "../draft.js";
import { holds, voyage } from "../fleet.js";

/** @param {Context} context @param {Ship} ship */
export function stormForm(context, ship) {
  const odds = planFor(context, ship)?.odds;
  const asked = !ship.hail && holds(context, ship, "helmsman");
  return (
    ship.hail !== "sighting" &&
    h(
      "div.storm",
      null,
      asked && sailOnOrRideOut(context, ship),
      ship.hail === "storm" && attempts(context, ship),
      odds && chances(odds),
    )
  );
}

/** @param {Context} context @param {Ship} ship */
function sailOnOrRideOut(context, ship) {
  const { can_sail_on } = voyage(context.view).choices[ship.id];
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
      choose: (storm) => order(context, ship, { storm }),
    }),
    hint && h("p.hint", null, hint),
  ];
}

/** @param {Context} context @param {Ship} ship */
function attempts(context, ship) {
  const options = (voyage(context.view).choices[ship.id].attempts ?? []).map(
    ({ attempt, chances }) => ({
      value: String(attempt),
      label: [attempt, " ", h("small", null, `${percent(chances.unharmed)} safe`)],
    }),
  );
  return radioGroup({
    name: `attempt-${ship.id}`,
    legend: "Squares to attempt in the storm",
    chosen: String(ordersFor(context, ship).attempt ?? ship.attempt ?? 0),
    options,
    choose: (squares) => order(context, ship, { attempt: Number(squares) }),
  });
}

/** @param {Odds} odds */
function chances({ bonus, chances: shares }) {
  const terms = bonus.terms.map(({ label, value }) => `${label} ${withSign(value)}`).join(", ");
  const harms = Object.entries(shares).filter(([, share]) => share > 0);
  const inWords = (/** @type {number} */ share) =>
    share < 0.01 ? "under 1%" : share > 0.99 && share < 1 ? "over 99%" : percent(share);
  return h(
    "div.chances",
    { role: "status" },
    h(
      "p",
      null,
      h("b", null, `d20 ${withSign(bonus.total)} against 3d6`),
      " ",
      h("small", null, terms),
    ),
    h(
      "div.bar",
      null,
      harms.map(([harm, share]) => h(`i.${harm}`, { style: { "flex-grow": share } })),
    ),
    h(
      "ul",
      null,
      harms.map(([harm, share]) => h(`li.${harm}`, null, `${inWords(share)} ${harm}`)),
    ),
  );
}

/** The captain's form: a berth, sail or oars, night sailing and a party ashore. */

/** @import {Context} from "../../table/types.js" */
/** @import {Ship} from "../types.js" */
import { button, checkbox, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { courseOf, order, ordersFor } from "../draft.js";
import { accountOf, holds, own, voyage } from "../fleet.js";
import { distance, letterAt, plus, reckoned, same, within } from "../squares.js";
import { takeUp } from "../tools.js";

const BERTHS = { anchored: "Anchor", beached: "Beach", docked: "Dock" };
const HILLS_WITHIN = 4;

/** @param {Context} context @param {Ship} ship */
export function captainForm(context, ship) {
  const byNight = ordersFor(context, ship).by_night ?? ship.by_night ?? false;
  return [
    berthForm(context, ship),
    !ship.hail && [
      partyForm(context, ship),
      modeForm(context, ship),
      checkbox({
        label: "Sail by night",
        hint: "The second half of her run is in the dark, where she may run onto a small island.",
        checked: byNight,
        set: (by_night) => order(context, ship, { by_night }),
      }),
    ],
  ];
}

/** @param {Context} context @param {Ship} ship */
function berthForm(context, ship) {
  const { barred } = voyage(context.view).choices[ship.id];
  const { berth = ship.to_berth } = ordersFor(context, ship);
  const [first] = courseOf(context, ship);
  const bound = Boolean(first && (first.direction || !first.days));
  const open = bound || !(ship.hail || holds(context, ship, "navigator"));
  if (!open && barred.anchored) return null;

  const { storm = ship.storm } = ordersFor(context, ship);
  const shelters = voyage(context.view).weather === "stormy" && storm !== "sail_on";
  const lying = bound ? undefined : ship.berth;
  return radioGroup({
    name: `berth-${ship.id}`,
    legend: bound && !shelters ? "When her course is run" : "Where she lies",
    chosen: berth ?? lying ?? "",
    options: [
      ...(lying ? [] : [{ value: "", label: "Lie to" }]),
      ...Object.entries(BERTHS).map(([value, label]) => ({
        value,
        label,
        restriction: open ? undefined : barred[value],
      })),
    ],
    choose: (value) => order(context, ship, { berth: value || null }),
  });
}

/** @param {Context} context @param {Ship} ship */
function modeForm(context, ship) {
  const { barred } = voyage(context.view).choices[ship.id];
  return (
    !barred.sail &&
    !barred.row &&
    radioGroup({
      name: `mode-${ship.id}`,
      legend: "Sail or oars",
      chosen: ordersFor(context, ship).mode ?? ship.mode,
      options: [
        { value: "sail", label: "Sail" },
        { value: "row", label: "Row" },
      ],
      choose: (mode) => order(context, ship, { mode }),
    })
  );
}

/** @param {Context} context @param {Ship} ship */
function partyForm(context, ship) {
  if (!voyage(context.view).choices[ship.id].can_land && !ship.party) return null;

  const { party } = ordersFor(context, ship);
  const here = plus(ship.square, ship.party?.trail.at(-1) ?? [0, 0]);
  const send = (/** @type {string} */ label, /** @type {NonNullable<typeof party>} */ goal) => {
    const pressed = String(party) === String(goal);
    const give = () => order(context, ship, { party: pressed ? undefined : goal });
    return button(label, give, { key: label, "aria-pressed": pressed });
  };
  const [hill] = within(here, HILLS_WITHIN)
    .filter((square) => letterAt(accountOf(context.view, ship).chart, square) === "^")
    .filter((square) => !(ship.party && same(square, here)))
    .sort((one, other) => distance(one, here) - distance(other, here));
  const marching = own(context).tool === "march";

  return h(
    "div.shore-party",
    null,
    h("p.legend", null, ship.party ? `Her party is ashore at ${reckoned(here)}` : "A party ashore"),
    h(
      "div.shortcuts",
      null,
      ship.party ? send("Recall it", "aboard") : send("Land here", here),
      hill && send(`Climb the hill at ${reckoned(hill)}`, hill),
      button("March to…", () => takeUp(context, marching ? "steer" : "march"), {
        "aria-pressed": marching,
      }),
    ),
    h("p.hint", { role: "status" }, Array.isArray(party) && `It will make for ${reckoned(party)}.`),
  );
}

/** The captain's form: a berth, sail or oars, night sailing and a party ashore. */

/** @import {Berth, Ship} from "#types/voyage" */
/** @import {Context} from "../types.js" */
import { button, checkbox, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { changeOrders, courseOf, ordersFor } from "../draft.js";
import { holdsJob, knowledgeOf, partySquare } from "../ships.js";
import { distance, formatReckoning, letterAt, same, within } from "../squares.js";
import { selectTool, toolName } from "../tools/selection.js";
import { radioOptions } from "./fields.js";

const BERTHS = { anchored: "Anchor", beached: "Beach", docked: "Dock" };
const HILLS_WITHIN = 4;

/** Draw the captain's choices for a ship. In a pause there is only the berth.
 * @param {Context} context @param {Ship} ship */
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
        set: (by_night) => changeOrders(context, ship, { by_night }),
      }),
    ],
  ];
}

/** @param {Context} context @param {Ship} ship */
function berthForm(context, ship) {
  const { barred } = context.view.game.choices[ship.id];
  const { berth = ship.to_berth } = ordersFor(context, ship);
  const [first] = courseOf(context, ship);
  const bound = Boolean(first && (first.direction || !first.days));
  const open = bound || !(ship.hail || holdsJob(context, ship, "navigator"));
  if (!open && barred.anchored) return null;

  const { storm = ship.storm } = ordersFor(context, ship);
  const shelters = context.view.game.weather === "stormy" && storm !== "sail_on";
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
    choose: (value) => changeOrders(context, ship, { berth: /** @type {Berth} */ (value) || null }),
  });
}

/** @param {Context} context @param {Ship} ship */
function modeForm(context, ship) {
  const { barred } = context.view.game.choices[ship.id];
  if (barred.sail || barred.row) return null;

  return radioGroup({
    name: `mode-${ship.id}`,
    legend: "Sail or oars",
    chosen: ordersFor(context, ship).mode ?? ship.mode,
    options: radioOptions(/** @type {const} */ (["sail", "row"])),
    choose: (mode) => changeOrders(context, ship, { mode }),
  });
}

/** @param {Context} context @param {Ship} ship */
function partyForm(context, ship) {
  if (!context.view.game.choices[ship.id].can_land && !ship.party) return null;

  const { party } = ordersFor(context, ship);
  const here = partySquare(ship);
  const send = (/** @type {string} */ label, /** @type {NonNullable<typeof party>} */ goal) => {
    const pressed = String(party) === String(goal);
    const give = () => changeOrders(context, ship, { party: pressed ? undefined : goal });
    return button(label, give, { key: label, "aria-pressed": pressed });
  };
  const [hill] = within(here, HILLS_WITHIN)
    .filter((square) => letterAt(knowledgeOf(context.view, ship).chart, square) === "^")
    .filter((square) => !(ship.party && same(square, here)))
    .sort((one, other) => distance(one, here) - distance(other, here));
  const marching = toolName(context) === "march";

  return h(
    "div.shore-party",
    null,
    h(
      "p.legend",
      null,
      ship.party ? `Her party is ashore at ${formatReckoning(here)}` : "A party ashore",
    ),
    h(
      "div.shortcuts",
      null,
      ship.party ? send("Recall it", "aboard") : send("Land here", here),
      hill && send(`Climb the hill at ${formatReckoning(hill)}`, hill),
      button("March to…", () => selectTool(context, marching ? "steer" : "march"), {
        "aria-pressed": marching,
      }),
    ),
    h(
      "p.hint",
      { role: "status" },
      Array.isArray(party) && `It will make for ${formatReckoning(party)}.`,
    ),
  );
}

/** Steering by buttons: turns and distances. */

/** @import {Context} from "../../table/types.js" */
/** @import {Plan, Sighting} from "../types.js" */
import { describePosition, nearestFirst } from "../../game/describe.js";
import { button, checkbox, icon } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import { inFeet, lieOf, PORT, pointInFull, STARBOARD } from "../compass.js";
import { ahead, amend, isSailingOn, turn, turnBar } from "../draft.js";
import { allShips } from "../fleet.js";
import { legCost, whatIsLeft } from "../wording.js";

export const STEP_FEET = 5;

/** @param {Context} context @param {Plan} plan */
export function helmButtons(context, plan) {
  const steer = (/** @type {number} */ hand, /** @type {any[]} */ label) =>
    button(label, () => turn(context, hand), { "aria-disabled": Boolean(turnBar(context, hand)) });
  const sail = (/** @type {number | "max"} */ feet, /** @type {any} */ label) =>
    button(label, () => ahead(context, feet), { "aria-disabled": plan.offers.feet === 0 });

  return h(
    "div.steps",
    { role: "group", "aria-label": "Helm" },
    steer(PORT, [icon("corner-up-left"), "Port"]),
    sail(STEP_FEET, [icon("arrow-up"), inFeet(STEP_FEET)]),
    sail("max", "All"),
    steer(STARBOARD, ["Starboard", icon("corner-up-right")]),
  );
}

/** How the move ends. @param {Context} context @param {Plan} plan */
export function lastLeg(context, plan) {
  const drift = plan.drift ? `, and drifts ${inFeet(plan.drift)}` : "";
  const left = joinWithAnd(whatIsLeft(plan));
  return [
    (plan.offers.feet > 0 || plan.rest) &&
      checkbox({
        label: `Then sail on${plan.rest ? `: ${legCost(plan.rest)}` : ""}`,
        checked: isSailingOn(context),
        set: (sailsOn) => amend(context, { sailsOn }),
      }),
    h(
      "p.outcome",
      { role: "status" },
      `She ends heading ${pointInFull(plan.end.heading)}${left && ` with ${left} left`}${drift}. `,
      h("span.unseen", null, nearestEnemy(context, plan)),
    ),
  ];
}

/** What her ghost shows to those who can see it. @param {Context} context @param {Plan} plan */
function nearestEnemy({ view }, { end, ranges = {} }) {
  const ghost = { ...lieOf(end), name: "her" };
  const feet = (/** @type {Sighting} */ { id }) => ranges[id];
  const enemies = allShips(view).filter(({ id }) => id in ranges);
  const [enemy] = nearestFirst(enemies, feet);
  return (
    enemy &&
    `${enemy.name} is then ${describePosition(ghost, lieOf(enemy.pose), inFeet(feet(enemy)))}.`
  );
}

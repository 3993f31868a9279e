/** Steering by buttons: turns, distances, tacking and hauling round. */

/** @import {Context} from "../../table/types.js" */
/** @import {Plan} from "../types.js" */
import { button, checkbox, icon } from "../../controls.js";
import { h } from "../../dom.js";
import { inFeet, PORT, STARBOARD } from "../compass.js";
import { ahead, amend, isSailingOn, turn, turnBar } from "../draft.js";
import { legCost, whatIsLeft } from "../wording.js";

export const STEP_FEET = 5;

/** @param {Context} context @param {Plan} plan */
export function helmButtons(context, plan) {
  const steer = (/** @type {number} */ hand, /** @type {any[]} */ label) =>
    button(label, () => turn(context, hand), {
      "aria-disabled": Boolean(turnBar(context, hand)),
      title: turnBar(context, hand),
    });
  const sail = (/** @type {number | "max"} */ feet, /** @type {any} */ label) =>
    button(label, () => ahead(context, feet), { disabled: plan.offers.feet === 0 });

  return h(
    "div.steps",
    null,
    steer(PORT, [icon("corner-up-left"), "Port"]),
    sail(STEP_FEET, [icon("arrow-up"), inFeet(STEP_FEET)]),
    sail("max", "All"),
    steer(STARBOARD, ["Starboard", icon("corner-up-right")]),
  );
}

/** How the move ends. @param {Context} context @param {Plan} plan */
export function lastLeg(context, plan) {
  const drift = plan.drift ? `She drifts ${inFeet(plan.drift)}` : "No drift";
  return [
    (plan.offers.feet > 0 || plan.rest) &&
      checkbox({
        label: `Then sail on${plan.rest ? `: ${legCost(plan.rest)}` : ""}`,
        checked: isSailingOn(context),
        set: (sailsOn) => amend(context, { sailsOn }),
      }),
    h("p.outcome", { role: "status" }, `${whatIsLeft(plan).join(", ")}. ${drift}.`),
  ];
}

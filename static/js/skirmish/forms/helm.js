/** Steering by buttons: turns and distances. */

/** @import {Sighting} from "#types/skirmish" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Context, MovePreview} from "../types.js" */
import { describePosition, nearestFirst } from "../../game/describe.js";
import { button, checkbox, icon } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import { chartPose, inFeet, PORT, pointInFull, STARBOARD } from "../compass.js";
import { editMove, isSailingOn, sailAhead, turn, turnRestriction } from "../draft.js";
import { allShips } from "../ships.js";
import { legCost, whatIsLeft } from "../wording.js";

/** The feet that one press of the button or the key sails. */
export const STEP_FEET = 5;

/** Return the buttons that turn her and sail her ahead.
 * @param {Context} context @param {MovePreview} plan */
export function helmButtons(context, plan) {
  const steer = (/** @type {number} */ hand, /** @type {Child} */ label) =>
    button(label, () => turn(context, hand), {
      "aria-disabled": Boolean(turnRestriction(context, hand)),
    });
  const sail = (/** @type {number | "max"} */ feet, /** @type {Child} */ label) =>
    button(label, () => sailAhead(context, feet), { "aria-disabled": plan.offers.feet === 0 });

  return h(
    "div.steps",
    { role: "group", "aria-label": "Helm" },
    steer(PORT, [icon("corner-up-left"), "Port"]),
    sail(STEP_FEET, [icon("arrow-up"), inFeet(STEP_FEET)]),
    sail("max", "All"),
    steer(STARBOARD, ["Starboard", icon("corner-up-right")]),
  );
}

/** Return the checkbox for sailing on, and a sentence on where the move leaves her.
 * @param {Context} context @param {MovePreview} plan */
export function moveEnding(context, plan) {
  const drift = plan.drift ? `, and drifts ${inFeet(plan.drift)}` : "";
  const left = joinWithAnd(whatIsLeft(plan));
  return [
    (plan.offers.feet > 0 || plan.rest) &&
      checkbox({
        label: `Then sail on${plan.rest ? `: ${legCost(plan.rest)}` : ""}`,
        checked: isSailingOn(context),
        set: (sailsOn) => editMove(context, { sailsOn }),
      }),
    h(
      "p.outcome",
      { role: "status" },
      `She ends heading ${pointInFull(plan.end.heading)}${left && ` with ${left} left`}${drift}. `,
      h("span.sr-only", null, nearestEnemy(context, plan)),
    ),
  ];
}

/** Return where the nearest enemy will be from her, for those who cannot see the chart.
 * @param {Context} context @param {MovePreview} plan */
function nearestEnemy({ view }, { end, ranges = {} }) {
  const ghost = { ...chartPose(end), name: "her" };
  const feet = (/** @type {Sighting} */ { id }) => ranges[id];
  const enemies = allShips(view).filter(({ id }) => id in ranges);
  const [enemy] = nearestFirst(enemies, feet);
  return (
    enemy &&
    `${enemy.name} is then ${describePosition(ghost, chartPose(enemy.pose), inFeet(feet(enemy)))}.`
  );
}

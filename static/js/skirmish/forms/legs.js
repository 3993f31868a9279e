/** The legs of a move as a list, each of which can be changed or taken out. */

/** @import {Leg, Stage} from "#types/skirmish" */
/** @import {Child, EventOn} from "../../lib/dom.js" */
/** @import {Context, MovePreview} from "../types.js" */
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, percent } from "../../lib/text.js";
import { inFeet, pointName, roundFeet } from "../compass.js";
import { changeLeg, checkLegs, legsOf, planOf } from "../draft.js";
import { shipName } from "../ships.js";
import { actionName, chanceToHit } from "../wording.js";

const FURTHEST_LEG = 10_000;

/** Return the list of the move's legs, each with its outcome and a button to take it out.
 * @param {Context} context @param {MovePreview | undefined} plan */
export function legList(context, plan) {
  const isSketch = plan && plan !== context.preview;
  const legs = isSketch ? plan.stages.map(({ leg }) => leg) : legsOf(context);
  const rows = legs.map((leg, index) => {
    const stage = context.fault && !isSketch ? undefined : plan?.stages[index];
    const set = (/** @type {Leg | null} */ to) => changeLeg(context, index, to);
    return h(
      "li",
      { key: index },
      h("span", null, legLabel(context, leg, stage, index, set)),
      h("small", null, stage && legOutcome(context, stage)),
      iconButton("x", `Take out leg ${index + 1}`, () => set(null)),
    );
  });
  return rows.length > 0 && h("ol.legs", { "aria-label": "Legs" }, rows);
}

/** Return a leg in words, with a field for its feet if it is a run.
 * @param {Context} context @param {Leg} leg @param {Stage | undefined} stage
 * @param {number} index @param {(leg: Leg) => void} set @returns {Child} */
function legLabel(context, leg, stage, index, set) {
  const { view } = context;
  if (leg.deed) return actionName(view, leg);
  if (leg.fire)
    return `${capitalize(leg.fire)} guns at ${shipName(view, leg.target)}'s ${leg.aim ?? "hull"}`;
  if (leg.turn !== undefined)
    return turnLabel(leg, stage, Boolean(planOf(context)?.offers.tack), set);

  const feet = leg.sail === "max" ? stage?.feet : leg.sail;
  const field = h("input", {
    type: "number",
    min: 0,
    max: FURTHEST_LEG,
    step: "any",
    "aria-label": `Feet in leg ${index + 1}`,
    placeholder: "all",
    value: feet === undefined ? "" : roundFeet(feet),
    async onchange(/** @type {EventOn} */ { target }) {
      /** @type {Leg} */
      const typed = { sail: target.value === "" ? "max" : target.valueAsNumber };
      if (target.validity.valid || (await checkLegs(context, [typed]))) set(typed);
    },
  });
  return ["Sail", field, "ft"];
}

/** Return a turn in words. If it ends head to wind, a button says whether she tacks or halts.
 * @param {Leg} leg @param {Stage | undefined} stage @param {boolean} mayTack
 * @param {(leg: Leg) => void} set */
function turnLabel(leg, stage, mayTack, set) {
  const { turn = 0 } = leg;
  const words = turn ? `${Math.abs(turn)} to ${turn > 0 ? "starboard" : "port"}` : "Try again";
  const endsInTheWind = stage?.tack || (mayTack && stage?.penalty === 100);
  const toggle = () => set({ ...leg, tack: !leg.tack });
  return [words, endsInTheWind && button("Tack", toggle, { "aria-pressed": Boolean(leg.tack) })];
}

/** Return what comes of a leg, in a few words. @param {Context} context @param {Stage} stage */
function legOutcome({ view }, { leg, pose, penalty, tack, odds, shot, contact }) {
  if (contact) return contact.ship ? `touches ${shipName(view, contact.ship)}` : "runs aground";
  if (shot) return `${inFeet(shot.range)}, ${chanceToHit(shot)}`;
  if (tack) return `${percent(tack.odds.chance)}, to ${pointName(pose.heading)}`;
  if (odds) return percent(odds.chance);
  if (leg.turn !== undefined) return `to ${pointName(pose.heading)}`;
  return leg.sail !== undefined && (penalty ? `wind −${penalty}%` : "no penalty");
}

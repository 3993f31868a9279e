/** The legs of a move as a list, each of which can be changed or taken out. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Context} from "../../table/types.js" */
/** @import {Leg, Plan, Stage} from "../types.js" */
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, percent } from "../../lib/text.js";
import { inFeet, pointName, rounded } from "../compass.js";
import { areAllowed, changeLeg, legsOf, planOf } from "../draft.js";
import { nameOf } from "../fleet.js";
import { chanceToHit, deedName } from "../wording.js";

const FURTHEST_LEG = 10_000;

/** @param {Context} context @param {Plan | undefined} plan */
export function legList(context, plan) {
  const isSketch = plan && plan !== /** @type {unknown} */ (context.preview);
  const legs = isSketch ? plan.stages.map(({ leg }) => leg) : legsOf(context);
  const rows = legs.map((leg, index) => {
    const stage = context.fault && !isSketch ? undefined : plan?.stages[index];
    const set = (/** @type {Leg | null} */ to) => changeLeg(context, index, to);
    return h(
      "li",
      { key: index },
      h("span", null, described(context, leg, stage, index, set)),
      h("small", null, stage && outcome(context, stage)),
      iconButton("x", `Take out leg ${index + 1}`, () => set(null)),
    );
  });
  return rows.length > 0 && h("ol.legs", { "aria-label": "Legs" }, rows);
}

/** @param {Context} context @param {Leg} leg @param {Stage | undefined} stage @param {number} index
 * @param {(leg: Leg) => void} set @returns {Child} */
function described(context, leg, stage, index, set) {
  const { view } = context;
  if (leg.deed) return deedName(view, leg);
  if (leg.fire)
    return `${capitalize(leg.fire)} guns at ${nameOf(view, leg.target)}'s ${leg.aim ?? "hull"}`;
  if (leg.turn !== undefined)
    return turnWords(leg, stage, Boolean(planOf(context)?.offers.tack), set);

  const feet = leg.sail === "max" ? stage?.feet : leg.sail;
  const field = h("input", {
    type: "number",
    min: 0,
    max: FURTHEST_LEG,
    step: "any",
    "aria-label": `Feet in leg ${index + 1}`,
    placeholder: "all",
    value: feet === undefined ? "" : rounded(feet),
    async onchange(/** @type {any} */ { target }) {
      /** @type {Leg} */
      const typed = { sail: target.value === "" ? "max" : target.valueAsNumber };
      if (target.validity.valid || (await areAllowed(context, [typed]))) set(typed);
    },
  });
  return ["Sail", field, "ft"];
}

/** Coming head to wind, she may halt there instead of tacking.
 * @param {Leg} leg @param {Stage | undefined} stage @param {boolean} mayTack
 * @param {(leg: Leg) => void} set */
function turnWords(leg, stage, mayTack, set) {
  const { turn = 0 } = leg;
  const words = turn ? `${Math.abs(turn)} to ${turn > 0 ? "starboard" : "port"}` : "Try again";
  const endsInTheWind = stage?.tack || (mayTack && stage?.penalty === 100);
  const toggle = () => set({ ...leg, tack: !leg.tack });
  return [words, endsInTheWind && button("Tack", toggle, { "aria-pressed": Boolean(leg.tack) })];
}

/** @param {Context} context @param {Stage} stage */
function outcome({ view }, { leg, pose, penalty, tack, odds, shot, contact }) {
  if (contact) return contact.ship ? `touches ${nameOf(view, contact.ship)}` : "runs aground";
  if (shot) return `${inFeet(shot.range)}, ${chanceToHit(shot)}`;
  if (tack) return `${percent(tack.odds.chance)}, to ${pointName(pose.heading)}`;
  if (odds) return percent(odds.chance);
  if (leg.turn !== undefined) return `to ${pointName(pose.heading)}`;
  return leg.sail !== undefined && (penalty ? `wind −${penalty}%` : "no penalty");
}

/** Steering by buttons: turns, distances, tacking and hauling round. */

/** @import {Context} from "../../table/types.js" */
/** @import {Plan, Ship, TackOdds} from "../types.js" */
import { button, checkbox, icon } from "../../controls.js";
import { h } from "../../dom.js";
import { percent } from "../../words.js";
import { boxed, HEADINGS, inFeet, PORT, STARBOARD, turnBetween } from "../compass.js";
import { ahead, amend, isSailingOn, tipOf, turn, turnBar, withTurn } from "../draft.js";
import { skirmish } from "../fleet.js";
import { legCost, whatIsLeft } from "../wording.js";
import { working } from "./odds.js";

export const STEP_FEET = 5;
/** She is close enough to the wind for a tack to be worth a thought. */
const WIND_ABEAM = 4;
const CLEAR_OF_THE_WIND = 2;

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

/** The two ways to the other tack. @param {Context} context @param {Ship} ship @param {Plan} plan */
export function goingAbout(context, ship, plan) {
  const { wind } = skirmish(context.view);
  const tacked = plan.stages.find((stage) => stage.tack)?.tack;
  if (tacked) return h("div.broadside", null, tackOdds(tacked));

  const { heading } = tipOf(ship, plan);
  const toWind = turnBetween(heading, wind.from);
  if (ship.oared || !plan.offers.turns || !toWind || Math.abs(toWind) > WIND_ABEAM) return null;

  const hand = Math.sign(toWind);
  const [up, away] = [hand, -hand].map((each) => turnsInReach(plan, heading, each));
  const reachesTheWind = up >= Math.abs(toWind);
  const through = hand * Math.min(up, Math.abs(toWind) + CLEAR_OF_THE_WIND);
  const steer = (/** @type {number} */ headings) => () =>
    amend(context, { legs: withTurn(context, headings), sailsOn: true });
  const { tack, tack_barred } = plan.offers;

  return h(
    "div.broadside",
    null,
    tack ? tackOdds(tack).slice(0, reachesTheWind ? 2 : 1) : h("p.hint", null, tack_barred),
    h(
      "div.shortcuts",
      null,
      tack && up > 0 && button(reachesTheWind ? "Tack" : "Come up to the wind", steer(through)),
      away > 0 && button("Haul round", steer(-hand * away)),
    ),
  );
}

/** @param {Plan} plan @param {number} heading @param {number} hand */
function turnsInReach({ offers }, heading, hand) {
  let turns = 0;
  while (turns < HEADINGS / 2 && boxed(heading + hand * (turns + 1)) in offers.reach) turns += 1;
  return Math.min(turns, offers.turns);
}

/** @param {TackOdds} tack */
function tackOdds({ odds, difficulty, damage }) {
  const risk = damage ? `, ${percent(damage)} to strain the rigging` : "";
  const harder = difficulty.terms.slice(1).map(({ label, value }) => `${label} +${value}`);
  return [
    h("p.prospect", null, `${percent(odds.chance)} to tack${risk}`),
    working(
      odds.bonus,
      harder.length ? `${odds.difficulty} (${harder.join(", ")})` : odds.difficulty,
    ),
  ];
}

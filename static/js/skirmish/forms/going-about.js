/** Going about, by tacking or by hauling round, each in one press. */

/** @import {Ship, TackOdds} from "#types/skirmish" */
/** @import {Context, MovePreview} from "../types.js" */
import { distanceBetween } from "../../chart/geometry.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { chartPose, PORT, turnBetween, wrapHeading } from "../compass.js";
import { editMove, legsOf, poseAfterLegs, withTurn } from "../draft.js";
import { reachInARound } from "../ships.js";
import { nearestLand } from "../shore.js";
import { checkTerms } from "../wording.js";

/** Going about is offered only within so many headings of the wind. */
const WIND_ABEAM = 4;
const CLEAR_OF_THE_WIND = 2;
const ROUNDS_OF_SEA_ROOM = 3;
const TACK_HOLDS_HINT = "She makes no way head to wind. A successful tack holds until next round.";

/** Return the buttons that tack and haul, or the odds of a tack that is already plotted.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan */
export function goingAboutForm(context, ship, plan) {
  const tacked = plan.stages.find((stage) => stage.tack)?.tack;
  const holdsHint = plan.holds_tack && h("p.hint", null, TACK_HOLDS_HINT);
  if (tacked) return h("div.broadside", null, tackOdds(tacked), holdsHint);

  const { heading } = poseAfterLegs(ship, plan);
  const { from } = context.view.game.wind;
  const toWind = turnBetween(heading, from);
  const isLeavingTheWind = ship.pose.heading === from;
  if (ship.oared || !toWind || isLeavingTheWind || Object.keys(plan.offers.reach).length < 2)
    return null;

  const hauling = context.ui.own.hauling?.[ship.id];
  if (Math.abs(toWind) > WIND_ABEAM) {
    const goOn = hauling && haulButton(context, ship, plan, hauling, "Go on hauling");
    return hauling && h("div.shortcuts", null, goOn);
  }

  const hand = Math.sign(toWind);
  const up = turnsInReach(plan, hand);
  const { tack, tack_barred } = plan.offers;
  const reachesTheWind = up >= Math.abs(toWind);
  const legs = tackingLegs(context, ship, plan, toWind);
  const plotTack = () => editMove(context, { legs, sailsOn: true });
  const later =
    tack &&
    `She is too far off the wind to tack in this round. Her chance would be ${percent(tack.odds.chance)}.`;

  return h(
    "div.broadside",
    { role: "group", "aria-label": "Going about" },
    h("p.target", null, "Going about"),
    tack && reachesTheWind ? tackOdds(tack) : h("p.hint", null, later ?? tack_barred),
    h(
      "div.shortcuts",
      null,
      tack && up > 0 && button(reachesTheWind ? "Tack" : "Come up to the wind", plotTack),
      haulButton(context, ship, plan, -hand, "Haul round"),
    ),
  );
}

/** Return the legs that take her as far off the wind on the other tack, or as near that as she can.
 * If her turns will run out head to wind, she makes her way first.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan @param {number} toWind */
function tackingLegs(context, ship, plan, toWind) {
  const [hand, off] = [Math.sign(toWind), Math.abs(toWind)];
  const turns = Math.min(turnsInReach(plan, hand), off + Math.max(off, CLEAR_OF_THE_WIND));
  if (turns === off && plan.rest && hasSeaRoom(context, ship))
    return [...legsOf(context), plan.rest.leg, { turn: toWind, tack: true }];
  return withTurn(context, hand * turns);
}

/** Return whether the land is more than a few rounds' sail from a ship.
 * @param {Context} context @param {Ship} ship */
function hasSeaRoom({ view }, ship) {
  const land = nearestLand(view, ship.pose);
  const needed = ROUNDS_OF_SEA_ROOM * reachInARound(view, ship);
  return !land || distanceBetween(land, chartPose(ship.pose)) > needed;
}

/** Return the button that hauls her. Near the land she makes no way until she is round, and swings
 * no further than to have the wind abeam, which spends the least sea room.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan @param {number} hand @param {string} label */
function haulButton(context, ship, plan, hand, label) {
  const { view, ui, actions } = context;
  const { heading } = poseAfterLegs(ship, plan);
  const { from } = view.game.wind;
  const hasRoom = hasSeaRoom(context, ship);
  const untilRound =
    wrapHeading(hand * (from - heading)) - (hasRoom ? CLEAR_OF_THE_WIND : WIND_ABEAM);
  const turns = Math.min(turnsInReach(plan, hand), untilRound);
  const toWind = turnBetween(heading + hand * turns, from);
  const endsRound = Math.sign(toWind) === hand && Math.abs(toWind) <= WIND_ABEAM;

  const press = () => {
    actions.setOwn({ hauling: { ...ui.own.hauling, [ship.id]: endsRound ? 0 : hand } });
    editMove(context, { legs: withTurn(context, hand * turns), sailsOn: hasRoom || endsRound });
  };
  return turns > 0 && button(label, press);
}

/** Return the headings that she can still turn through to one hand.
 * @param {MovePreview} plan @param {number} hand */
function turnsInReach({ offers }, hand) {
  return hand === PORT ? offers.port_turns : offers.starboard_turns;
}

/** @param {TackOdds} tack */
function tackOdds({ odds, difficulty, damage }) {
  const risk = damage ? `, ${percent(damage)} to strain the rigging` : "";
  const harder = difficulty.terms.slice(1).map(({ label, value }) => `${label} +${value}`);
  const against = harder.length ? `${odds.difficulty} (${harder.join(", ")})` : odds.difficulty;
  const prospect = h("p.prospect", null, `${percent(odds.chance)} to tack${risk}`);
  return [prospect, checkTerms(odds.bonus, against)];
}

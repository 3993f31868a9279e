/** The two ways to the other tack, each in one press. */

/** @import {Context} from "../../table/types.js" */
/** @import {Plan, Ship, TackOdds} from "../types.js" */
import { distanceBetween } from "../../chart/geometry.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { boxed, lieOf, PORT, turnBetween } from "../compass.js";
import { amend, legsOf, tipOf, withTurn } from "../draft.js";
import { landNear, seaRoom, skirmish } from "../fleet.js";
import { working } from "../wording.js";

/** Any further off the wind, and going about is not worth a thought. */
const WIND_ABEAM = 4;
const CLEAR_OF_THE_WIND = 2;
const ROUNDS_OF_SEA_ROOM = 3;
const HOLDS = "She makes no way head to wind. A successful tack holds until next round.";

/** @param {Context} context @param {Ship} ship @param {Plan} plan */
export function goingAbout(context, ship, plan) {
  const tacked = plan.stages.find((stage) => stage.tack)?.tack;
  if (tacked)
    return h("div.broadside", null, tackOdds(tacked), plan.holds_tack && h("p.hint", null, HOLDS));

  const { heading } = tipOf(ship, plan);
  const { from } = skirmish(context.view).wind;
  const toWind = turnBetween(heading, from);
  const isLeavingTheWind = ship.pose.heading === from;
  if (ship.oared || !toWind || isLeavingTheWind || Object.keys(plan.offers.reach).length < 2)
    return null;

  const hauling = context.ui.own.hauling?.[ship.id];
  const isRound = Math.abs(toWind) <= WIND_ABEAM;
  if (!isRound)
    return hauling && h("div.shortcuts", null, haul(context, ship, plan, hauling, "Go on hauling"));

  const hand = Math.sign(toWind);
  const up = turnsInReach(plan, hand);
  const { tack, tack_barred } = plan.offers;
  const reachesTheWind = up >= Math.abs(toWind);
  const legs = tackingLegs(context, ship, plan, toWind);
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
      tack &&
        up > 0 &&
        button(reachesTheWind ? "Tack" : "Come up to the wind", () =>
          amend(context, { legs, sailsOn: true }),
        ),
      haul(context, ship, plan, -hand, "Haul round"),
    ),
  );
}

/** Return the legs that take her as far off the wind on the other tack, or as near that as she can.
 * If her turns will run out head to wind, she makes her way first.
 * @param {Context} context @param {Ship} ship @param {Plan} plan @param {number} toWind */
function tackingLegs(context, ship, plan, toWind) {
  const [hand, off] = [Math.sign(toWind), Math.abs(toWind)];
  const turns = Math.min(turnsInReach(plan, hand), off + Math.max(off, CLEAR_OF_THE_WIND));
  if (turns === off && plan.rest && hasSeaRoom(context, ship))
    return [...legsOf(context), plan.rest.leg, { turn: toWind, tack: true }];
  return withTurn(context, hand * turns);
}

/** @param {Context} context @param {Ship} ship */
function hasSeaRoom({ view }, ship) {
  const land = landNear(view, ship.pose);
  return (
    !land || distanceBetween(land, lieOf(ship.pose)) > ROUNDS_OF_SEA_ROOM * seaRoom(view, ship)
  );
}

/** Return the button that hauls her. Near the land she makes no way until she is round, and swings
 * no further than to have the wind abeam, which spends the least sea room.
 * @param {Context} context @param {Ship} ship @param {Plan} plan @param {number} hand @param {string} label */
function haul(context, ship, plan, hand, label) {
  const { view, ui, actions } = context;
  const { heading } = tipOf(ship, plan);
  const { from } = skirmish(view).wind;
  const hasRoom = hasSeaRoom(context, ship);
  const untilRound = boxed(hand * (from - heading)) - (hasRoom ? CLEAR_OF_THE_WIND : WIND_ABEAM);
  const turns = Math.min(turnsInReach(plan, hand), untilRound);
  const toWind = turnBetween(heading + hand * turns, from);
  const endsRound = Math.sign(toWind) === hand && Math.abs(toWind) <= WIND_ABEAM;

  const press = () => {
    actions.setOwn({ hauling: { ...ui.own.hauling, [ship.id]: endsRound ? 0 : hand } });
    amend(context, { legs: withTurn(context, hand * turns), sailsOn: hasRoom || endsRound });
  };
  return turns > 0 && button(label, press);
}

/** @param {Plan} plan @param {number} hand */
function turnsInReach({ offers }, hand) {
  return hand === PORT ? offers.port_turns : offers.starboard_turns;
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

/** The volleys that she could fire, where her legs end and after sailing on. */

/** @import {Leg, Offers, Part, Shot} from "#types/skirmish" */
/** @import {Context, MovePreview} from "../types.js" */
import { button } from "../../lib/controls.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";
import { inFeet } from "../compass.js";
import { addLegs } from "../draft.js";
import { ARCS, shipName } from "../ships.js";
import { chanceToHit, checkTerms } from "../wording.js";

/** @typedef {Shot & {first: Leg[]}} PossibleShot `first` is the legs that come before it */

/** Return the shots that she could fire, best first. Those after sailing on are included only if
 * they are better than she has now.
 * @param {MovePreview} plan @returns {PossibleShot[]} */
export function possibleShots({ offers, later = {}, rest }) {
  const shotsOf = (/** @type {Offers["batteries"]} */ batteries, /** @type {Leg[]} */ first) =>
    Object.values(batteries).flatMap(({ shots }) => shots.map((shot) => ({ ...shot, first })));
  const now = shotsOf(offers.batteries, []);
  const isBetter = (/** @type {Shot} */ shot) =>
    !now.some(
      ({ arc, target, bonus, rakes }) =>
        arc === shot.arc &&
        target === shot.target &&
        bonus.total >= shot.bonus.total &&
        rakes >= shot.rakes,
    );
  const afterward = rest ? shotsOf(later, [rest.leg]).filter(isBetter) : [];
  return [...now, ...afterward].toSorted((one, other) => other.bonus.total - one.bonus.total);
}

/** Add a shot to the move, and announce its chance.
 * @param {Context} context @param {PossibleShot} shot @param {Part} aim */
export function fire(context, shot, aim) {
  const { first, arc, target } = shot;
  addLegs(context, ...first, { fire: arc, target, aim });
  const mark = `${shipName(context.view, target)}'s ${aim}`;
  context.actions.announce(`${capitalize(arc)} guns at ${mark}: ${chanceToHit(shot)}.`);
}

/** Return a card for each volley that she could fire, and why any other arc cannot.
 * @param {Context} context @param {MovePreview} plan */
export function gunsForm(context, plan) {
  const possible = possibleShots(plan);
  const idle = ARCS.filter(([arc]) => !possible.some((shot) => shot.arc === arc));
  const reasons = groupBy(idle, ([arc]) => plan.offers.batteries[arc]?.barred);
  reasons.delete(undefined);
  const why = [...reasons].map(([reason, arcs]) => {
    const names = capitalize(joinWithAnd(arcs.map(([arc]) => arc)));
    return h("p.hint", null, reason?.includes(arcs[0][0]) ? reason : `${names}: ${reason}`);
  });
  const cards = groupBy(possible, ({ arc, target }) => `${arc} ${target}`);
  return [
    [...cards.values()].map((shots) => volleyCard(context, shots)),
    why.length > 0 && h("div", null, why),
  ];
}

/** Return the card for one battery's shots at one target, which come best first.
 * @param {Context} context @param {PossibleShot[]} shots */
function volleyCard(context, shots) {
  const [{ arc, target, rakes, bonus }] = shots;
  const title = `${capitalize(arc)} guns at ${shipName(context.view, target)}`;
  const row = (/** @type {PossibleShot} */ shot) => {
    const where = shot.first.length ? "after sailing on" : "from here";
    const aimAt = (/** @type {Part} */ part) =>
      button(capitalize(part), () => fire(context, shot, part), {
        "aria-label": `Fire at the ${part}`,
      });
    return h(
      "div.shortcuts.volleys",
      { key: where, role: "group", "aria-label": `${title}, ${where}` },
      h("p.prospect", null, `${chanceToHit(shot)} ${where}, at ${inFeet(shot.range)}`),
      aimAt("hull"),
      aimAt("rigging"),
    );
  };
  return h(
    "div.broadside",
    { key: title },
    h("p.target", null, title, rakes && [" ", h("b", null, "rake")]),
    checkTerms(bonus, "her Defense"),
    shots.map(row),
  );
}

/** The volleys that she could fire, where her legs end and after sailing on. */

/** @import {Context} from "../../table/types.js" */
/** @import {Batteries, Leg, Part, Plan, Shot} from "../types.js" */
import { button } from "../../lib/controls.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";
import { inFeet } from "../compass.js";
import { addLegs } from "../draft.js";
import { ARCS, nameOf } from "../fleet.js";
import { chanceToHit, working } from "../wording.js";

/** @typedef {Shot & {first: Leg[]}} Opening `first` is what brings her there */

/** Best first. After sailing on, only what is better than now. @param {Plan} plan @returns {Opening[]} */
export function openings({ offers, later = {}, rest }) {
  const shotsOf = (/** @type {Batteries} */ batteries, /** @type {Leg[]} */ first) =>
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

/** @param {Context} context @param {Opening} opening @param {Part} aim */
export function fire(context, opening, aim) {
  const { first, arc, target } = opening;
  addLegs(context, ...first, { fire: arc, target, aim });
  const mark = `${nameOf(context.view, target)}'s ${aim}`;
  context.actions.announce(`${capitalize(arc)} guns at ${mark}: ${chanceToHit(opening)}.`);
}

/** @param {Context} context @param {Plan} plan */
export function gunsForm(context, plan) {
  const open = openings(plan);
  const idle = ARCS.filter(([arc]) => !open.some((shot) => shot.arc === arc));
  const reasons = groupBy(idle, ([arc]) => plan.offers.batteries[arc]?.barred);
  reasons.delete(undefined);
  const why = [...reasons].map(([reason, arcs]) =>
    h(
      "p.hint",
      null,
      reason?.includes(arcs[0][0])
        ? reason
        : `${capitalize(joinWithAnd(arcs.map(([arc]) => arc)))}: ${reason}`,
    ),
  );
  const cards = groupBy(open, ({ arc, target }) => `${arc} ${target}`);
  return [
    [...cards.values()].map((chances) => volley(context, chances)),
    why.length > 0 && h("div", null, why),
  ];
}

/** One battery at one target, best first. @param {Context} context @param {Opening[]} chances */
function volley(context, chances) {
  const [{ arc, target, rakes, bonus }] = chances;
  const title = `${capitalize(arc)} guns at ${nameOf(context.view, target)}`;
  const row = (/** @type {Opening} */ opening) => {
    const where = opening.first.length ? "after sailing on" : "from here";
    const aimAt = (/** @type {Part} */ part) =>
      button(capitalize(part), () => fire(context, opening, part), {
        "aria-label": `Fire at the ${part}`,
      });
    return h(
      "div.shortcuts.volleys",
      { key: where, role: "group", "aria-label": `${title}, ${where}` },
      h("p.prospect", null, `${chanceToHit(opening)} ${where}, at ${inFeet(opening.range)}`),
      aimAt("hull"),
      aimAt("rigging"),
    );
  };
  return h(
    "div.broadside",
    { key: title },
    h("p.target", null, title, rakes && [" ", h("b", null, "rake")]),
    working(bonus, "her Defense"),
    chances.map(row),
  );
}

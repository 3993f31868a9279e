/** The volleys that she could fire, where her legs end and after sailing on. */

/** @import {Context} from "../../table/types.js" */
/** @import {Batteries, Leg, Part, Plan, Shot} from "../types.js" */
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, listed } from "../../words.js";
import { inFeet } from "../compass.js";
import { addLegs } from "../draft.js";
import { ARCS, nameOf } from "../fleet.js";
import { chanceToHit } from "../wording.js";
import { working } from "./odds.js";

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
export function fire(context, { first, arc, target }, aim) {
  addLegs(context, ...first, { fire: arc, target, aim });
}

/** @param {Context} context @param {Plan} plan */
export function gunsForm(context, plan) {
  const open = openings(plan);
  const idle = ARCS.filter(([arc]) => !open.some((shot) => shot.arc === arc));
  const reasons = Map.groupBy(idle, ([arc]) => plan.offers.batteries[arc]?.barred);
  reasons.delete(undefined);
  const why = [...reasons].map(([reason, arcs]) =>
    h("p.hint", null, `${capital(listed(arcs.map(([arc]) => arc)))}: ${reason}`),
  );
  return [open.map((opening) => volley(context, opening)), why.length > 0 && h("div", null, why)];
}

/** @param {Context} context @param {Opening} opening */
function volley(context, opening) {
  const { arc, target, range, rakes, first } = opening;
  const title = `${capital(arc)} guns at ${nameOf(context.view, target)}`;
  const where = first.length ? "after sailing on" : "from here";
  return h(
    "div.broadside",
    { key: `${title} ${where}`, role: "group", "aria-label": `${title}, ${where}` },
    h("p.target", null, title, rakes && h("b", null, "rake")),
    h("p.prospect", null, `${chanceToHit(opening)} to hit ${where}, at ${inFeet(range)}`),
    working(opening.bonus, "her Defense"),
    h(
      "div.shortcuts",
      null,
      button("Fire at the hull", () => fire(context, opening, "hull")),
      button("Fire at the rigging", () => fire(context, opening, "rigging")),
    ),
  );
}

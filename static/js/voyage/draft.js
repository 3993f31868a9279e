/** Writing a ship's orders. */

/** @import {SeatView} from "#types/table" */
/** @import {Command, Context, View} from "../table/types.js" */
/** @import {Leg, Plan, Ship, ShipOrders, Square} from "./types.js" */
import { accountOf, holds, ourShips, own, setsCourse, takesOrders, voyage } from "./fleet.js";
import { isLand, minus, plus, STEPS, same, seenFrom } from "./squares.js";

const USUAL_LEG = 5;

/** @param {View} view @param {SeatView} seat @returns {Command} */
export function freshDraft(view, seat) {
  const asked = view.prompts.find((each) => each.seat === seat.seat && each.default.do === "steer");
  return { do: "steer", orders: asked?.default.orders ?? {} };
}

/** Advice to carry on has no `orders`. @param {Command} command @returns {Command} */
export const adviceToDraft = (command) => ({ orders: {}, ...command });

/** Orders for a post that has been passed on would be refused, so the draft starts again.
 * @param {Command} edited @param {Command} fresh @param {boolean} samePosts */
export const updateDraft = (edited, fresh, samePosts) => (samePosts ? edited : fresh);

/** @param {Context} context @param {Ship} ship @returns {ShipOrders} */
export const ordersFor = ({ draft }, ship) => draft?.command.orders[ship.id] ?? {};

/** @param {Context} context @param {Ship} ship @returns {Plan | undefined} */
export const planFor = ({ preview }, ship) => preview?.plans?.[ship.id];

/** @param {Context} context @param {Ship} ship @returns {Leg[]} */
export const courseOf = (context, ship) => ordersFor(context, ship).course ?? ship.course ?? [];

/** The others in her square whose course is ours to set. @param {Context} context @param {Ship} ship */
export function consorts(context, ship) {
  return ourShips(context).filter(
    (other) =>
      ship.consorts?.includes(other.id) &&
      same(other.square, ship.square) &&
      takesOrders(context, other) &&
      setsCourse(context, other) &&
      other.hail === ship.hail &&
      !other.party,
  );
}

/** Advice or Undo may part them, though nobody chose to. @param {Context} context @param {Ship} ship */
export function isInCompany(context, ship) {
  const passage = (/** @type {Ship} */ other, /** @type {Ship} */ leader) => {
    const { course, storm } = shared(context, other, ordersFor(context, leader));
    return JSON.stringify([course, storm]);
  };
  const follows = (/** @type {Ship} */ other) => passage(other, other) === passage(other, ship);
  return !own(context).apart && consorts(context, ship).every(follows);
}

/** Her consorts take her orders in place of their own. @param {Context} context @param {Ship} ship */
export function keepCompany(context, ship) {
  const orders = { ...context.draft?.command.orders };
  for (const other of consorts(context, ship)) {
    const { course: _, storm: __, ...rest } = ordersFor(context, other);
    orders[other.id] = { ...rest, ...shared(context, other, ordersFor(context, ship)) };
  }
  context.actions.setOwn({ apart: false });
  context.actions.edit({ do: "steer", orders });
}

/** @param {Context} context @param {Ship} ship @param {ShipOrders} changes */
export function order(context, ship, changes) {
  const orders = { ...context.draft?.command.orders };
  const dropsOldBerth = changes.course && ship.to_berth && holds(context, ship, "captain");
  orders[ship.id] = { ...(dropsOldBerth && { berth: null }), ...orders[ship.id], ...changes };
  for (const other of isInCompany(context, ship) ? consorts(context, ship) : []) {
    orders[other.id] = { ...orders[other.id], ...shared(context, other, changes) };
  }
  context.actions.edit({ do: "steer", orders });
}

/** What a consort can do likewise. @param {Context} context @param {Ship} ship @param {ShipOrders} changes */
function shared(context, ship, { course, berth, by_night, storm, attempt }) {
  const { can_sail_on, attempts = [] } = voyage(context.view).choices[ship.id];
  const captains = holds(context, ship, "captain");
  return {
    ...(course && { course }),
    ...(captains && berth !== undefined && { berth }),
    ...(captains && by_night !== undefined && { by_night }),
    ...(storm && can_sail_on && holds(context, ship, "helmsman") && { storm }),
    ...(attempt !== undefined && { attempt: Math.min(attempt, attempts.length - 1) }),
  };
}

/** A first touch replaces standing orders, and later ones add to it.
 * @param {Context} context @param {Ship} ship @param {Leg[]} legs */
function addLegs(context, ship, legs) {
  const course = [...(ordersFor(context, ship).course ?? [])];
  for (const leg of legs) {
    const last = course.at(-1);
    const unit = leg.squares ? "squares" : "days";
    if (last?.[unit] && last.direction === leg.direction) {
      course[course.length - 1] = { ...last, [unit]: last[unit] + (leg[unit] ?? 0) };
    } else {
      course.push(leg);
    }
  }
  order(context, ship, { course });
}

/** With no direction she waits. @param {Context} context @param {Ship} ship @param {string} [direction] */
export function addLeg(context, ship, direction) {
  addLegs(context, ship, [direction ? { direction, squares: USUAL_LEG } : { days: 1 }]);
}

/** By sight if she can see something there, and otherwise by compass.
 * @param {Context} context @param {Ship} ship @param {Square} square of her chart */
export function steerFor(context, ship, square) {
  const sight = legBySight(context.view, ship, square);
  if (sight) order(context, ship, { course: [sight] });
  else addLegs(context, ship, compassLegs(minus(square, endOfDraft(context, ship))));
}

/** @param {View} view @param {Ship} ship @param {Square} square @returns {Leg | null} */
function legBySight(view, ship, square) {
  const { sails, ships } = accountOf(view, ship);
  const chase = Object.keys(sails).find(
    (number) => sails[number].seen_by.includes(ship.id) && same(sails[number].square, square),
  );
  if (same(square, ship.square)) return null;
  if (chase) return { chase };

  const letter = seenFrom(ship, square);
  const friend = ship.consorts?.some((id) => same(ships[id].square, square));
  return isLand(letter) || ",b".includes(letter) || friend ? { toward: square } : null;
}

/** @param {Context} context @param {Ship} ship @returns {Square} */
function endOfDraft(context, ship) {
  let end = ship.square;
  for (const { direction, squares, toward, chase } of ordersFor(context, ship).course ?? []) {
    if (chase || (direction && !squares)) return planFor(context, ship)?.path.at(-1) ?? end;
    const [dx, dy] = STEPS[direction ?? ""] ?? [0, 0];
    end = toward ?? plus(end, [dx * (squares ?? 0), dy * (squares ?? 0)]);
  }
  return end;
}

/** The longer of the diagonal and the straight part comes first. @param {Square} way @returns {Leg[]} */
function compassLegs([dx, dy]) {
  const diagonal = Math.min(Math.abs(dx), Math.abs(dy));
  /** @type {Square} */
  const slant = [Math.sign(dx) * diagonal, Math.sign(dy) * diagonal];
  return [slant, minus([dx, dy], slant)]
    .map(([x, y]) => ({
      direction: Object.keys(STEPS).find((name) => same(STEPS[name], [Math.sign(x), Math.sign(y)])),
      squares: Math.max(Math.abs(x), Math.abs(y)),
    }))
    .filter(({ squares }) => squares > 0)
    .sort((one, other) => other.squares - one.squares);
}

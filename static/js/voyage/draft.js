/** Reads and changes the orders that are being written. */

/** @import {SeatView} from "#types/table" */
/** @import {Direction, Leg, Plan, Ship, ShipOrders, Steer} from "#types/voyage" */
/** @import {Command} from "../table/types.js" */
/** @import {Context, Square, View} from "./types.js" */
import { holdsJob, knowledgeOf, ourShips, setsCourse, takesOrders } from "./ships.js";
import { DIRECTIONS, isLand, letterInSight, minus, plus, STEPS, same } from "./squares.js";

const USUAL_LEG = 5;

/** Return the draft that a step starts with, which holds the server's default orders.
 * @param {View} view @param {SeatView} seat @returns {Steer} */
export function freshDraft(view, seat) {
  const asked = view.prompts.find((each) => each.seat === seat.seat && each.default.do === "steer");
  return { do: "steer", orders: asked?.default.orders ?? {} };
}

/** Return advised orders as a draft. Advice to carry on has no `orders`.
 * @param {Command} command @returns {Command} */
export const adviceToDraft = (command) => ({ orders: {}, ...command });

/** Return a ship's orders in the draft.
 * @param {Context} context @param {Ship} ship @returns {ShipOrders} */
export const ordersFor = ({ draft }, ship) => draft?.command.orders?.[ship.id] ?? {};

/** Return the server's preview of a ship's orders.
 * @param {Context} context @param {Ship} ship @returns {Plan | undefined} */
export const planFor = ({ preview }, ship) => preview?.plans?.[ship.id];

/** Return a ship's course in the draft, or else her standing course.
 * @param {Context} context @param {Ship} ship @returns {Leg[]} */
export const courseOf = (context, ship) => ordersFor(context, ship).course ?? ship.course ?? [];

/** Return the other ships in her square whose course is ours to set.
 * @param {Context} context @param {Ship} ship */
export function orderableConsorts(context, ship) {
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

/** Return whether her consorts share her orders. Advice or Undo may have parted them.
 * @param {Context} context @param {Ship} ship */
export function isInCompany(context, ship) {
  const passage = (/** @type {Ship} */ other, /** @type {Ship} */ leader) => {
    const { course, storm } = ordersForConsort(context, other, ordersFor(context, leader));
    return JSON.stringify([course, storm]);
  };
  const follows = (/** @type {Ship} */ other) => passage(other, other) === passage(other, ship);
  return !context.ui.own.apart && orderableConsorts(context, ship).every(follows);
}

/** Give her consorts her orders in place of their own.
 * @param {Context} context @param {Ship} ship */
export function keepCompany(context, ship) {
  const orders = { ...context.draft?.command.orders };
  for (const other of orderableConsorts(context, ship)) {
    const { course: _, storm: __, ...rest } = ordersFor(context, other);
    orders[other.id] = { ...rest, ...ordersForConsort(context, other, ordersFor(context, ship)) };
  }
  context.actions.setOwn({ apart: false });
  context.actions.edit({ do: "steer", orders });
}

/** Change some of a ship's orders, and those of any consorts that keep company with her.
 * @param {Context} context @param {Ship} ship @param {ShipOrders} changes */
export function changeOrders(context, ship, changes) {
  const orders = { ...context.draft?.command.orders };
  const dropsOldBerth = changes.course && ship.to_berth && holdsJob(context, ship, "captain");
  orders[ship.id] = { ...(dropsOldBerth && { berth: null }), ...orders[ship.id], ...changes };
  for (const other of isInCompany(context, ship) ? orderableConsorts(context, ship) : []) {
    orders[other.id] = { ...orders[other.id], ...ordersForConsort(context, other, changes) };
  }
  context.actions.edit({ do: "steer", orders });
}

/** Return the part of some orders that a consort can be given too.
 * @param {Context} context @param {Ship} ship @param {ShipOrders} changes */
function ordersForConsort(context, ship, { course, berth, by_night, storm, attempt }) {
  const { can_sail_on, attempts = [] } = context.view.game.choices[ship.id];
  const captains = holdsJob(context, ship, "captain");
  return {
    ...(course && { course }),
    ...(captains && berth !== undefined && { berth }),
    ...(captains && by_night !== undefined && { by_night }),
    ...(storm && can_sail_on && holdsJob(context, ship, "helmsman") && { storm }),
    ...(attempt !== undefined && { attempt: Math.min(attempt, attempts.length - 1) }),
  };
}

/** Add legs to her course. The first change replaces her standing course.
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
  changeOrders(context, ship, { course });
}

/** Add a leg of the usual length or, with no direction, a day's wait.
 * @param {Context} context @param {Ship} ship @param {Direction} [direction] */
export function addLeg(context, ship, direction) {
  addLegs(context, ship, [direction ? { direction, squares: USUAL_LEG } : { days: 1 }]);
}

/** Steer for a square: by sight if she can see something there, and otherwise by compass.
 * @param {Context} context @param {Ship} ship @param {Square} square of her chart */
export function steerFor(context, ship, square) {
  const sight = legBySight(context.view, ship, square);
  if (sight) changeOrders(context, ship, { course: [sight] });
  else addLegs(context, ship, compassLegs(minus(square, endOfDraft(context, ship))));
}

/** @param {View} view @param {Ship} ship @param {Square} square @returns {Leg | null} */
function legBySight(view, ship, square) {
  const { sails, ships } = knowledgeOf(view, ship);
  const chase = Object.keys(sails).find(
    (number) => sails[number].seen_by.includes(ship.id) && same(sails[number].square, square),
  );
  if (same(square, ship.square)) return null;
  if (chase) return { chase };

  const letter = letterInSight(ship, square);
  const friend = ship.consorts?.some((id) => same(ships[id].square, square));
  return isLand(letter) || ",b".includes(letter) || friend ? { toward: square } : null;
}

/** @param {Context} context @param {Ship} ship @returns {Square} */
function endOfDraft(context, ship) {
  let end = ship.square;
  for (const leg of ordersFor(context, ship).course ?? []) {
    if (leg.chase || (leg.direction && leg.days)) return planFor(context, ship)?.path.at(-1) ?? end;
    end = legEnd(end, leg);
  }
  return end;
}

/** Return a diagonal leg and a straight one that cover an offset, the longer first.
 * @param {Square} way @returns {Leg[]} */
function compassLegs([dx, dy]) {
  const diagonal = Math.min(Math.abs(dx), Math.abs(dy));
  /** @type {Square} */
  const slant = [Math.sign(dx) * diagonal, Math.sign(dy) * diagonal];
  return [slant, minus([dx, dy], slant)]
    .map(([x, y]) => ({
      direction: DIRECTIONS.find((name) => same(STEPS[name], [Math.sign(x), Math.sign(y)])),
      squares: Math.max(Math.abs(x), Math.abs(y)),
    }))
    .filter(({ squares }) => squares > 0)
    .sort((one, other) => other.squares - one.squares);
}

/** Return where a leg ends, counting only a mark or a number of squares.
 * @param {Square} start @param {Leg} leg */
export function legEnd(start, { direction, squares = 0, toward }) {
  const [dx, dy] = direction ? STEPS[direction] : [0, 0];
  return toward ?? plus(start, [dx * squares, dy * squares]);
}

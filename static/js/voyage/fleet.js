/** Questions about the voyage, its ships, and who may order what. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Account, Job, Own, Ship, Square, Voyage} from "./types.js" */
import { mySeat } from "../game/seats.js";
import { capitalize } from "../lib/text.js";
import { centre, isLand, letterAt, minus, SQUARE, same, squareAt, within } from "./squares.js";

const SPILL = SQUARE * 0.85;

/** @type {Job[]} */
export const JOBS = ["captain", "navigator", "helmsman", "lookout"];
export const CRAFTS = named(["canoe", "skiff", "cog", "caravel", "carrack"]);

/** As a menu's options. @param {string[]} values @returns {[string, string][]} */
export function named(values) {
  return values.map((value) => [value, capitalize(value)]);
}

/** @param {View} view */
export const voyage = (view) => /** @type {View<Voyage>} */ (view).game;

/** @param {Context} context @returns {Own} */
export const own = ({ ui }) => ui.own;

/** Whether the GM's own controls are ours. @param {Context} context */
export const isGm = ({ you }) => you.audience === "gm";

/** Every ship that this audience knows of as a side's own. @param {View} view */
export function allShips(view) {
  return Object.values(voyage(view).accounts).flatMap(({ ships }) => Object.values(ships));
}

/** @param {View} view @param {Ship} ship */
export function sideOf(view, ship) {
  const { accounts } = voyage(view);
  return /** @type {string} */ (Object.keys(accounts).find((id) => ship.id in accounts[id].ships));
}

/** @param {View} view @param {Ship} ship @returns {Account} */
export const accountOf = (view, ship) => voyage(view).accounts[sideOf(view, ship)];

/** What to add to a square of her chart, to find it on ours. @param {View} view @param {Ship} ship
 * @returns {Square} */
export function shiftFor(view, ship) {
  const { truth } = voyage(view);
  return truth ? minus(truth.hulls[ship.id].square, ship.square) : [0, 0];
}

/** @param {Context} context @param {Ship} ship @param {Job} job */
export function holds(context, ship, job) {
  return !context.ui.viewingAs && Boolean(mySeat(context)?.posts.includes(`${ship.id}/${job}`));
}

/** The ships afloat on which we hold a post. @param {Context} context */
export function ourShips(context) {
  const ours = (/** @type {Ship} */ ship) => JOBS.some((job) => holds(context, ship, job));
  return allShips(context.view).filter((ship) => !ship.lost && ours(ship));
}

/** @param {Context} context @param {Ship} ship */
export function setsCourse(context, ship) {
  return holds(context, ship, ship.hail ? "captain" : "navigator");
}

/** Whether we can give her an order in this step. @param {Context} context @param {Ship} ship */
export function takesOrders(context, ship) {
  const { awaited, step } = accountOf(context.view, ship);
  if (!awaited.length || !context.draft) return false;
  if (!step.startsWith("dawn")) return Boolean(ship.hail) && holds(context, ship, "captain");

  const steers = voyage(context.view).weather === "stormy" && holds(context, ship, "helmsman");
  return steers || holds(context, ship, "captain") || holds(context, ship, "navigator");
}

/** @param {Context} context */
export function hasOrders(context) {
  return ourShips(context).some((ship) => takesOrders(context, ship));
}

/** Whether one of our posts aboard her has yet to answer. @param {Context} context @param {Ship} ship */
export function isAsked(context, ship) {
  const { awaited } = accountOf(context.view, ship);
  return JOBS.some((job) => holds(context, ship, job) && awaited.includes(`${ship.id}/${job}`));
}

/** The one that we chose in this step, or else the first that is asked about.
 * @param {Context} context @returns {Ship | undefined} */
export function orderingShip(context) {
  const { view, ui } = context;
  const ships = ourShips(context);
  const chosen = ships.find(({ id }) => ui.ordering === `${view.step} ${id}`);
  return chosen ?? ships.find((ship) => isAsked(context, ship)) ?? ships[0];
}

/** @param {Context} context @param {Ship} ship */
export function choose({ view, actions }, ship) {
  actions.setUi({ ordering: `${view.step} ${ship.id}` });
}

/** The side whose chart the GM has before them. @param {View} view @param {Own} [mind] */
export function shownSide(view, mind) {
  return mind?.side ?? view.sides[0].id;
}

/** Return every ship in a square of the true map, the crews' first.
 * @param {View} view @param {Square} square */
export function shipsIn(view, square) {
  const { hulls = {}, strangers = {} } = voyage(view).truth ?? {};
  const crews = allShips(view).filter(({ id, lost }) => !lost && same(hulls[id].square, square));
  const others = Object.entries(strangers).filter(([, each]) => same(each.square, square));
  return [
    ...crews.map(({ id, name }) => ({ piece: "ship", key: id, name })),
    ...others.map(([key, { name }]) => ({ piece: "stranger", key, name })),
  ];
}

/**
 * Return the square that a tap on a ship means. Ships that share a square, or lie on a coast, are
 * drawn partly in the next one.
 * @param {View} view @param {Point} point @returns {Square}
 */
export function shipSquareAt(view, point) {
  const tapped = squareAt(point);
  const spillsOver = (/** @type {Square} */ square) => {
    const { x, y } = centre(square);
    const isCoast = isLand(letterAt(voyage(view).sea?.tiles ?? {}, square));
    const isNear = Math.hypot(point.x - x, point.y - y) < SPILL;
    return isNear && shipsIn(view, square).length > (isCoast ? 0 : 1);
  };
  return shipsIn(view, tapped).length ? tapped : (within(tapped, 1).find(spillsOver) ?? tapped);
}

/** Return the ship at a point of the true map. Of several, it is the one after the `chosen`.
 * @param {View} view @param {Point} point @param {string} [chosen] */
export function pieceAt(view, point, chosen) {
  const ships = shipsIn(view, shipSquareAt(view, point));
  return ships[ships.findIndex(({ key }) => key === chosen) + 1] ?? ships[0] ?? null;
}

/** Finds ships in a view, and says who may order what. */

/** @import {Ship, SideKnowledge} from "#types/voyage" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, Job, Square, View} from "./types.js" */
import { mySeat } from "../game/seats.js";
import {
  centre,
  isLand,
  letterAt,
  minus,
  plus,
  SQUARE,
  same,
  squareAt,
  within,
} from "./squares.js";

const TOKEN_REACH = SQUARE * 0.85;

/** The posts aboard every ship. @type {Job[]} */
export const JOBS = ["captain", "navigator", "helmsman", "lookout"];

/** Return whether we have the GM's controls. @param {Context} context */
export const isGm = ({ you }) => you.audience === "gm";

/** Return every ship of the sides whose knowledge this view holds. @param {View} view */
export function allShips(view) {
  return Object.values(view.game.accounts).flatMap(({ ships }) => Object.values(ships));
}

/** Return the id of a ship's side. @param {View} view @param {Ship} ship */
export function sideOf(view, ship) {
  const { accounts } = view.game;
  return /** @type {string} */ (Object.keys(accounts).find((id) => ship.id in accounts[id].ships));
}

/** Return what a ship's side knows.
 * @param {View} view @param {Ship} ship @returns {SideKnowledge} */
export const knowledgeOf = (view, ship) => view.game.accounts[sideOf(view, ship)];

/** Return what to add to a square of her chart to find it on the one that we look at.
 * @param {View} view @param {Ship} ship @returns {Square} */
export function chartOffset(view, ship) {
  const { truth } = view.game;
  return truth ? minus(truth.hulls[ship.id].square, ship.square) : [0, 0];
}

/** Return whether we hold a post aboard a ship.
 * @param {Context} context @param {Ship} ship @param {Job} job */
export function holdsJob(context, ship, job) {
  return !context.ui.viewingAs && Boolean(mySeat(context)?.posts.includes(`${ship.id}/${job}`));
}

/** Return the ships afloat on which we hold a post. @param {Context} context */
export function ourShips(context) {
  const ours = (/** @type {Ship} */ ship) => JOBS.some((job) => holdsJob(context, ship, job));
  return allShips(context.view).filter((ship) => !ship.lost && ours(ship));
}

/** Return whether we set her course: as navigator at dawn, or as captain in a pause.
 * @param {Context} context @param {Ship} ship */
export function setsCourse(context, ship) {
  return holdsJob(context, ship, ship.hail ? "captain" : "navigator");
}

/** Return whether we can give her an order in this step.
 * @param {Context} context @param {Ship} ship */
export function takesOrders(context, ship) {
  const { awaited, step } = knowledgeOf(context.view, ship);
  if (!awaited.length || !context.draft) return false;
  if (!step.startsWith("dawn")) return Boolean(ship.hail) && holdsJob(context, ship, "captain");

  const steers = context.view.game.weather === "stormy" && holdsJob(context, ship, "helmsman");
  return steers || holdsJob(context, ship, "captain") || holdsJob(context, ship, "navigator");
}

/** Return whether we can give any ship an order in this step. @param {Context} context */
export function hasOrders(context) {
  return ourShips(context).some((ship) => takesOrders(context, ship));
}

/** Return whether one of our posts aboard her has yet to answer.
 * @param {Context} context @param {Ship} ship */
export function isAsked(context, ship) {
  const { awaited } = knowledgeOf(context.view, ship);
  return JOBS.some((job) => holdsJob(context, ship, job) && awaited.includes(`${ship.id}/${job}`));
}

/** Return the ship that we chose in this step, or else the first that is asked about.
 * @param {Context} context @returns {Ship | undefined} */
export function orderingShip(context) {
  const { view, ui } = context;
  const ships = ourShips(context);
  const chosen = ships.find(({ id }) => ui.ordering === `${view.step} ${id}`);
  return chosen ?? ships.find((ship) => isAsked(context, ship)) ?? ships[0];
}

/** Show a ship's orders, for the rest of this step. @param {Context} context @param {Ship} ship */
export function chooseShip({ view, actions }, ship) {
  actions.setUi({ ordering: `${view.step} ${ship.id}` });
}

/** Return the side whose chart the GM shows over the map. @param {Context} context */
export const shownSide = ({ view, ui }) => ui.own.side ?? view.sides[0].id;

/** Return every ship in a square of the true map, the crews' first.
 * @param {View} view @param {Square} square */
export function shipsIn(view, square) {
  const { hulls = {}, strangers = {} } = view.game.truth ?? {};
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
    const isCoast = isLand(letterAt(view.game.sea?.tiles ?? {}, square));
    const isNear = Math.hypot(point.x - x, point.y - y) < TOKEN_REACH;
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

/** Return the square of her chart where her party stands, or her own if it is aboard.
 * @param {Ship} ship */
export const partySquare = (ship) => plus(ship.square, ship.party?.trail.at(-1) ?? [0, 0]);

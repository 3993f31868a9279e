/** Finding ships in a view, and questions about them. */

/** @import {Arc, Ship, Sighting} from "#types/skirmish" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, View} from "./types.js" */
import { distanceBetween } from "../chart/geometry.js";
import { myPrompt, mySeat } from "../game/seats.js";
import { chartPose, FOOT } from "./compass.js";

/** The arcs, each with the angle from her bow that it points at. @type {[Arc, number][]} */
export const ARCS = [
  ["fore", 0],
  ["port", -90],
  ["starboard", 90],
  ["aft", 180],
];
const USUAL_SPEED = 45;

/** Return the ships that are in sight, with any that have sunk or escaped. @param {View} view */
export function allShips(view) {
  return Object.values(view.game.ships);
}

/** Return whether a ship is still on the chart: fighting, or struck. @param {Sighting} ship */
export function isAfloat({ standing }) {
  return !standing || standing === "struck";
}

/** Return the name of a ship that is in sight, is ours, or was last seen.
 * @param {View} view @param {string | undefined} id */
export function shipName(view, id = "") {
  const { ships, ours, last_seen } = view.game;
  return (ships[id] ?? ours[id] ?? last_seen[id])?.name ?? "another ship";
}

/** Return whether a ship was fitted out in secret, so that the lobby shows stand-in figures.
 * @param {View} view @param {string} id */
export function isSecret(view, id) {
  return view.game.in_secret.includes(id);
}

/** Return whether our seat holds a post. @param {Context} context @param {string} post */
export function holdsPost(context, post) {
  return Boolean(mySeat(context)?.posts.includes(post));
}

/** Return the fighting ships aboard which we hold a post. @param {Context} context */
export function ourShips(context) {
  const postsOf = (/** @type {Ship} */ ship) => [ship, ...Object.values(ship.hands)];
  return Object.values(context.view.game.ours).filter(
    (ship) => !ship.standing && postsOf(ship).some(({ post }) => holdsPost(context, post)),
  );
}

/** Return the ships that we command and that are holding course. @param {Context} context */
export function shipsHoldingCourse(context) {
  return ourShips(context).filter(
    ({ holding, arrives, post }) => holding && !arrives && holdsPost(context, post),
  );
}

/** Return the ship whose move we are asked for, if any.
 * @param {Context} context @returns {Ship | undefined} */
export function movingShip(context) {
  const order = context.view.status === "playing" && myPrompt(context)?.default;
  return order && order.do === "move" ? context.view.game.ours[order.ship] : undefined;
}

/** Return whether we are asked for a move. @param {Context} context */
export function hasOrders(context) {
  return Boolean(movingShip(context));
}

/** Return the ship whose sheet is shown.
 * @param {Context} context @returns {Sighting | undefined} */
export function chosenShip(context) {
  const { ships, ours, acting } = context.view.game;
  const chosen = context.ui.chosen ?? "";
  return (
    ships[chosen] ??
    ours[chosen] ??
    movingShip(context) ??
    ourShips(context)[0] ??
    ships[acting ?? ""] ??
    allShips(context.view)[0]
  );
}

/** Return the ship at a point on the chart, if any. @param {View} view @param {Point} point */
export function shipAt(view, point) {
  const distance = (/** @type {Sighting} */ ship) => distanceBetween(chartPose(ship.pose), point);
  return allShips(view)
    .filter((ship) => ship.standing !== "escaped" && distance(ship) < ship.length * FOOT * 0.6)
    .toSorted((one, other) => distance(one) - distance(other))[0];
}

/** Return how far a ship's bow could get in a round, in the chart's units.
 * @param {View} view @param {Sighting} ship */
export function reachInARound(view, ship) {
  const speed = view.game.ours[ship.id]?.design.speed ?? USUAL_SPEED;
  return (speed + ship.length / 2) * FOOT;
}

/** Return the feet between two hulls, if the ships are enemies in sight.
 * @param {View} view @param {string} one @param {string} other @returns {number | undefined} */
export function rangeBetween(view, one, other) {
  const { ranges } = view.game;
  return ranges[one]?.[other] ?? ranges[other]?.[one];
}

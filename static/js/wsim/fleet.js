/** Finding ships in a view, and where they lie on the chart. */

/** @import {SeatView} from "#types/table" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Battle, Broadside, Choices, Position, Ship} from "./types.js" */
import { boundingBox, toward } from "../chart/geometry.js";
import { centre, neighbour, SPAN } from "../chart/hex/grid.js";
import { mySeat } from "../game/seats.js";

/** @typedef {Point & {angle: number}} Pose the centre of the bow's hex, and the heading */

/** @type {Broadside[]} */
export const BROADSIDES = ["port", "starboard"];

/** @param {View} view */
export function battle(view) {
  return /** @type {View<Battle>} */ (view).game;
}

/** @param {View} view */
export function allShips(view) {
  return Object.values(battle(view).sea.ships);
}

/** @param {View} view @param {string} id */
export function shipById(view, id) {
  return battle(view).sea.ships[id];
}

/** The ships that take orders from a seat. @param {View} view @param {SeatView | undefined} seat */
export function commanded(view, seat) {
  const { choices } = battle(view);
  return allShips(view).filter((ship) => seat?.posts.includes(ship.post) && choices?.[ship.id]);
}

/** @param {View} view @param {Ship} ship @returns {Choices} */
export function choicesOf(view, ship) {
  return battle(view).choices?.[ship.id] ?? {};
}

/** The ships that the draft is for. @param {Context} context */
export function ourShips(context) {
  return context.draft ? commanded(context.view, mySeat(context)) : [];
}

/** The ship whose orders are being written. @param {Context} context @returns {Ship | undefined} */
export function orderingShip(context) {
  const ours = ourShips(context);
  const alongside = ours.filter((ship) => choicesOf(context.view, ship).alongside);
  const ships = battle(context.view).step === "grapple" ? alongside : ours;
  const first = (/** @type {(choices: Choices) => unknown} */ offers) =>
    ships.find((ship) => offers(choicesOf(context.view, ship)));
  const picked = ships.find(({ id }) => id === context.ui.ordering);
  return (
    picked ?? first((each) => each.boarding?.defend) ?? first((each) => each.at_will) ?? ships[0]
  );
}

/** @param {Context} context */
export function hasOrders(context) {
  return Boolean(orderingShip(context));
}

/** The ship whose sheet is shown, if any is in sight.
 * @param {Context} context @returns {Ship | undefined} */
export function chosenShip(context) {
  const ships = [...allShips(context.view), ...Object.values(battle(context.view).sea.withdrawn)];
  return (
    allShips(context.view).find(({ id }) => id === context.ui.chosen) ??
    orderingShip(context) ??
    ships.find(({ side }) => side === context.you.audience) ??
    ships[0]
  );
}

/** @param {Context} context @param {Ship} ship */
export function choose(context, ship) {
  const ours = ourShips(context).includes(ship);
  context.actions.setUi({ chosen: ship.id, ordering: ours ? ship.id : context.ui.ordering });
  if (isFleetAction(context.view)) closeUp(context, ship);
  if (!ours && isFleetAction(context.view)) {
    queueMicrotask(() =>
      document.querySelector(".ship-sheet")?.scrollIntoView({ block: "nearest" }),
    );
  }
}

/** @param {View} view */
function isFleetAction(view) {
  return allShips(view).length > 3;
}

/** In a fleet action a close-up stays with the chosen ship. @param {Context} context */
export function closeUpBounds(context) {
  const ship = chosenShip(context);
  return ship && isFleetAction(context.view)
    ? boundingBox(seaRoom(context.view, ship), SPAN)
    : null;
}

/** Bring the chart near enough to plot her move on. @param {Context} context @param {Ship} ship */
export function closeUp({ view, camera }, ship) {
  camera.closeUp(boundingBox(seaRoom(view, ship), SPAN));
}

/** Her hull, and wherever we know that she can go. @param {View} view @param {Ship} ship */
export function seaRoom(view, ship) {
  const bow = poseOf(ship.position);
  const { courses = [] } = choicesOf(view, ship);
  return [bow, toward(bow, bow.angle, -60), ...courses.map(({ end }) => centre(end.bow))];
}

/** @param {Position} position @returns {Pose} */
export function poseOf({ bow, heading }) {
  return { ...centre(bow), angle: heading * 60 };
}

/** Bow, then stern. @param {Position} position */
export function hexesOf({ bow, heading }) {
  return [bow, neighbour(bow, (heading + 3) % 6)];
}

/** @param {Pose} pose */
export function amidships(pose) {
  return toward(pose, pose.angle, -SPAN / 2);
}

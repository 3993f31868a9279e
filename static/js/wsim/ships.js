/** Finding ships in a view, asking about them, and choosing one. */

/** @import {SeatView} from "#types/table" */
/** @import {Battery, Broadside, Charge, Choices, Ship} from "#types/wsim" */
/** @import {Context, View} from "./types.js" */
import { boundingBox, toward } from "../chart/geometry.js";
import { centre, SPAN } from "../chart/hex/grid.js";
import { mySeat } from "../game/seats.js";
import { poseOf } from "./chart/poses.js";

/** @type {Broadside[]} */
export const BROADSIDES = ["port", "starboard"];

/** Return the ships on the chart. @param {View} view */
export function allShips(view) {
  return Object.values(view.game.sea.ships);
}

/** Return the ship with an id. It is undefined if she is out of sight or has withdrawn.
 * @param {View} view @param {string} id */
export function shipById(view, id) {
  return view.game.sea.ships[id];
}

/** Return the name of a ship, if she is in sight.
 * @param {View} view @param {string} id @returns {string | undefined} */
export function shipName(view, id) {
  return shipById(view, id)?.name;
}

/** Return whether she is still fighting. @param {Ship} ship */
export function isFighting({ standing }) {
  return standing === "fighting";
}

/** Return what each side's guns hold, for a ship whose secrets we know.
 * @param {View} view @param {Ship} ship */
export function loadsOf(view, ship) {
  return /** @type {Record<Broadside, Charge>} */ (view.game.secrets[ship.id].loads);
}

/** Return the guns on each of her sides. @param {Ship} ship */
export function batteriesOf(ship) {
  return /** @type {Record<Broadside, Battery>} */ (ship.batteries);
}

/** Return the ships that take orders from a seat.
 * @param {View} view @param {SeatView | undefined} seat */
export function commandedShips(view, seat) {
  const { choices } = view.game;
  return allShips(view).filter((ship) => seat?.posts.includes(ship.post) && choices?.[ship.id]);
}

/** Return what she can be ordered to do in this step.
 * @param {View} view @param {Ship} ship @returns {Choices} */
export function choicesOf(view, ship) {
  return view.game.choices?.[ship.id] ?? {};
}

/** Return the ships that the draft is for. @param {Context} context */
export function ourShips(context) {
  return context.draft ? commandedShips(context.view, mySeat(context)) : [];
}

/** Return the ship whose orders are being written.
 * @param {Context} context @returns {Ship | undefined} */
export function orderingShip(context) {
  const ours = ourShips(context);
  const alongside = ours.filter((ship) => choicesOf(context.view, ship).alongside);
  const ships = context.view.game.step === "grapple" ? alongside : ours;
  const first = (/** @type {(choices: Choices) => unknown} */ offers) =>
    ships.find((ship) => offers(choicesOf(context.view, ship)));
  const picked = ships.find(({ id }) => id === context.ui.ordering);
  return (
    picked ?? first((each) => each.boarding?.defend) ?? first((each) => each.at_will) ?? ships[0]
  );
}

/** Return whether we have a ship to give orders to in this step. @param {Context} context */
export function hasOrders(context) {
  return Boolean(orderingShip(context));
}

/** Return the ship whose sheet is shown, if any is in sight.
 * @param {Context} context @returns {Ship | undefined} */
export function chosenShip(context) {
  const ships = [...allShips(context.view), ...Object.values(context.view.game.sea.withdrawn)];
  return (
    allShips(context.view).find(({ id }) => id === context.ui.chosen) ??
    orderingShip(context) ??
    ships.find(({ side }) => side === context.you.audience) ??
    ships[0]
  );
}

/** Show her sheet and, if she is ours, her orders. In a fleet action, close up on her.
 * @param {Context} context @param {Ship} ship */
export function chooseShip(context, ship) {
  const ours = ourShips(context).includes(ship);
  context.actions.setUi({ chosen: ship.id, ordering: ours ? ship.id : context.ui.ordering });
  if (!isFleetAction(context.view)) return;

  closeUp(context, ship);
  if (ours) return;
  queueMicrotask(() => document.querySelector(".ship-sheet")?.scrollIntoView({ block: "nearest" }));
}

/** Return whether there are too many ships to show them all in detail. @param {View} view */
export function isFleetAction(view) {
  return allShips(view).length > 3;
}

/** Return the part of the chart that a close-up stays on: in a fleet action, the chosen ship.
 * @param {Context} context */
export function closeUpBounds(context) {
  const ship = chosenShip(context);
  return ship && isFleetAction(context.view) ? closeUpOf(context.view, ship) : null;
}

/** Bring the chart near enough to plot her move on. @param {Context} context @param {Ship} ship */
export function closeUp({ view, camera }, ship) {
  camera.closeUp(closeUpOf(view, ship));
}

/** @param {View} view @param {Ship} ship */
function closeUpOf(view, ship) {
  return boundingBox(reachablePoints(view, ship), SPAN);
}

/** Return the ends of her hull, and wherever we know that she can go.
 * @param {View} view @param {Ship} ship */
export function reachablePoints(view, ship) {
  const bow = poseOf(ship.position);
  const { courses = [] } = choicesOf(view, ship);
  return [bow, toward(bow, bow.angle, -60), ...courses.map(({ end }) => centre(end.bow))];
}

/** Finding ships in a view, and where they lie on the chart. */

/** @import {Hex} from "../chart/hex/grid.js" */
/** @import {ChartPose} from "../chart/timeline.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Fight, Pose, Ship, Sighting} from "./types.js" */
import { boundingBox } from "../chart/geometry.js";
import { centre, SPAN } from "../chart/hex/grid.js";
import { sinceFreshStart } from "../game/log.js";
import { myPrompt, mySeat } from "../game/seats.js";

const CLOSE_UP_HEXES = 4;

/** @param {View} view */
export function fight(view) {
  return /** @type {View<Fight>} */ (view).game;
}

/** All that are in sight, with any that have sunk. @param {View} view */
export function allShips(view) {
  return Object.values(fight(view).ships);
}

/** @param {View} view @param {{id: string}} ship */
export function isAfloat(view, { id }) {
  return !fight(view).sunk.includes(id);
}

/** Return whether she will sink as the round ends. @param {View} view @param {{id: string}} ship */
export function isSinking(view, { id }) {
  return Boolean(fight(view).sinking?.includes(id));
}

/** Return the mounts that damage keeps from firing. @param {View} view @param {{id: string}} ship */
export function silencedMounts(view, { id }) {
  return fight(view).silenced?.[id] ?? [];
}

/** @param {Pose} pose @returns {ChartPose} */
export function lieOf({ hex, heading }) {
  return { ...centre(hex), angle: heading * 60 };
}

/** @param {View} view @param {string} id */
export function nameOf(view, id) {
  const { ships, sheets, last_seen } = fight(view);
  return (ships[id] ?? sheets[id] ?? last_seen[id])?.name ?? "another ship";
}

/** The fleets that we command. @param {Context} context */
export function ourPosts(context) {
  return mySeat(context)?.posts ?? [];
}

/** A fleet can be changed until all have been brought. @param {Context} context */
export function hasOrders(context) {
  const isChoosing = fight(context.view).phase === "fleets" && ourPosts(context).length > 0;
  return Boolean(context.draft) && (isChoosing || Boolean(myPrompt(context)));
}

/** @param {Context} context @param {string} order */
export function isOrdering(context, order) {
  return (
    context.view.status === "playing" && hasOrders(context) && context.draft?.command.do === order
  );
}

/** The ship whose move is being plotted. @param {Context} context @returns {Ship | undefined} */
export function movingShip(context) {
  const id = isOrdering(context, "move") && context.draft?.command.ship;
  return id in fight(context.view).choices ? fight(context.view).sheets[id] : undefined;
}

/** Whose sheet is shown. @param {Context} context @returns {Sighting | undefined} */
export function chosenShip(context) {
  const { ships, sheets, awaited } = fight(context.view);
  const afloat = allShips(context.view).filter((ship) => isAfloat(context.view, ship));
  return (
    ships[context.ui.chosen ?? ""] ??
    sheets[context.ui.chosen ?? ""] ??
    movingShip(context) ??
    ships[lastTarget(context)] ??
    afloat.find(({ post }) => ourPosts(context).includes(post)) ??
    afloat.find(({ post }) => awaited.includes(post)) ??
    allShips(context.view)[0]
  );
}

/** Of this round's combat. @param {Context} context @returns {string} */
function lastTarget({ view, log }) {
  return (
    sinceFreshStart(log).findLast(({ target, turn }) => target && turn === view.turn)?.target ?? ""
  );
}

/** @param {Hex} hex */
export function closeTo(hex) {
  return boundingBox([centre(hex)], CLOSE_UP_HEXES * SPAN);
}

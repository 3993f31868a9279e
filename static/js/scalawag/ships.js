/** Finds ships in a view, and answers questions about them. */

/** @import {Hex} from "#types/core" */
/** @import {AnyCommand, Mode, ModeChoice, Pose, Ship, Sighting} from "#types/scalawag" */
/** @import {ChartPose} from "../chart/timeline.js" */
/** @import {Context, Entry, View} from "./types.js" */
import { boundingBox, svgTransform } from "../chart/geometry.js";
import { centre, SPAN } from "../chart/hex/grid.js";
import { sinceFreshStart } from "../game/log.js";
import { myPrompt, mySeat } from "../game/seats.js";

const CLOSE_UP_HEXES = 4;

/** Return the ships that are in sight, with any that have sunk. @param {View} view */
export function allShips(view) {
  return Object.values(view.game.ships);
}

/** Return the ships in sight that have not sunk. @param {View} view */
export function shipsAfloat(view) {
  return allShips(view).filter((ship) => isAfloat(view, ship));
}

/** Return the ships that are lost in the fog or have yet to arrive, each with a note that says so.
 * @param {View} view */
export function absentShips(view) {
  const lost = Object.entries(view.game.last_seen);
  const coming = Object.values(view.game.sheets).filter(({ arrives }) => arrives);
  return [
    ...lost.map(([id, mark]) => ({ id, ...mark, note: `last seen in round ${mark.round}` })),
    ...coming.map((ship) => ({ ...ship, note: `arrives in round ${ship.arrives}` })),
  ];
}

/** Return whether a ship has yet to sink. @param {View} view @param {{id: string}} ship */
export function isAfloat(view, { id }) {
  return !view.game.sunk.includes(id);
}

/** Return whether a ship sinks as the round ends. @param {View} view @param {{id: string}} ship */
export function isSinking(view, { id }) {
  return Boolean(view.game.sinking?.includes(id));
}

/** Return the mounts that damage keeps from firing.
 * @param {View} view @param {{id: string}} ship @returns {string[]} */
export function silencedMounts(view, { id }) {
  return view.game.silenced?.[id] ?? [];
}

/** Return all the damage that a ship has taken. @param {Pick<Sighting, "taken">} ship */
export function damageTaken({ taken = {} }) {
  return Object.values(taken).reduce((sum, each) => sum + each, 0);
}

/** Return what a ship that has yet to move could do in a mode.
 * @param {View} view @param {string} id @param {Mode} mode */
export function modeChoice(view, id, mode) {
  return /** @type {ModeChoice} */ (view.game.choices[id][mode]);
}

/** Return a ship's name, even if she is out of sight. @param {View} view @param {string} id */
export function shipName(view, id) {
  const { ships, sheets, last_seen } = view.game;
  return (ships[id] ?? sheets[id] ?? last_seen[id])?.name ?? "another ship";
}

/** Return the posts that we hold, each of which is a fleet. @param {Context} context */
export function ourPosts(context) {
  return mySeat(context)?.posts ?? [];
}

/** Return whether we have an order to write. A fleet can be changed until all have been brought.
 * @param {Context} context */
export function hasOrders(context) {
  const isChoosing = context.view.game.phase === "fleets" && ourPosts(context).length > 0;
  return Boolean(context.draft) && (isChoosing || Boolean(myPrompt(context)));
}

/** Return whether we are writing an order of some kind.
 * @param {Context} context @param {AnyCommand["do"]} kind */
export function isOrdering(context, kind) {
  const { view, draft } = context;
  return view.status === "playing" && hasOrders(context) && draft?.command.do === kind;
}

/** Return the ship whose move is being plotted, if any.
 * @param {Context} context @returns {Ship | undefined} */
export function movingShip(context) {
  const [order, { choices, sheets }] = [context.draft?.command, context.view.game];
  const isMove = order?.do === "move" && isOrdering(context, "move");
  return isMove && order.ship in choices ? sheets[order.ship] : undefined;
}

/** Return the ship whose sheet is shown: the one picked, or else the one that matters most now.
 * @param {Context} context @returns {Sighting | undefined} */
export function chosenShip(context) {
  const { view, ui } = context;
  const { ships, sheets, awaited } = view.game;
  return (
    ships[ui.chosen ?? ""] ??
    sheets[ui.chosen ?? ""] ??
    movingShip(context) ??
    ships[thisRound(context, "fired").at(-1)?.target ?? ""] ??
    shipsAfloat(view).find(({ post }) => ourPosts(context).includes(post)) ??
    shipsAfloat(view).find(({ post }) => awaited.includes(post)) ??
    allShips(view)[0]
  );
}

/** Return this round's log entries of one kind, such as the ships' moves or their shots.
 * @template {Entry["kind"]} K @param {Context} context @param {K} kind */
export function thisRound({ view, log }, kind) {
  const found = sinceFreshStart(log).filter(
    (each) => each.kind === kind && each.turn === view.turn,
  );
  return /** @type {Extract<Entry, {kind: K}>[]} */ (found);
}

/** Return a pose as a point and an angle on the chart. @param {Pose} pose @returns {ChartPose} */
export function chartPose({ hex, heading }) {
  return { ...centre(hex), angle: heading * 60 };
}

/** Return the SVG transform that puts a drawing at a pose. @param {Pose} pose */
export function poseTransform({ hex, heading }) {
  return svgTransform(centre(hex), heading * 60);
}

/** Return the part of the chart that a close-up of a hex shows. @param {Hex} hex */
export function closeUpOf(hex) {
  return boundingBox([centre(hex)], CLOSE_UP_HEXES * SPAN);
}

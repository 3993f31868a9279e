/** Questions that a view can answer about seats, sides and whose turn it is. */

/** @import {SeatPrompt, SeatView, SideView, You} from "#types/table" */
/** @import {Command, Context, View} from "../table/types.js" */
import { joinWithAnd, pluralize } from "../lib/text.js";

/** Return our own seat. A spectator has none.
 * @param {{view: View, you: You}} context @returns {SeatView | undefined} */
export function mySeat({ view, you }) {
  return view.seats[you.seat];
}

/** Return the prompt that awaits our answer, if any. @param {{view: View, you: You}} context */
export function myPrompt({ view, you }) {
  const prompt = view.prompts.find(({ seat }) => seat === you.seat);
  return /** @type {(SeatPrompt & {default: Command}) | undefined} */ (prompt);
}

/** Return whether we are the GM or the host. @param {Context} context */
export function canManage(context) {
  return context.you.role === "gm" || Boolean(mySeat(context)?.host);
}

/** Return whether the table has a GM. @param {View} view */
export function hasGm({ seats }) {
  return Object.values(seats).some(({ role }) => role === "gm");
}

/** Return the seats that are on a side. @param {View} view @param {string} side */
export function seatsOnSide(view, side) {
  return Object.values(view.seats).filter((seat) => seat.side === side);
}

/** Return a side's place in the scenario, which sets its flag and colour, or -1.
 * @param {View} view @param {string | null | undefined} side */
export function sideIndex(view, side) {
  return view.sides.findIndex(({ id }) => id === side);
}

/** Return a side's ships in words, as in `Mars and Orion` or `13 ships`. @param {SideView} side */
export function describeForce({ ships }) {
  return ships.length > 3 ? pluralize(ships.length, "ship") : joinWithAnd(ships);
}

/** Return the name of an audience: a side, a seat, the GM or the spectators.
 * @param {View} view @param {string} audience */
export function audienceName(view, audience) {
  if (audience === "gm") return "the GM";
  if (audience.startsWith("seat:")) return view.seats[audience.slice(5)]?.name ?? "a player";
  return view.sides.find(({ id }) => id === audience)?.name ?? "the spectators";
}

/** Return in words whom the table is waiting for. @param {View} view */
export function waitingFor({ waiting, seats }) {
  const names = waiting.seats.map((seat) => seats[seat]?.name ?? "a player");
  return joinWithAnd(waiting.computer ? [...names, "the computer"] : names) || "the others";
}

/** Return whether the table awaits our orders, or our answer to a request.
 * @param {Context} context */
export function isOurTurn(context) {
  const asked = Object.values(context.view.requests).some(({ deciders }) =>
    deciders.includes(context.you.seat),
  );
  return asked || Boolean(myPrompt(context));
}

/** Return how many turns behind the game we are being kept, as a spectator.
 * @param {Context} context */
export function turnsBehind({ view, you }) {
  const { see_all, delay } = view.spectators;
  return see_all && you.audience === "spectators" && view.status !== "over" ? delay : 0;
}

/** Return whether the game has begun and not ended. It may be paused. @param {View} view */
export function isInPlay({ status }) {
  return status === "playing" || status === "paused";
}

/** Return whether the computer holds all of a side's posts.
 * @param {View} view @param {string | null} side */
export function isComputerSide(view, side) {
  const isLent = Boolean(view.sides.find(({ id }) => id === side)?.computer);
  return isLent && seatsOnSide(view, side ?? "").every(({ posts }) => !posts.length);
}

/** Return whether we may ask for advice now. @param {Context} context */
export function canAskAdvice(context) {
  const { view, ui, draft } = context;
  return Boolean(view.pace.advice && draft && ui.actingFor === null && myPrompt(context));
}

/** Return whether a side is in the game, which may have begun without it. @param {SideView} side */
export function takesPart(side) {
  return Object.keys(side.posts).length > 0;
}

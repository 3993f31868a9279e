/** The move that is being plotted. The server says what comes of it. */

/** @import {SeatView} from "#types/table" */
/** @import {Command, Context, View} from "../table/types.js" */
/** @import {Leg, Plan, Ship} from "./types.js" */
import { boxed, HEADINGS, PORT, STARBOARD, turnBetween } from "./compass.js";
import { closeTo, movingShip, nameOf, skirmish } from "./fleet.js";

const TOO_SMALL_TO_PLOT = 0.36;

/** @param {View} view @param {SeatView} seat @returns {Command} */
export function freshDraft(view, seat) {
  return view.prompts.find((prompt) => prompt.seat === seat.seat)?.default ?? { do: "move" };
}

/** An advised job does not end the step, so it is dropped once anything has happened.
 * @param {Command} edited @param {Command} fresh */
export function updateDraft(edited, fresh) {
  return edited.ship === fresh.ship && edited.do === fresh.do ? edited : fresh;
}

/** A dragged line is shown until the draft that comes of it has been judged.
 * @param {Context} context @returns {Plan | undefined} */
export function planOf(context) {
  const { preview, ui } = context;
  const { sketch } = ui;
  const isSketching = sketch && (ui.stroke || sketch.lifted) && sketch.over === preview;
  const plan = isSketching ? sketch.plan : preview;
  return movingShip(context) && plan?.offers ? plan : undefined;
}

/** @param {Context} context @returns {Leg[]} */
export function legsOf({ draft }) {
  return draft?.command.legs ?? [];
}

/** Where the plotted legs leave her. @param {Ship} ship @param {Plan} plan */
export function tipOf(ship, plan) {
  return plan.stages.at(-1)?.pose ?? ship.pose;
}

/** @param {Context} context */
export function isSailingOn({ draft }) {
  return draft?.command.then === "sail_on";
}

/** @param {Context} context @param {{legs?: Leg[], sailsOn?: boolean}} changes */
export function amend(context, { legs = legsOf(context), sailsOn = isSailingOn(context) }) {
  const ship = movingShip(context);
  if (!ship || !context.draft) return;
  const { command } = context.draft;
  const move = command.do === "move" ? command : { do: "move", ship: ship.id };
  context.actions.edit({ ...move, legs, ...ending(sailsOn ? "sail_on" : "stop") });
  makeRoomToPlot(context, ship);
}

/** @param {Context} context @param {Ship} ship */
function makeRoomToPlot(context, ship) {
  const { camera } = context;
  if (camera.frame.scale < TOO_SMALL_TO_PLOT && camera.following)
    camera.closeUp(closeTo(context, ship));
}

/** @param {Context} context @param {...Leg} legs */
export function addLegs(context, ...legs) {
  amend(context, { legs: [...legsOf(context), ...legs] });
}

/** @param {Context} context @param {number} index @param {Leg | null} leg null takes it out */
export function changeLeg(context, index, leg) {
  const legs = legsOf(context).toSpliced(index, 1, ...(leg ? [leg] : []));
  amend(context, legs.length ? { legs } : { legs, sailsOn: true });
}

/** Whether the server would take these legs. If not, it is heard to say why.
 * @param {Context} context @param {Leg[]} legs */
export async function areAllowed({ draft, actions }, legs) {
  const answer = await actions.preview({ do: "move", ship: draft?.command.ship, legs });
  if (!answer.ok) actions.setUi({ notice: answer });
  return answer.ok;
}

/** In place of a turn that was plotted last. @param {Context} context @param {number} heading */
export async function steer(context, heading) {
  const last = legsOf(context).at(-1)?.turn ?? 0;
  const legs = withTurn(context, turnTo(context, heading, last) - last);
  if (await areAllowed(context, legs)) amend(context, { legs, sailsOn: true });
}

/** The legs with one more turn, which joins one just before it. She tacks if she can.
 * @param {Context} context @param {number} headings @returns {Leg[]} */
export function withTurn(context, headings) {
  const legs = legsOf(context);
  const last = legs.at(-1)?.turn === undefined ? undefined : legs.at(-1);
  const turn = (last?.turn ?? 0) + headings;
  const tack = Boolean(last?.tack || planOf(context)?.offers.tack);
  const isIdle = !turn && !(tack && movingShip(context)?.in_irons);
  return [...(last ? legs.slice(0, -1) : legs), ...(isIdle ? [] : [{ turn, tack }])];
}

/** By one heading. @param {Context} context @param {number} hand */
export function turn(context, hand) {
  const error = turnBar(context, hand);
  if (error) context.actions.setUi({ notice: { error } });
  else amend(context, { legs: withTurn(context, hand) });
}

/** Taking back a turn is never barred. @param {Context} context @param {number} hand */
export function turnBar(context, hand) {
  const offers = isJudged(context) ? planOf(context)?.offers : undefined;
  if (Math.sign(legsOf(context).at(-1)?.turn ?? 0) === -hand) return undefined;
  return hand === PORT ? offers?.port_barred : offers?.starboard_barred;
}

/** Keys can come faster than the server answers. @param {Context} context */
function isJudged(context) {
  const judged = planOf(context)?.stages.map(({ leg }) => leg) ?? [];
  const shape = (/** @type {Leg[]} */ legs) => String(legs.map((leg) => leg.turn ?? leg.sail));
  return shape(judged) === shape(legsOf(context));
}

/** Return the shorter turn to a heading. Right round, it is the one away from the wind.
 * @param {Context} context @param {number} heading @param {number} [undone] a turn that it replaces */
export function turnTo(context, heading, undone = 0) {
  const ship = movingShip(context);
  const start = (ship?.pose.heading ?? 0) - undone;
  const now = boxed(legsOf(context).reduce((sum, leg) => sum + (leg.turn ?? 0), start));
  const turn = turnBetween(now, heading);
  if (Math.abs(turn) < HEADINGS / 2) return turn;

  const toWind = turnBetween(now, skirmish(context.view).wind.from);
  const away = toWind ? -Math.sign(toWind) : ship?.falls_off || STARBOARD;
  return (away * HEADINGS) / 2;
}

/** It lengthens a leg just before it. @param {Context} context @param {number | "max"} feet */
export function ahead(context, feet) {
  const [legs, left] = [legsOf(context), isJudged(context) && planOf(context)?.offers.feet];
  const before = legs.at(-1)?.sail;
  if (left === 0 || before === "max") {
    return context.actions.setUi({ notice: { error: "She can sail no further as she heads." } });
  }

  const isAll = feet === "max" || (left && feet >= left);
  const sail = isAll ? "max" : (before ?? 0) + feet;
  amend(context, { legs: [...(before === undefined ? legs : legs.slice(0, -1)), { sail }] });
}

/** Return the question to ask before a ship strikes, since that cannot be undone.
 * @param {Command} command @param {View} view */
export function sealQuestion({ ship, legs = [] }, view) {
  const strikes = legs.some((/** @type {Leg} */ { deed }) => deed === "strike");
  if (!strikes) return null;
  return `Strike ${nameOf(view, ship)}'s colours? She surrenders, and this cannot be undone.`;
}

/** @param {"stop" | "sail_on" | "pause"} word */
export function ending(word) {
  // biome-ignore lint/suspicious/noThenProperty: it is the move's own field, and never a function.
  return { then: word };
}

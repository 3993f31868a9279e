/** Reading and changing the move that is being plotted. The server says what comes of it. */

/** @import {AfterMove, Leg, Ship} from "#types/skirmish" */
/** @import {SeatView} from "#types/table" */
/** @import {Command} from "../table/types.js" */
/** @import {Context, MovePreview, View} from "./types.js" */
import { closeUpOf } from "./chart/bounds.js";
import { HEADINGS, PORT, STARBOARD, turnBetween, wrapHeading } from "./compass.js";
import { movingShip, shipName } from "./ships.js";

const TOO_SMALL_TO_PLOT = 0.36;

/** Return the command that a step starts with, which is the prompt's default.
 * @param {View} view @param {SeatView} seat */
export function freshDraft(view, seat) {
  return view.prompts.find((prompt) => prompt.seat === seat.seat)?.default ?? { do: "move" };
}

/** Return the edited draft if it is still for the same ship and command, or else the fresh one. An
 * advised job does not end the step, so it is dropped once anything has happened.
 * @param {Command} edited @param {Command} fresh */
export function updateDraft(edited, fresh) {
  return edited.ship === fresh.ship && edited.do === fresh.do ? edited : fresh;
}

/** Return the preview of the move that we are plotting, if there is one. A dragged line's is used
 * until the draft that comes of it has been previewed.
 * @param {Context} context @returns {MovePreview | undefined} */
export function planOf(context) {
  const { preview, ui } = context;
  const { sketch } = ui;
  const isSketching = sketch && (ui.stroke || sketch.lifted) && sketch.over === preview;
  const plan = isSketching ? sketch.plan : preview;
  return movingShip(context) && plan?.offers ? plan : undefined;
}

/** Return the names of the hand and the job, if the draft gives a job. Advice can be a job to give
 * before she moves.
 * @param {Context} context */
export function advisedJob({ view, draft }) {
  const order = draft?.command;
  if (order?.do !== "job" || !order.job) return null;

  const { ours, figures } = view.game;
  const title = figures[order.ship].jobs[order.job]?.title ?? order.job;
  return { hand: ours[order.ship].hands[order.hand].name, title };
}

/** Return the draft's legs. @param {Context} context @returns {Leg[]} */
export function legsOf({ draft }) {
  return (draft?.command.do === "move" && draft.command.legs) || [];
}

/** Return where the plotted legs leave her. @param {Ship} ship @param {MovePreview} plan */
export function poseAfterLegs(ship, plan) {
  return plan.stages.at(-1)?.pose ?? ship.pose;
}

/** Return whether she sails on after the draft's last leg. @param {Context} context */
export function isSailingOn({ draft }) {
  return draft?.command.do === "move" && draft.command.then === "sail_on";
}

/** Change the draft's legs, or whether she sails on after them.
 * @param {Context} context @param {{legs?: Leg[], sailsOn?: boolean}} changes */
export function editMove(context, { legs = legsOf(context), sailsOn = isSailingOn(context) }) {
  const ship = movingShip(context);
  if (!ship || !context.draft) return;
  const { command } = context.draft;
  const move = command.do === "move" ? command : { do: "move", ship: ship.id };
  context.actions.edit({ ...move, legs, ...thenField(sailsOn ? "sail_on" : "stop") });
  makeRoomToPlot(context, ship);
}

/** Close up on a ship that is too small to plot for, unless the camera was moved by hand.
 * @param {Context} context @param {Ship} ship */
function makeRoomToPlot(context, ship) {
  const { camera } = context;
  if (camera.frame.scale < TOO_SMALL_TO_PLOT && camera.following)
    camera.closeUp(closeUpOf(context, ship));
}

/** Add legs to the end of the draft. @param {Context} context @param {...Leg} legs */
export function addLegs(context, ...legs) {
  editMove(context, { legs: [...legsOf(context), ...legs] });
}

/** Replace one of the draft's legs.
 * @param {Context} context @param {number} index @param {Leg | null} leg null takes it out */
export function changeLeg(context, index, leg) {
  const legs = legsOf(context).toSpliced(index, 1, ...(leg ? [leg] : []));
  editMove(context, legs.length ? { legs } : { legs, sailsOn: true });
}

/** Return whether the server would take these legs. If it would not, show its reason.
 * @param {Context} context @param {Leg[]} legs */
export async function checkLegs(context, legs) {
  const { actions } = context;
  const answer = await actions.preview({ do: "move", ship: movingShip(context)?.id, legs });
  if (!answer.ok) actions.setUi({ notice: answer });
  return answer.ok;
}

/** Turn her to a heading and sail on. This replaces a turn that was plotted last.
 * @param {Context} context @param {number} heading */
export async function steer(context, heading) {
  const last = legsOf(context).at(-1)?.turn ?? 0;
  const legs = withTurn(context, turnTo(context, heading, last) - last);
  if (await checkLegs(context, legs)) editMove(context, { legs, sailsOn: true });
}

/** Return the legs with one more turn, which joins one just before it. She tacks if she can.
 * @param {Context} context @param {number} headings @returns {Leg[]} */
export function withTurn(context, headings) {
  const legs = legsOf(context);
  const last = legs.at(-1)?.turn === undefined ? undefined : legs.at(-1);
  const turn = (last?.turn ?? 0) + headings;
  const tack = Boolean(last?.tack || planOf(context)?.offers.tack);
  const isIdle = !turn && !(tack && movingShip(context)?.in_irons);
  return [...(last ? legs.slice(0, -1) : legs), ...(isIdle ? [] : [{ turn, tack }])];
}

/** Add a turn of one heading, or show why she cannot make it.
 * @param {Context} context @param {number} hand */
export function turn(context, hand) {
  const error = turnRestriction(context, hand);
  if (error) context.actions.setUi({ notice: { error } });
  else editMove(context, { legs: withTurn(context, hand) });
}

/** Return why she cannot turn one heading to a hand, if she cannot. She can always take back a
 * turn.
 * @param {Context} context @param {number} hand */
export function turnRestriction(context, hand) {
  const offers = isPreviewCurrent(context) ? planOf(context)?.offers : undefined;
  if (Math.sign(legsOf(context).at(-1)?.turn ?? 0) === -hand) return undefined;
  return hand === PORT ? offers?.port_barred : offers?.starboard_barred;
}

/** Return whether the preview is of the draft's legs. Keys can come faster than it does.
 * @param {Context} context */
function isPreviewCurrent(context) {
  const previewed = planOf(context)?.stages.map(({ leg }) => leg) ?? [];
  const shape = (/** @type {Leg[]} */ legs) => String(legs.map((leg) => leg.turn ?? leg.sail));
  return shape(previewed) === shape(legsOf(context));
}

/** Return the shorter turn to a heading. For half a circle, it is the one away from the wind.
 * @param {Context} context @param {number} heading
 * @param {number} [replaced] a plotted turn that it replaces */
export function turnTo(context, heading, replaced = 0) {
  const ship = movingShip(context);
  const start = (ship?.pose.heading ?? 0) - replaced;
  const now = wrapHeading(legsOf(context).reduce((sum, leg) => sum + (leg.turn ?? 0), start));
  const turn = turnBetween(now, heading);
  if (Math.abs(turn) < HEADINGS / 2) return turn;

  const toWind = turnBetween(now, context.view.game.wind.from);
  const away = toWind ? -Math.sign(toWind) : ship?.falls_off || STARBOARD;
  return (away * HEADINGS) / 2;
}

/** Add a run straight ahead, or lengthen the one that was plotted last.
 * @param {Context} context @param {number | "max"} feet */
export function sailAhead(context, feet) {
  const [legs, left] = [legsOf(context), isPreviewCurrent(context) && planOf(context)?.offers.feet];
  const before = legs.at(-1)?.sail;
  if (left === 0 || before === "max") {
    return context.actions.setUi({ notice: { error: "She can sail no further as she heads." } });
  }

  const isAll = feet === "max" || (left && feet >= left);
  const sail = isAll ? "max" : (before ?? 0) + feet;
  editMove(context, { legs: [...(before === undefined ? legs : legs.slice(0, -1)), { sail }] });
}

/** Return the question to ask before a ship strikes, since that cannot be undone.
 * @param {Command} command @param {View} view */
export function sealQuestion({ ship, legs = [] }, view) {
  const strikes = legs.some((/** @type {Leg} */ { deed }) => deed === "strike");
  if (!strikes) return null;
  return `Strike ${shipName(view, ship)}'s colours? She surrenders, and this cannot be undone.`;
}

/** Return a move's `then` field, which says what she does after her last leg.
 * @param {AfterMove} word */
export function thenField(word) {
  // biome-ignore lint/suspicious/noThenProperty: it is the move's own field, and never a function.
  return { then: word };
}

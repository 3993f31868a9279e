/** The order that is being written: a fleet, a move or a volley. */

/** @import {SeatView} from "#types/table" */
/** @import {Hex} from "../chart/hex/grid.js" */
/** @import {Command, Context, View} from "../table/types.js" */
/** @import {Choice, Course, Mode, Shot} from "./types.js" */
import { hexLabel } from "../chart/hex/grid.js";
import { joinWithAnd } from "../lib/text.js";
import { asSaved } from "./brought.js";
import { closeTo, fight, movingShip } from "./fleet.js";
import { plotsOf, putBy } from "./plots.js";

const TOO_SMALL_TO_TAP = 0.34;

/** Slowest first. @type {Mode[]} */
export const MODES = ["cruising", "full_steam", "flanking"];

/** @param {View} view @param {SeatView} seat @returns {Command} */
export function freshDraft(view, seat) {
  const asked = view.prompts.find((prompt) => prompt.seat === seat.seat)?.default;
  if (asked?.do === "move") return plotsOf(view, seat.seat)[asked.ship] ?? asked;

  const [captain] = seat.posts;
  const brought = fight(view).muster?.brought[captain];
  return asked ?? (brought ? { do: "bring", captain, ships: brought } : { do: "skip" });
}

/** @param {Command} edited @param {Command} fresh @param {boolean} samePosts */
export function updateDraft(edited, fresh, samePosts) {
  if (!samePosts || edited.do !== fresh.do) return fresh;
  return edited.do === "bring" ? { ...edited, ships: edited.ships?.map(asSaved) } : edited;
}

/** @param {Context} context @returns {Course | undefined} */
export function courseOf(context) {
  const course = /** @type {any} */ (context.preview);
  const isHers = String(course?.passage?.track[0].hex) === String(movingShip(context)?.pose.hex);
  return course?.passage && isHers ? course : undefined;
}

/** @param {Context} context @returns {Mode} */
export function modeOf({ draft }) {
  return draft?.command.mode ?? MODES[0];
}

/** Those on which she could end there. @param {Choice} choice @param {Hex} hex */
export function headingsIn({ reach }, [q, r]) {
  const holds = (/** @type {number[]} */ [column, first, last]) =>
    column === q && first <= r && r <= last;
  return reach.find(({ hexes }) => hexes.some(holds))?.headings ?? [];
}

/** @param {Context} context @param {object} fields */
function plot(context, fields) {
  const ship = movingShip(context)?.id;
  if (ship) context.actions.edit({ do: "move", ship, mode: modeOf(context), ...fields });
}

/** @param {Context} context @param {Mode} mode */
function choiceOf(context, mode) {
  return fight(context.view).choices[movingShip(context)?.id ?? ""][mode];
}

/** Her destination is kept if she can still reach it. @param {Context} context @param {Mode} mode */
export function setMode(context, mode) {
  const [choice, passage] = [choiceOf(context, mode), courseOf(context)?.passage];
  if (choice.barred) return context.actions.setUi({ notice: { error: choice.barred } });

  const end = passage?.track.at(-1);
  const headings = end ? headingsIn(choice, end.hex) : [];
  const heading = headings.find((each) => each === end?.heading);
  plot(context, headings.length ? { mode, to: end?.hex, heading } : { mode });
  if (end && passage?.steps && heading === undefined) {
    const cause = `She cannot end in hex ${hexLabel(end.hex)} on that heading in that mode`;
    context.actions.setUi({ notice: { error: `${cause}. Plot her move again, or press Undo.` } });
  }
}

/** In the chosen mode if it will do, and otherwise in the slowest that will.
 * @param {Context} context @param {Hex} to */
export function goTo(context, to) {
  const reaches = (/** @type {Mode} */ mode) => headingsIn(choiceOf(context, mode), to).length > 0;
  const mode = [modeOf(context), ...MODES].find(reaches);
  if (context.camera.frame.scale < TOO_SMALL_TO_TAP && mode) context.camera.closeUp(closeTo(to));
  if (mode) plot(context, { mode, to });
  else whyNot(context, { to });
}

/** The server says why she cannot move so, and the draft is left as it is.
 * @param {Context} context @param {{to: Hex} | {steps: string}} way */
export async function whyNot(context, way) {
  const move = { do: "move", ship: movingShip(context)?.id, mode: modeOf(context), ...way };
  context.actions.setUi({ notice: await context.actions.preview(move) });
}

/** @param {Context} context @param {number} heading */
export function face(context, heading) {
  plot(context, { to: courseOf(context)?.passage.track.at(-1)?.hex, heading });
}

/** @param {Context} context @returns {string} */
export function stepsOf(context) {
  const command = context.draft?.command;
  return (command?.to ? courseOf(context)?.passage.steps : command?.steps) ?? "";
}

/** @param {Context} context @param {string} step a letter, or nothing to take the last one back */
export function addStep(context, step) {
  const steps = stepsOf(context);
  const takesBack = !step || ["LR", "RL"].includes(steps.slice(-1) + step);
  plot(context, { steps: takesBack ? steps.slice(0, -1) : steps + step });
}

/** Turn to another ship's move. The one that was being plotted is put by for when she is chosen.
 * @param {Context} context @param {string} ship */
export function takeHelm(context, ship) {
  const { view, you, draft, actions } = context;
  const leaving = movingShip(context)?.id;
  actions.setUi({ chosen: null });
  if (ship === leaving) return;

  if (leaving && draft) putBy(view, you.seat, draft.command);
  actions.edit(plotsOf(view, you.seat)[ship] ?? { do: "move", ship });
}

/** Return whether a command is a move of at least one step, or to a hex.
 * @param {Command | undefined} command */
export function isPlotted(command) {
  return Boolean(command?.steps || command?.to);
}

/** Return the moves that are plotted for the other ships that have yet to move.
 * @param {Context} context */
export function otherPlots(context) {
  const { view, you } = context;
  const isWaiting = (/** @type {string} */ id) =>
    id in fight(view).choices && id !== movingShip(context)?.id;
  return Object.values(plotsOf(view, you.seat)).filter(
    (move) => isPlotted(move) && isWaiting(move.ship),
  );
}

/** Make every plotted move, and end the turn. @param {Context} context */
export function finishMoving(context) {
  const after = otherPlots(context).map(({ ship, mode, steps, to, heading }) => {
    return { ship, mode, steps, to, heading };
  });
  context.actions.sealWith({ last: true, after });
}

/** @param {Context} context @returns {Shot[]} */
export function shotsOf({ draft }) {
  return draft?.command.shots ?? [];
}

/** Lays some of a ship's weapons on a mark, or with none holds their fire.
 * @param {Context} context @param {string} ship @param {number[]} weapons
 * @param {{target: string, ammo: string} | undefined} mark */
export function lay(context, ship, weapons, mark) {
  const others = shotsOf(context).filter(
    (shot) => shot.ship !== ship || !weapons.includes(shot.weapon),
  );
  const laid = mark ? weapons.map((weapon) => ({ ship, weapon, ...mark })) : [];
  const order = volley(context.view, [...others, ...laid], context.draft?.command.more);
  // A draft that leaves the turn open must tell weapons that are held from those that only wait.
  const held = [...heldIn(context), ...(mark ? [] : weapons.map((weapon) => [ship, weapon]))];
  context.actions.edit(order.more ? { ...order, rest: { held } } : order);
}

/** @param {View} view @param {Shot[]} shots
 * @param {boolean} [mayWait] the turn stays open if anything else bears @returns {Command} */
function volley(view, shots, mayWait = false) {
  const more = mayWait && shots.length > 0 && bearing(view).length > shots.length;
  return { do: "fire", shots, more };
}

/** Advice may lay one ship's guns, and keep the turn open for the rest.
 * @param {Command} command @param {View} view @returns {Command} */
export function adviceToDraft(command, view) {
  return command.do === "fire" ? volley(view, command.shots ?? [], command.more) : command;
}

/** Return the ship and the number of each weapon that bears, but is holding its fire.
 * @param {Context} context @returns {[string, number][]} */
function heldIn(context) {
  const command = context.draft?.command;
  if (command?.more) return command.rest?.held ?? [];
  const isLaid = (/** @type {[string, number]} */ [ship, weapon]) =>
    shotsOf(context).some((shot) => shot.ship === ship && shot.weapon === weapon);
  return bearing(context.view).filter((gun) => !isLaid(gun));
}

/** Return the ship and the number of each weapon that has a shot.
 * @param {View} view @returns {[string, number][]} */
function bearing(view) {
  return Object.entries(fight(view).batteries).flatMap(([ship, batteries]) =>
    batteries
      .flatMap(({ ready, barred }) => (barred ? [] : ready))
      .map((weapon) => /** @type {[string, number]} */ ([ship, weapon])),
  );
}

/** Fire some of the draft's shots, and leave the other weapons as they are laid.
 * @param {Context} context @param {Shot[]} shots */
export function fireNow(context, shots) {
  const others = shotsOf(context).filter((shot) => !shots.includes(shot));
  const rest = { shots: others, held: heldIn(context) };
  context.actions.sealWith({ ...volley(context.view, shots, true), rest });
}

/** Return what to ask before an order gives away a hidden ship.
 * @param {Command} command @param {View} view */
export function sealQuestion(command, view) {
  /** @type {Shot[]} */
  const shots = command.shots ?? [];
  const hidden = Object.values(fight(view).sheets)
    .filter(({ id, hidden }) => hidden && shots.some(({ ship }) => ship === id))
    .map(({ name }) => name);
  if (!hidden.length) return null;
  const [are, them] = hidden.length === 1 ? ["is", "her"] : ["are", "them"];
  return `${joinWithAnd(hidden)} ${are} hidden, and firing shows ${them} to everyone. Fire?`;
}

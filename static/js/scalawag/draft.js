/** Reads and changes the order that is being written: a fleet, a move or a volley. */

/** @import {Hex} from "#types/core" */
/** @import {Ammo, AnyCommand, Battery, Fire, Mode, ModeChoice, Move, MovePreview, Odds, Shot} from "#types/scalawag" */
/** @import {SeatView} from "#types/table" */
/** @import {Context, View} from "./types.js" */
import { hexLabel } from "../chart/hex/grid.js";
import { joinWithAnd } from "../lib/text.js";
import { asSaved } from "./designs/origins.js";
import { closeUpOf, modeChoice, movingShip } from "./ships.js";
import { storedMoves, storeMove } from "./stored-moves.js";

/** @typedef {{target: string, ammo: Ammo, odds: Odds}} Aim A shot that a battery could fire. */

/** The chart's scale below which a hex is too small to tap accurately. */
const TOO_SMALL_TO_TAP = 0.34;

/** The modes of movement, slowest first. @type {Mode[]} */
export const MODES = ["cruising", "full_steam", "flanking"];

/** Return the order that a step starts with. A move that was stored for the ship is restored.
 * @param {View} view @param {SeatView} seat @returns {AnyCommand} */
export function freshDraft(view, seat) {
  const prompt = view.prompts.find((each) => each.seat === seat.seat);
  const asked = /** @type {AnyCommand | undefined} */ (prompt?.default);
  if (asked?.do === "move") return storedMoves(view, seat.seat)[asked.ship] ?? asked;

  const [captain] = seat.posts;
  const brought = view.game.muster?.brought[captain];
  return asked ?? (brought ? { do: "bring", captain, ships: brought } : { do: "skip" });
}

/** Fit an edited order to a new view. A fleet takes up any changes saved in the shipyard.
 * @param {AnyCommand} edited @param {AnyCommand} fresh @param {boolean} samePosts */
export function updateDraft(edited, fresh, samePosts) {
  if (!samePosts || edited.do !== fresh.do) return fresh;
  return edited.do === "bring" ? { ...edited, ships: edited.ships?.map(asSaved) } : edited;
}

/** Return the order that is being written, if it is of the given kind.
 * @template {AnyCommand["do"]} K @param {Context} context @param {K} kind */
export function drafted({ draft }, kind) {
  const order = draft?.command.do === kind ? draft.command : undefined;
  return /** @type {Extract<AnyCommand, {do: K}> | undefined} */ (order);
}

// Moves

/** Return the server's preview of the move, unless it is still that of another ship.
 * @param {Context} context */
export function movePreview(context) {
  const start = context.preview?.passage?.track[0].hex;
  const isHers = start && String(start) === String(movingShip(context)?.pose.hex);
  return isHers ? /** @type {MovePreview} */ (context.preview) : undefined;
}

/** Return the mode of the move. @param {Context} context @returns {Mode} */
export function modeOf(context) {
  return drafted(context, "move")?.mode ?? MODES[0];
}

/** Return the letters of the move's steps. @param {Context} context */
export function stepsOf(context) {
  const move = drafted(context, "move");
  return (move?.to ? movePreview(context)?.passage.steps : move?.steps) ?? "";
}

/** Return whether a move has at least one step, or a hex to go to. @param {Move} [move] */
export function isPlotted(move) {
  return Boolean(move?.steps || move?.to);
}

/** Return the headings on which a ship could end her move in a hex.
 * @param {ModeChoice} choice @param {Hex} hex */
export function headingsIn({ reach }, [q, r]) {
  const holds = (/** @type {number[]} */ [column, first, last]) =>
    column === q && first <= r && r <= last;
  return reach.find(({ hexes }) => hexes.some(holds))?.headings ?? [];
}

/** Replace the move with one that has these fields, and otherwise the same ship and mode.
 * @param {Context} context @param {Partial<Move>} fields */
function editMove(context, fields) {
  const ship = movingShip(context)?.id;
  if (ship) context.actions.edit({ do: "move", ship, mode: modeOf(context), ...fields });
}

/** Return what the moving ship could do in a mode. @param {Context} context @param {Mode} mode */
function choiceIn(context, mode) {
  return modeChoice(context.view, movingShip(context)?.id ?? "", mode);
}

/** Change the move's mode, and keep its destination if she can still reach it.
 * @param {Context} context @param {Mode} mode */
export function setMode(context, mode) {
  const [choice, passage] = [choiceIn(context, mode), movePreview(context)?.passage];
  if (choice.barred) return context.actions.setUi({ notice: { error: choice.barred } });

  const end = passage?.track.at(-1);
  const headings = end ? headingsIn(choice, end.hex) : [];
  const heading = headings.find((each) => each === end?.heading);
  editMove(context, headings.length ? { mode, to: end?.hex, heading } : { mode });
  if (end && passage?.steps && heading === undefined) {
    const cause = `She cannot end in hex ${hexLabel(end.hex)} on that heading in that mode`;
    context.actions.setUi({ notice: { error: `${cause}. Plot her move again, or press Undo.` } });
  }
}

/** Plot a move to a hex, in the chosen mode if it reaches, or else in the slowest that does.
 * @param {Context} context @param {Hex} to */
export function goTo(context, to) {
  const mode = [modeOf(context), ...MODES].find((m) => headingsIn(choiceIn(context, m), to).length);
  if (!mode) return showRefusal(context, { to });
  if (context.camera.frame.scale < TOO_SMALL_TO_TAP) context.camera.closeUp(closeUpOf(to));
  editMove(context, { mode, to });
}

/** Show why the server refuses a move, and leave the draft as it is.
 * @param {Context} context @param {{to: Hex} | {steps: string}} way */
export async function showRefusal(context, way) {
  const move = { do: "move", ship: movingShip(context)?.id, mode: modeOf(context), ...way };
  context.actions.setUi({ notice: await context.actions.preview(move) });
}

/** Set the heading on which the move ends. @param {Context} context @param {number} heading */
export function setHeading(context, heading) {
  editMove(context, { to: movePreview(context)?.passage.track.at(-1)?.hex, heading });
}

/** Add a step to the move. A turn that undoes the last one takes it back instead.
 * @param {Context} context @param {string} step a letter, or "" to take the last step back */
export function addStep(context, step) {
  const steps = stepsOf(context);
  const takesBack = !step || ["LR", "RL"].includes(steps.slice(-1) + step);
  editMove(context, { steps: takesBack ? steps.slice(0, -1) : steps + step });
}

/** Start plotting another ship's move. The present one is stored until its ship is chosen again.
 * @param {Context} context @param {string} ship */
export function switchShip(context, ship) {
  const { view, you, actions } = context;
  const leaving = movingShip(context) && drafted(context, "move");
  actions.setUi({ chosen: null });
  if (ship === leaving?.ship) return;

  if (leaving) storeMove(view, you.seat, leaving);
  actions.edit(storedMoves(view, you.seat)[ship] ?? { do: "move", ship });
}

/** Return the moves that are plotted for the other ships that have yet to move.
 * @param {Context} context */
export function otherMoves(context) {
  const { view, you } = context;
  return Object.values(storedMoves(view, you.seat)).filter(
    (move) =>
      isPlotted(move) && move.ship in view.game.choices && move.ship !== movingShip(context)?.id,
  );
}

/** Make every plotted move, and end the turn. @param {Context} context */
export function finishMoving(context) {
  const after = otherMoves(context).map(({ ship, mode, steps, to, heading }) => {
    return { ship, mode, steps, to, heading };
  });
  context.actions.sealWith({ last: true, after });
}

// Volleys

/** Return the shots that are laid. @param {Context} context */
export function shotsOf(context) {
  return drafted(context, "fire")?.shots ?? [];
}

/** Return each target and ammunition that a battery has, with the odds.
 * @param {Battery} battery @returns {Aim[]} */
export function aimsOf({ shots }) {
  return Object.entries(shots).flatMap(([target, byAmmo]) =>
    Object.entries(byAmmo).map(([ammo, odds]) => /** @type {Aim} */ ({ target, ammo, odds })),
  );
}

/** Return a battery's aims, the one of most expected damage first. @param {Battery} battery */
export function bestAims(battery) {
  return aimsOf(battery).toSorted((one, other) => other.odds.expected - one.odds.expected);
}

/** Lay some of a ship's weapons on a target or, with no aim, hold their fire.
 * @param {Context} context @param {string} ship @param {number[]} weapons @param {Aim} [aim] */
export function layWeapons(context, ship, weapons, aim) {
  const others = shotsOf(context).filter(
    (shot) => shot.ship !== ship || !weapons.includes(shot.weapon),
  );
  const laid = aim
    ? weapons.map((weapon) => ({ ship, weapon, target: aim.target, ammo: aim.ammo }))
    : [];
  const order = fireOrder(context.view, [...others, ...laid], drafted(context, "fire")?.more);
  // A draft that leaves the turn open must tell weapons that are held from those that only wait.
  const held = [...heldWeapons(context), ...(aim ? [] : weapons.map((weapon) => [ship, weapon]))];
  context.actions.edit(order.more ? { ...order, rest: { held } } : order);
}

/** Lay every weapon that bears on a target, with the best ammunition that is left. The others stay
 * as they are laid, while there are rounds for them.
 * @param {Context} context @param {string} target */
export function turnGunsOn(context, target) {
  const { batteries, sheets, options } = context.view.game;
  /** @type {Shot[]} */
  const shots = [];
  for (const [ship, all] of Object.entries(batteries)) {
    const turned = all.flatMap((battery) => {
      const aims = bestAims(battery).filter((aim) => aim.target === target && aim.odds.chance);
      return battery.ready.flatMap((weapon) =>
        aims.map(({ ammo }) => ({ ship, weapon, target, ammo })),
      );
    });
    for (const shot of [...turned, ...shotsOf(context).filter((each) => each.ship === ship)]) {
      const hers = shots.filter((each) => each.ship === ship);
      const spent = hers.filter(({ ammo }) => ammo === shot.ammo).length;
      const isStocked =
        options.unlimited_ammunition || spent < (sheets[ship].magazine[shot.ammo] ?? 0);
      if (isStocked && !hers.some(({ weapon }) => weapon === shot.weapon)) shots.push(shot);
    }
  }
  if (shots.some((shot) => shot.target === target)) context.actions.edit({ do: "fire", shots });
}

/** Return the order to fire some shots.
 * @param {View} view @param {Shot[]} shots
 * @param {boolean} [mayWait] the turn stays open if anything else bears @returns {Fire} */
function fireOrder(view, shots, mayWait = false) {
  const more = mayWait && shots.length > 0 && weaponsThatBear(view).length > shots.length;
  return { do: "fire", shots, more };
}

/** Turn an advised order into a draft. It may lay one ship's guns, and keep the turn open.
 * @param {AnyCommand} command @param {View} view */
export function adviceToDraft(command, view) {
  return command.do === "fire" ? fireOrder(view, command.shots ?? [], command.more) : command;
}

/** Return the ship and the number of each weapon that bears, but is holding its fire.
 * @param {Context} context */
function heldWeapons(context) {
  const order = drafted(context, "fire");
  if (order?.more) return order.rest?.held ?? [];
  return weaponsThatBear(context.view).filter(
    ([ship, weapon]) => !order?.shots?.some((shot) => shot.ship === ship && shot.weapon === weapon),
  );
}

/** Return the ship and the number of each weapon that has a shot. @param {View} view */
function weaponsThatBear(view) {
  return Object.entries(view.game.batteries).flatMap(([ship, batteries]) =>
    batteries.flatMap(({ ready, barred }) => (barred ? [] : ready)).map((weapon) => [ship, weapon]),
  );
}

/** Fire some of the draft's shots, and leave the other weapons as they are laid.
 * @param {Context} context @param {Shot[]} shots */
export function fireNow(context, shots) {
  const others = shotsOf(context).filter((shot) => !shots.includes(shot));
  const rest = { shots: others, held: heldWeapons(context) };
  context.actions.sealWith({ ...fireOrder(context.view, shots, true), rest });
}

/** Return what to ask before an order gives away a hidden ship, or null if it does not.
 * @param {AnyCommand} command @param {View} view */
export function sealQuestion(command, view) {
  const shots = (command.do === "fire" && command.shots) || [];
  const hidden = Object.values(view.game.sheets)
    .filter(({ id, hidden }) => hidden && shots.some(({ ship }) => ship === id))
    .map(({ name }) => name);
  if (!hidden.length) return null;
  const [are, them] = hidden.length === 1 ? ["is", "her"] : ["are", "them"];
  return `${joinWithAnd(hidden)} ${are} hidden, and firing shows ${them} to everyone. Fire?`;
}

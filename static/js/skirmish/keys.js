/** The game's keys. */

/** @import {Part} from "#types/skirmish" */
/** @import {Context} from "./types.js" */
import { keyOf } from "../lib/keyboard.js";
import { closeUpOnChosen, toggleRuler } from "./chart/overlay.js";
import { PORT, STARBOARD } from "./compass.js";
import { changeLeg, legsOf, planOf, sailAhead, turn } from "./draft.js";
import { fire, possibleShots } from "./forms/guns.js";
import { STEP_FEET } from "./forms/helm.js";
import { belay } from "./prompt.js";
import { allShips, chosenShip } from "./ships.js";

/** The keys and what they do, for the help. @type {[string, string][]} */
export const KEYS = [
  ["L R", "Turn one heading to port, or to starboard"],
  ["A M", "Sail 5 ft ahead, or with Shift 1 ft. Sail as far as she can"],
  ["G", "Fire the best volley at the hull. With Shift, at the rigging"],
  ["Backspace", "Take out the last leg"],
  ["B", "Belay: stop holding course"],
  ["D", "The ruler. On the chart, Space puts its end down and the arrows move the other"],
  ["N Z", "Choose the next ship. Close up on her"],
];

/** Act on a key that the table has left to the game.
 * @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const { shiftKey } = event;
  /** @type {Record<string, () => unknown>} */
  const keys = {
    l: () => turn(context, PORT),
    r: () => turn(context, STARBOARD),
    a: () => sailAhead(context, shiftKey ? 1 : STEP_FEET),
    m: () => sailAhead(context, "max"),
    g: () => fireBest(context, shiftKey ? "rigging" : "hull"),
    backspace: () => legsOf(context).length && changeLeg(context, -1, null),
    b: () => belay(context),
    d: () => toggleRuler(context),
    escape: () => context.actions.setOwn({ measuring: false }),
    n: () => chooseNext(context),
    z: () => closeUpOnChosen(context),
  };
  keys[keyOf(event)]?.();
}

/** Add the best volley to the move, or say that there is none.
 * @param {Context} context @param {Part} aim */
function fireBest(context, aim) {
  const plan = planOf(context);
  const [best] = plan ? possibleShots(plan) : [];
  if (best) fire(context, best, aim);
  else if (plan) context.actions.setUi({ notice: { error: "She has no loaded gun that bears." } });
}

/** @param {Context} context */
function chooseNext(context) {
  const ships = allShips(context.view);
  const index = ships.findIndex(({ id }) => id === chosenShip(context)?.id);
  const next = ships[(index + 1) % ships.length];
  if (!next) return;

  context.actions.setUi({ chosen: next.id });
  context.actions.announce(`${next.name} is chosen.`);
}

/** The game's keyboard shortcuts. */

/** @import {Context} from "./types.js" */
import { keyOf } from "../lib/keyboard.js";
import { addStep, MODES, setMode, switchShip } from "./draft.js";
import { chosenShip, closeUpOf, movingShip } from "./ships.js";

/** The keys and what they do, for the help. @type {[string, string][]} */
export const KEYS = [
  ["1 2 3", "Cruising, full steam, flanking"],
  ["A B L R", "A step ahead or astern. Turn to port or starboard"],
  ["Backspace", "Take back the last step"],
  ["N Z", "Choose the next ship. Close up on her"],
];

/** @type {Record<string, string>} */
const STEP_KEYS = { a: "F", b: "B", l: "L", r: "R", backspace: "" };

/** Act on a key that the table has left to the game.
 * @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const [key, moving] = [keyOf(event), movingShip(context)];
  const [mode, ship] = [MODES[Number(key) - 1], moving ?? chosenShip(context)];
  if (moving && key in STEP_KEYS) addStep(context, STEP_KEYS[key]);
  if (moving && mode) setMode(context, mode);
  if (ship && key === "z") context.camera.closeUp(closeUpOf(ship.pose.hex));
  if (ship && key === "n") chooseNext(context, ship.id);
}

/** Choose the next ship that has yet to move, if there are several, or else the next in sight.
 * @param {Context} context @param {string} id */
function chooseNext(context, id) {
  const after = (/** @type {string[]} */ ids, /** @type {string} */ one) =>
    ids[(ids.indexOf(one) + 1) % ids.length];
  const { choices, ships } = context.view.game;
  const waiting = Object.keys(choices);
  if (movingShip(context) && waiting.length > 1) switchShip(context, after(waiting, id));
  else context.actions.setUi({ chosen: after(Object.keys(ships), chosenShip(context)?.id ?? id) });
}

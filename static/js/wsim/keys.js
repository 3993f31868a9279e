/** The battle's keys. */

/** @import {Context} from "./types.js" */
import { keyOf } from "../lib/keyboard.js";
import { allShips, chooseShip, chosenShip, ourShips } from "./ships.js";
/** @type {[string, string][]} */
export const KEYS = [
  ["1–7 L R B", "Type a plot: hexes ahead, turn left, turn right, back sails"],
  ["S", "At anchor, pivot on the stern"],
  ["Backspace", "Take back the last step of the plot"],
  ["N", "Choose the next ship. With Shift, the one before"],
];

/** Handle a key that the table has no use for.
 * @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const key = keyOf(event);
  if (/^([0-9lrbs]|backspace)$/.test(key)) focusPlot(context);
  else if (key === "n") chooseNext(context, event);
}

/** Focus the plot's field, so that the key lands in it: after a lone ship's plot, and in place of
 * a fleet's default.
 * @param {Context} context */
function focusPlot(context) {
  const field = /** @type {HTMLInputElement | null} */ (document.getElementById("plot"));
  if (field) context.actions.setUi({ tab: "orders" });
  queueMicrotask(() => {
    field?.focus();
    if (ourShips(context).length > 1) field?.select();
  });
}

/** @param {Context} context @param {KeyboardEvent} event */
function chooseNext(context, event) {
  const ships = ourShips(context).length > 1 ? ourShips(context) : allShips(context.view);
  const step = event.shiftKey ? ships.length - 1 : 1;
  const place = ships.findIndex(({ id }) => id === chosenShip(context)?.id);
  if (ships.length) chooseShip(context, ships[(Math.max(0, place) + step) % ships.length]);
  queueMicrotask(() => /** @type {Partial<HTMLInputElement>} */ (event.target).select?.());
}

/** A voyage's keys. */

/** @import {Context} from "./types.js" */
import { focusOn } from "../lib/focus.js";
import { keyOf } from "../lib/keyboard.js";
import { addLeg, changeOrders, courseOf } from "./draft.js";
import { PAD_DIRECTIONS } from "./forms/helm.js";
import { mayBelay } from "./prompt.js";
import { chooseShip, orderingShip, ourShips, setsCourse, takesOrders } from "./ships.js";
import { selectNextTool } from "./tools/palette.js";
import { selectTool, toolName } from "./tools/selection.js";

/** Each key and what it does, for the help. @type {[string, string][]} */
export const KEYS = [
  ["1–9", "Add a leg, as the digits lie on a number pad. 5 waits a day"],
  ["Backspace", "Strike out the last leg"],
  ["G", "Type a square to steer for, or to use the tool in hand on"],
  ["B", "Belay: be asked again at dawn"],
  ["T", "Take up the chart's next tool, or with Shift the one before. Esc puts it down"],
  ["Space", "While the chart has the focus: tap its middle, or put the pen down and lift it"],
  ["N", "Choose the next ship"],
];

/** Act on a key that the table has left to the game.
 * @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    escape: () => selectTool(context, "steer"),
    t: () => selectNextTool(context, event.shiftKey ? -1 : 1),
    g: () => typeASquare(context, event),
    b: () => mayBelay(context) && context.actions.send({ do: "belay" }),
    n: () => chooseNext(context),
  };
  const key = keyOf(event);
  keys[key]?.();
  editCourse(context, key);
}

/** @param {Context} context @param {string} key */
function editCourse(context, key) {
  const ship = orderingShip(context);
  if (!ship || !takesOrders(context, ship) || !setsCourse(context, ship)) return;

  if (/^[1-9]$/.test(key)) addLeg(context, ship, PAD_DIRECTIONS["789456123".indexOf(key)]);
  if (key === "backspace")
    changeOrders(context, ship, { course: courseOf(context, ship).slice(0, -1) });
}

/** @param {Context} context @param {KeyboardEvent} event */
function typeASquare(context, event) {
  event.preventDefault();
  const steers = toolName(context) === "steer";
  if (steers) context.actions.setUi({ tab: "orders" });
  else context.actions.setOwn({ typing: true });
  focusOn(steers ? ".destination input" : ".typed input");
}

/** @param {Context} context */
function chooseNext(context) {
  const [ships, ship] = [ourShips(context), orderingShip(context)];
  if (!ship) return;

  const next = ships[(ships.indexOf(ship) + 1) % ships.length];
  chooseShip(context, next);
  context.actions.announce(`${next.name} is chosen.`);
}

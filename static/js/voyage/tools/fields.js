/** The controls that the tools' cards and the GM's forms share. */

/** @import {Context} from "../types.js" */
import { select } from "../../lib/controls.js";
import { shownSide } from "../ships.js";

/** @type {WeakSet<Element>} */
const focused = new WeakSet();

/** Give an element the focus when it first appears. @param {HTMLElement} element */
export function focusOnce(element) {
  if (!focused.has(element)) element.focus();
  focused.add(element);
}

/** Draw the menu of whose chart the GM shows, if there is more than one side.
 * @param {Context} context */
export function sideSelect(context) {
  const { view, actions } = context;
  /** @type {[string, string][]} */
  const sides = view.sides.map(({ id, name }) => [id, `The chart of ${name}`]);
  const choose = (/** @type {string} */ side) => actions.setOwn({ side });
  return sides.length > 1 && select("Whose chart", shownSide(context), sides, choose);
}

/** Draw the menu of brush sizes. @param {Context} context */
export function brushSelect(context) {
  /** @type {[string, string][]} */
  const sizes = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);
  const choose = (/** @type {string} */ brush) => context.actions.setOwn({ brush: Number(brush) });
  return select("Brush", String(context.ui.own.brush ?? 1), sizes, choose);
}

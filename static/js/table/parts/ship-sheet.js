/** The paper that a ship's sheet is on, in any game. */

/** @import {Child} from "../../dom.js" */
/** @import {Context, View} from "../types.js" */
import { flag, sideClass } from "../../chart/flags.js";
import { h } from "../../dom.js";
import { sideIndex } from "../people.js";

/** @param {View} view @param {{id: string, name: string, side: string}} ship
 * @param {Child} figures beside her name @param {...Child} body */
export function paper(view, { id, name, side }, figures, ...body) {
  const index = sideIndex(view, side);
  return h(
    "article.ship-sheet",
    { key: id, class: sideClass(index), "aria-label": name },
    h("header", null, h("h2", null, flag(index), name), h("p", null, figures)),
    body,
  );
}

/** @param {string[]} conditions @param {RegExp} [harmless] */
export function conditionList(conditions, harmless) {
  return h(
    "ul.conditions",
    null,
    conditions.map((each) => h("li", { class: { welcome: harmless?.test(each) } }, each)),
  );
}

/** A duel shows both sheets. @template {{side: string}} T @param {Context} context @param {T[]} ships */
export function oursFirst({ you }, ships) {
  return ships.toSorted(
    (one, other) => Number(other.side === you.side) - Number(one.side === you.side),
  );
}

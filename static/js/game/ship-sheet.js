/** The parts of a ship's sheet that every game shares, and sums that are shown term by term. */

/** @import {Working} from "#types/core" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Context, View} from "../table/types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { h } from "../lib/dom.js";
import { sideIndex } from "./seats.js";

/** Return a ship's sheet, with her flag and name above its body.
 * @param {View} view @param {{id: string, name: string, side: string}} ship
 * @param {Child} figures beside her name @param {...Child} body */
export function sheetFrame(view, { id, name, side }, figures, ...body) {
  const index = sideIndex(view, side);
  return h(
    "article.ship-sheet",
    { key: id, class: sideClass(index), "aria-label": name },
    h("header", null, h("h2", null, flag(index), name), h("p", null, figures)),
    body,
  );
}

/** Return the list of a ship's conditions. Those that match `harmless` are marked as welcome.
 * @param {string[]} conditions @param {RegExp} [harmless] */
export function conditionList(conditions, harmless) {
  return h(
    "ul.conditions",
    null,
    conditions.map((each) => h("li", { class: { benign: harmless?.test(each) } }, each)),
  );
}

/** Return the ships with our own first, for a duel, which shows both sheets.
 * @template {{side: string}} T @param {Context} context @param {T[]} ships */
export function oursFirst({ you }, ships) {
  return ships.toSorted(
    (one, other) => Number(other.side === you.side) - Number(one.side === you.side),
  );
}

/** Return a number with a plus or a minus sign. @param {number} value */
export function withSign(value) {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Return the terms of a sum, each with its label and signed value. @param {Working} working */
export function sumTerms(working) {
  return working.terms.map(({ label, value }) =>
    h("span.term", null, label, h("b", null, withSign(value))),
  );
}

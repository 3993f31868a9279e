/** A sum, term by term. */

import { h } from "../../dom.js";

/** @typedef {{terms: {label: string, value: number}[], total: number}} Working */

/** @param {number} value */
export function withSign(value) {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** @param {Working} working */
export function terms(working) {
  return working.terms.map(({ label, value }) =>
    h("span.term", null, label, h("b", null, withSign(value))),
  );
}

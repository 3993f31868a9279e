/** The odds of a shot, before it is ordered. */

/** @import {Hits, Odds} from "./types.js" */
import { sumTerms } from "../game/ship-sheet.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/text.js";

/** @type {(keyof Hits)[]} */
const PARTS = ["hull", "guns", "crew", "rigging"];

/** `4 hull, 1 gun`, or nothing. @param {Hits} hits @param {number} [digits] */
export function tally(hits, digits = 0) {
  const name = (/** @type {keyof Hits} */ part) =>
    part === "guns" && hits.guns === 1 ? "gun" : part;
  const hit = PARTS.filter((part) => hits[part] > 0);
  return hit.map((part) => `${Number(hits[part].toFixed(digits))} ${name(part)}`).join(", ");
}

/** @param {Odds} odds */
export function prospect({ chance, expected }) {
  if (chance === 0) return "It cannot do any damage";
  return `${chance === 1 ? "Sure" : percent(chance)} to hit. Expect ${tally(expected, 1)}`;
}

/** The sum term by term, and what each face of the die would do. @param {Odds} odds */
export function working({ number, faces }) {
  const face = (/** @type {Hits} */ hits, /** @type {number} */ index) => {
    return h("li", null, h("span.die", null, index + 1), h("span", null, tally(hits) || "miss"));
  };

  return h(
    "div.odds",
    null,
    h(
      "p",
      null,
      sumTerms(number),
      h("span.term.total", null, "hit number", h("b", null, number.total)),
    ),
    number.total >= 0 &&
      h("ol.faces", { "aria-label": "Hits for each face of the die" }, faces.map(face)),
  );
}

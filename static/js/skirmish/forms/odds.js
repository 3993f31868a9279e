/** @import {Odds} from "../types.js" */
import { h } from "../../dom.js";
import { terms, withSign } from "../../table/parts/sums.js";

/** A check, term by term. @param {Odds["bonus"]} bonus @param {string | number} against */
export function working(bonus, against) {
  const total = h(
    "span.term.total",
    null,
    h("b", null, `d20 ${withSign(bonus.total)}`),
    ` against ${against}`,
  );
  return h("div.odds", null, h("p", null, terms(bonus), total));
}

/** What the shipyard's sections share. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Cell} from "../areas.js" */
/** @import {Design} from "../my-ships.js" */
/** @import {Budget, Survey} from "./catalogue.js" */
import { h } from "../../lib/dom.js";
import { areasDrawing } from "../areas.js";
import { weaponsOn } from "./edits.js";

/** @param {string} id @param {string} title @param {Child} aside @param {...Child} children */
export function section(id, title, aside, ...children) {
  return h(
    `section.yard-part.${id}`,
    { id, "aria-labelledby": `${id}-title` },
    h("header", null, h("h2", { id: `${id}-title` }, title), aside),
    children,
  );
}

/** @param {Budget} budget */
export function gauge({ spent, limit }) {
  const over = spent > limit;
  const share = over ? 1 : spent / (limit || 1);
  return h(
    "p.gauge",
    { class: { over }, style: { "--share": String(share) } },
    h("span", null, h("b", null, spent), ` of ${limit} points`),
    h("span", null, over ? `${spent - limit} over` : `${limit - spent} left`),
  );
}

/**
 * Each area with its health, and what of that is armor.
 * @param {Design} design @param {Survey} survey
 * @param {(area: string) => Partial<Cell>} [extra]
 */
export function draftDrawing(design, survey, extra = () => ({})) {
  const cells = Object.entries(survey.health).map(([area, { bare, total }]) => {
    const cell = {
      text: String(total),
      note: total > bare ? `${bare} + ${total - bare}` : undefined,
      plating: 1 - bare / total,
      guns: weaponsOn(design, area).length,
    };
    return [area, { ...cell, ...extra(area) }];
  });
  return areasDrawing(Object.fromEntries(cells), { "aria-label": "The health of each area" });
}

/** The parts of the page that several of the shipyard's sections use. */

/** @import {Area, Budget, Design, Survey} from "#types/scalawag" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Cell} from "../area-diagram.js" */
/** @import {Notice} from "./state.js" */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { areaDiagram } from "../area-diagram.js";
import { weaponsOn } from "./edits.js";

/** Draw a section of the page, with something beside its title.
 * @param {string} id @param {string} title @param {Child} aside @param {...Child} children */
export function section(id, title, aside, ...children) {
  return h(
    `section.shipyard-section.${id}`,
    { id, "aria-labelledby": `${id}-title` },
    h("header", null, h("h2", { id: `${id}-title` }, title), aside),
    children,
  );
}

/** Draw how much of a budget is spent, and what is left or over. @param {Budget} budget */
export function budgetGauge({ spent, limit }) {
  const over = spent > limit;
  const share = over ? 1 : spent / (limit || 1);
  return h(
    "p.gauge",
    { class: { over }, style: { "--share": String(share) } },
    h("span", null, h("b", null, spent), ` of ${limit} points`),
    h("span", null, over ? `${spent - limit} over` : `${limit - spent} left`),
  );
}

/** Draw each area with its health, and how much of that is armor.
 * @param {Design} design @param {Survey} survey @param {(area: Area) => Partial<Cell>} [extra] */
export function healthDiagram(design, survey, extra = () => ({})) {
  const cells = Object.entries(survey.health).map(([area, { bare, total }]) => {
    const cell = {
      text: String(total),
      note: total > bare ? `${bare} + ${total - bare}` : undefined,
      plating: 1 - bare / total,
      guns: weaponsOn(design, area).length,
    };
    return [area, { ...cell, ...extra(/** @type {Area} */ (area)) }];
  });
  return areaDiagram(Object.fromEntries(cells), { "aria-label": "The health of each area" });
}

/** Draw a notice, if there is one, with the button for its remedy. @param {Notice | null} notice */
export function noticeLine(notice) {
  if (!notice) return null;
  const { text, bad, remedy } = notice;
  return h("p.notice", { class: { bad } }, h("span", null, text), remedy && button(...remedy));
}

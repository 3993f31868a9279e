/** The section that shows the server's survey of the draft. */

/** @import {Ammo, Design, Survey} from "#types/scalawag" */
import { h } from "../../lib/dom.js";
import { catalogue } from "./catalogue.js";
import { section } from "./components.js";
import { firepowerPlot, firepowerTable } from "./firepower.js";
import { titleOf } from "./wording.js";

/** Draw the draft's faults, figures and firepower. @param {Design} design @param {Survey} survey */
export function surveySection(design, survey) {
  return section(
    "survey",
    "Survey",
    null,
    faultList(design, survey),
    figureLists(survey),
    h("div", null, h("h3", null, "Damage by range"), firepowerPlot(survey), firepowerTable(survey)),
  );
}

/** Draw why a design cannot be built, with a link to each rule, if she has faults.
 * @param {Design} design @param {Survey} survey */
export function faultList({ ruleset }, { faults }) {
  const items = faults.map(({ reason, rule }) =>
    h("li", null, reason, " ", h("a", { href: `/rules/${ruleset}/#${rule.id}` }, rule.title)),
  );
  const title = h("b", null, "She cannot be built.");
  return items.length > 0 && h("div.refusal.faults", null, title, h("ul", null, items));
}

/** Draw her speeds, her costs of moving and her magazine. @param {Survey} survey */
export function figureLists({ speeds, turn, entering, magazine }) {
  const rounds = Object.entries(magazine).map(([ammo, count]) => [
    catalogue.ammo[/** @type {Ammo} */ (ammo)],
    count,
  ]);
  return [
    figureList("Movement points", speeds),
    figureList("Cost of a turn, and of a hex", { turn, ...entering }),
    figureList("Magazine", Object.fromEntries(rounds)),
  ];
}

/** @param {string} title @param {Record<string, number | null>} values */
function figureList(title, values) {
  const pairs = Object.entries(values).map(([name, value]) =>
    h(
      "div",
      { key: name },
      h("dt", null, titleOf(name)),
      h("dd", { class: { barred: value === null } }, value ?? "barred"),
    ),
  );
  return h("div", { key: title }, h("h3", null, title), h("dl.particulars", null, pairs));
}

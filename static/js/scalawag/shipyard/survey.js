/** What the draft comes to, as the server found it. */

/** @import {Design} from "../my-ships.js" */
/** @import {Survey} from "./catalogue.js" */
import { h } from "../../lib/dom.js";
import { catalogue } from "./catalogue.js";
import { section } from "./parts.js";
import { firepowerPlot, firepowerTable } from "./plot.js";
import { titled } from "./words.js";

/** @param {Design} design @param {Survey} survey */
export function surveySection(design, survey) {
  return section(
    "survey",
    "Survey",
    null,
    faultList(design, survey),
    particulars(survey),
    h("div", null, h("h3", null, "Damage by range"), firepowerPlot(survey), firepowerTable(survey)),
  );
}

/** @param {Design} design @param {Survey} survey */
export function faultList({ ruleset }, { faults }) {
  const items = faults.map(({ reason, rule }) =>
    h("li", null, reason, " ", h("a", { href: `/rules/${ruleset}/#${rule.id}` }, rule.title)),
  );
  const title = h("b", null, "She cannot be built.");
  return items.length > 0 && h("div.refusal.faults", null, title, h("ul", null, items));
}

/** @param {Survey} survey */
export function particulars({ speeds, turn, entering, magazine }) {
  const rounds = Object.entries(magazine).map(([ammo, count]) => [catalogue.ammo[ammo], count]);
  return [
    figures("Movement points", speeds),
    figures("Cost of a turn, and of a hex", { turn, ...entering }),
    figures("Magazine", Object.fromEntries(rounds)),
  ];
}

/** @param {string} title @param {Record<string, number | null>} values */
function figures(title, values) {
  const pairs = Object.entries(values).map(([name, value]) =>
    h(
      "div",
      { key: name },
      h("dt", null, titled(name)),
      h("dd", { class: { barred: value === null } }, value ?? "barred"),
    ),
  );
  return h("div", { key: title }, h("h3", null, title), h("dl.particulars", null, pairs));
}

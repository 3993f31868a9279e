/** The draft as one page of paper, which is shown only in print. */

/** @import {Budget, Design, Survey} from "#types/scalawag" */
/** @import {Child} from "../../lib/dom.js" */
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { catalogue, modelOf } from "./catalogue.js";
import { healthDiagram } from "./components.js";
import { firepowerPlot } from "./firepower.js";
import { faultList, figureLists } from "./survey.js";
import { describeArmor, describeBands, describeHull, titleOf } from "./wording.js";

/** Draw a design's sheet for printing. @param {Design} design @param {Survey} survey */
export function printSheet(design, survey) {
  const armed = design.weapons.length > 0;
  return h(
    "article.printout",
    null,
    h("header", null, h("h2", null, design.name), h("p.dateline", null, describeHull(design))),
    faultList(design, survey),
    healthDiagram(design, survey),
    h("div.printout-row", null, figureLists(survey)),
    h(
      "div.printout-row",
      null,
      armorTable(design, survey),
      armed && h("div", null, h("h3", null, "Damage by range"), firepowerPlot(survey)),
    ),
    armed && weaponTable(design, survey),
  );
}

/** @param {Design} design @param {Survey} survey */
function armorTable(design, { health, budgets }) {
  const rows = catalogue.areas.map((area) => {
    return [titleOf(area), describeArmor(design, area) || "none", health[area]?.total, ""];
  });
  const heads = ["Area", "Armor", "Health", "Damage taken"];
  return titledTable(`Armor: ${spending(budgets.armor)}`, heads, rows);
}

/** @param {Design} design @param {Survey} survey */
function weaponTable(design, { budgets }) {
  const alike = groupBy(design.weapons, (each) => `${modelOf(each).name}/${each.ammo}`);
  const rows = [...alike.values()].map((weapons) => {
    const [first] = weapons;
    const { name, damage } = modelOf(first);
    const counts = catalogue.mounts.map(
      (mount) => weapons.filter((each) => each.mount === mount).length || "–",
    );
    return [name, catalogue.ammo[first.ammo], ...counts, damage, describeBands(first)];
  });
  const points = catalogue.mounts.map((mount) => `${mount} ${spending(budgets[mount])}`);
  const heads = ["Weapon", "Brings", ...catalogue.mounts.map(titleOf), "Round shot", "Range bands"];
  return titledTable(`Weapons: ${points.join(", ")}`, heads, rows);
}

/** @param {Budget} budget */
function spending({ spent, limit }) {
  return `${spent} of ${limit}`;
}

/** @param {string} title @param {string[]} heads @param {Child[][]} rows */
function titledTable(title, heads, rows) {
  const row = (/** @type {string} */ tag, /** @type {Child[]} */ cells) => {
    const filled = cells.map((cell) => h(tag, null, cell));
    return h("tr", null, filled);
  };
  const body = rows.map((cells) => row("td", cells));
  const table = h(
    "table.data-table",
    null,
    h("thead", null, row("th", heads)),
    h("tbody", null, body),
  );
  return h("div", null, h("h3", null, title), table);
}

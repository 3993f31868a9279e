/** The draft as one page of paper, shown only in print. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Design} from "../my-ships.js" */
/** @import {Budget, Survey} from "./catalogue.js" */
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { catalogue, modelOf } from "./catalogue.js";
import { draftDrawing } from "./parts.js";
import { firepowerPlot } from "./plot.js";
import { faultList, particulars } from "./survey.js";
import { armorOn, bandsOf, rating, titled } from "./words.js";

/** @param {Design} design @param {Survey} survey */
export function paperSheet(design, survey) {
  const armed = design.weapons.length > 0;
  return h(
    "article.paper",
    null,
    h("header", null, h("h2", null, design.name), h("p.dateline", null, rating(design))),
    faultList(design, survey),
    draftDrawing(design, survey),
    h("div.paper-row", null, particulars(survey)),
    h(
      "div.paper-row",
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
    return [titled(area), armorOn(design, area) || "none", health[area].total, ""];
  });
  const heads = ["Area", "Armor", "Health", "Damage taken"];
  return ledger(`Armor: ${spending(budgets.armor)}`, heads, rows);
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
    return [name, catalogue.ammo[first.ammo], ...counts, damage, bandsOf(first)];
  });
  const points = catalogue.mounts.map((mount) => `${mount} ${spending(budgets[mount])}`);
  const heads = ["Weapon", "Brings", ...catalogue.mounts.map(titled), "Round shot", "Range bands"];
  return ledger(`Weapons: ${points.join(", ")}`, heads, rows);
}

/** @param {Budget} budget */
function spending({ spent, limit }) {
  return `${spent} of ${limit}`;
}

/** @param {string} title @param {string[]} heads @param {Child[][]} rows */
function ledger(title, heads, rows) {
  const line = (/** @type {string} */ tag, /** @type {Child[]} */ cells) => {
    const filled = cells.map((cell) => h(tag, null, cell));
    return h("tr", null, filled);
  };
  const body = rows.map((cells) => line("td", cells));
  const table = h(
    "table.ledger",
    null,
    h("thead", null, line("th", heads)),
    h("tbody", null, body),
  );
  return h("div", null, h("h3", null, title), table);
}

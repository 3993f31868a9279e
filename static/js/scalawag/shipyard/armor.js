/** Armor, laid on the area that is chosen on the drawing. */

/** @import {Survey} from "./catalogue.js" */
/** @import {Yard} from "./yard.js" */
import { button, numberInput } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { catalogue } from "./catalogue.js";
import { armoredAllOverLike, withArmor, withLayers } from "./edits.js";
import { draftDrawing, gauge, section } from "./parts.js";
import { titled } from "./words.js";

/** @param {Yard} yard @param {Survey} survey */
export function armorSection(yard, survey) {
  const choosable = (/** @type {string} */ area) => ({
    chosen: area === yard.area,
    onclick: () => yard.show({ area }),
  });
  return section(
    "armor",
    "Armor",
    gauge(survey.budgets.armor),
    h(
      "figure",
      null,
      draftDrawing(yard.design, survey, choosable),
      h("figcaption.hint", null, "Choose an area to armor. Each shows its health: hull + armor."),
    ),
    layersOfArea(yard),
  );
}

/** @param {Yard} yard */
function layersOfArea(yard) {
  const { area } = yard;
  return h(
    "div.layers",
    { role: "group", "aria-labelledby": "layers-title" },
    h("h3", { id: "layers-title" }, `${titled(area)} armor`),
    Object.keys(catalogue.materials).map((material) => materialRow(yard, material)),
    h(
      "div.buttons",
      null,
      button("Same on every area", () => yard.change(armoredAllOverLike(yard.design, area))),
      button("Strip all", () => yard.change(withArmor(yard.design, {}))),
    ),
  );
}

/** @param {Yard} yard @param {string} material */
function materialRow(yard, material) {
  const { cost, health } = catalogue.materials[material];
  const { area } = yard;
  const value = yard.design.armor[area]?.[material] ?? 0;
  const max = catalogue.most_layers;

  const set = (/** @type {number} */ count) =>
    yard.change(withLayers(yard.design, area, material, count));
  // A button that is truly disabled would drop the focus.
  const step = (/** @type {string} */ sign, /** @type {number} */ by, /** @type {boolean} */ can) =>
    button(sign, () => can && set(value + by), {
      class: { square: true },
      "aria-label": `${by > 0 ? "More" : "Less"} ${material}`,
      "aria-disabled": !can,
    });

  return h(
    "div.material",
    { key: `${area}/${material}`, "data-material": material, class: { laid: value > 0 } },
    h("p", null, titled(material), h("small", null, `costs ${cost}, adds ${health}`)),
    step("−", -1, value > 0),
    numberInput({ label: `Layers of ${material}`, value, min: 0, max, set }),
    step("+", 1, value < max),
  );
}

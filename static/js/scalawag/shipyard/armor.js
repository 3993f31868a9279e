/** The section for armor, which is laid on the area that is chosen on the diagram. */

/** @import {Area, Layer, Material, Survey} from "#types/scalawag" */
/** @import {ShipyardState} from "./state.js" */
import { button, numberInput } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { catalogue } from "./catalogue.js";
import { budgetGauge, healthDiagram, section } from "./components.js";
import { withArmor, withLayers, withSameArmorAllOver } from "./edits.js";
import { titleOf } from "./wording.js";

/** Draw the armor's budget, the diagram of the areas, and the chosen area's layers.
 * @param {ShipyardState} state @param {Survey} survey */
export function armorSection(state, survey) {
  const choosable = (/** @type {Area} */ area) => ({
    chosen: area === state.area,
    onclick: () => state.update({ area }),
  });
  return section(
    "armor",
    "Armor",
    budgetGauge(survey.budgets.armor),
    h(
      "figure",
      null,
      healthDiagram(state.design, survey, choosable),
      h("figcaption.hint", null, "Choose an area to armor. Each shows its health: hull + armor."),
    ),
    layersOfArea(state),
  );
}

/** @param {ShipyardState} state */
function layersOfArea(state) {
  const { area } = state;
  return h(
    "div.layers",
    { role: "group", "aria-labelledby": "layers-title" },
    h("h3", { id: "layers-title" }, `${titleOf(area)} armor`),
    Object.entries(catalogue.materials).map(([name, layer]) => materialRow(state, name, layer)),
    h(
      "div.buttons",
      null,
      button("Same on every area", () => state.change(withSameArmorAllOver(state.design, area))),
      button("Strip all", () => state.change(withArmor(state.design, {}))),
    ),
  );
}

/** @param {ShipyardState} state @param {string} material @param {Layer} layer */
function materialRow(state, material, { cost, health }) {
  const { area } = state;
  const value = state.design.armor[area]?.[/** @type {Material} */ (material)] ?? 0;
  const max = catalogue.most_layers;

  const set = (/** @type {number} */ count) =>
    state.change(withLayers(state.design, area, material, count));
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
    h("p", null, titleOf(material), h("small", null, `costs ${cost}, adds ${health}`)),
    step("−", -1, value > 0),
    numberInput({ label: `Layers of ${material}`, value, min: 0, max, set }),
    step("+", 1, value < max),
  );
}

/** The section for a ship's name and tonnage. */

/** @import {EventOn} from "../../lib/dom.js" */
/** @import {ShipyardState} from "./state.js" */
import { h } from "../../lib/dom.js";
import { catalogue } from "./catalogue.js";
import { section } from "./components.js";
import { describeHull, titleOf } from "./wording.js";

/** Draw the field for her name, and the tonnages by class. @param {ShipyardState} state */
export function hullSection(state) {
  const classes = Object.entries(catalogue.tonnages).map(([name, tonnages]) => {
    const choices = tonnages.map((tons) => tonnageRadio(state, tons, name));
    return h(
      "div",
      { key: name, style: { "flex-grow": String(tonnages.length) } },
      h("div.segments", null, choices),
      h("p.class-name", null, titleOf(name)),
    );
  });
  return section(
    "hull",
    "Hull",
    h("p.dateline", null, describeHull(state.design)),
    nameField(state),
    h("fieldset.choice", null, h("legend", null, "Tons"), h("div.tonnages", null, classes)),
  );
}

/** @param {ShipyardState} state */
function nameField(state) {
  const { name } = state.design;
  const isStock = catalogue.stock.some((ship) => ship.design.name === name.trim());
  return [
    h(
      "label.text.ship-name",
      null,
      "Name",
      h("input", {
        value: name,
        placeholder: catalogue.blank.name,
        maxlength: 80,
        autocomplete: "off",
        oninput: (/** @type {EventOn} */ { target }) => state.rename(target.value),
      }),
    ),
    isStock && h("p.hint", null, "That is a stock ship’s name, and anyone can look up her sheet."),
  ];
}

/** @param {ShipyardState} state @param {number} tons @param {string} shipClass */
function tonnageRadio(state, tons, shipClass) {
  return h(
    "label",
    { key: tons },
    h("input", {
      type: "radio",
      name: "tons",
      "aria-label": `${tons} tons, ${shipClass}`,
      checked: tons === state.design.tons,
      onchange: () => state.change({ ...state.design, tons }),
    }),
    h("span", null, tons),
  );
}

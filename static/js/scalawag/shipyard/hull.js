/** Her name and her tonnage. */

/** @import {Yard} from "./yard.js" */
import { h } from "../../lib/dom.js";
import { catalogue } from "./catalogue.js";
import { section } from "./parts.js";
import { rating, titled } from "./words.js";

/** @param {Yard} yard */
export function hullSection(yard) {
  const classes = Object.entries(catalogue.tonnages).map(([name, tonnages]) => {
    const choices = tonnages.map((tons) => tonnage(yard, tons, name));
    return h(
      "div",
      { key: name, style: { "flex-grow": String(tonnages.length) } },
      h("div.segments", null, choices),
      h("p.class-name", null, titled(name)),
    );
  });
  return section(
    "hull",
    "Hull",
    h("p.dateline", null, rating(yard.design)),
    nameField(yard),
    h("fieldset.choice", null, h("legend", null, "Tons"), h("div.tonnages", null, classes)),
  );
}

/** @param {Yard} yard */
function nameField(yard) {
  const { name } = yard.design;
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
        oninput: (/** @type {any} */ event) => yard.rename(event.target.value),
      }),
    ),
    isStock && h("p.hint", null, "That is a stock ship’s name, and anyone can look up her sheet."),
  ];
}

/** @param {Yard} yard @param {number} tons @param {string} shipClass */
function tonnage(yard, tons, shipClass) {
  return h(
    "label",
    { key: tons },
    h("input", {
      type: "radio",
      name: "tons",
      "aria-label": `${tons} tons, ${shipClass}`,
      checked: tons === yard.design.tons,
      onchange: () => yard.change({ ...yard.design, tons }),
    }),
    h("span", null, tons),
  );
}

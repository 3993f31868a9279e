/** The form that opens a table. */

/** @import {Measure} from "./balance.js" */
/** @import {View} from "./table/types.js" */
import { balanceFigure } from "./balance.js";
import { flag } from "./chart/flags.js";
import { h, render } from "./dom.js";
import { one } from "./elements.js";
import { rememberName } from "./name.js";
import { forceOf } from "./table/people.js";

/**
 * What the form says of a scenario. A whole view will do.
 * @typedef {Pick<View, "scenario" | "sides"> & {measure?: Measure, can_edit?: boolean}} Offer
 */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("new-table"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @param {string} selector */
const part = (selector) => one(selector, dialog);

/**
 * @param {Offer} offer
 * @param {{own?: string, side?: string, mode?: string}} [given] `own` is the JSON of a scenario
 *   that the server does not have
 */
export function openForm(offer, { own = "", side, mode } = {}) {
  const { id, title, dateline, briefing } = offer.scenario;
  form.scenario.value = own ? "" : id;
  form.document.value = own;
  part("h2").textContent = title;
  part(".dateline").textContent = dateline;
  part(".briefing").textContent = briefing;
  part(".edit").textContent = own ? "Edit it" : "Edit a copy";
  part(".edit").setAttribute("href", editorLink(own ? "edit" : "copy", id));
  part(".edit").hidden = offer.can_edit === false;
  render(part(".measured"), offer.measure && balanceFigure(offer.sides, offer.measure));

  if (mode) form.mode.value = mode;
  form.classList.toggle("one-side", offer.sides.length === 1);
  if (offer.sides.length === 1 && form.mode.value === "screen") form.mode.value = "computer";

  render(part(".sides"), sideChoices(offer, side || offer.sides[0].id));
  dialog.showModal();
}

/** As it was when the server sent it back. @param {Offer} offer */
export function reopenForm(offer) {
  openForm(offer, { own: form.document.value, side: form.dataset.side });
}

/** @param {"edit" | "copy"} deed @param {string} id */
export function editorLink(deed, id) {
  return `/editor/?${new URLSearchParams({ [deed]: id })}`;
}

/** @param {Offer} offer @param {string} chosen */
function sideChoices(offer, chosen) {
  return offer.sides.map((side, index) =>
    h(
      "label",
      { key: side.id },
      h("input", { type: "radio", name: "side", value: side.id, checked: side.id === chosen }),
      h("span", null, h("b", null, flag(index), side.name), h("small", null, forceOf(side))),
    ),
  );
}

rememberName(form);
part(".close").onclick = () => dialog.close();

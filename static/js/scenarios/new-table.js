/** The form that opens a table. */

/** @import {View} from "../table/types.js" */
/** @import {Measure} from "./balance.js" */
import { flag } from "../chart/flags.js";
import { describeForce } from "../game/seats.js";
import { h, queryOne, render } from "../lib/dom.js";
import { rememberName } from "../lib/remember-name.js";
import { balanceFigure } from "./balance.js";

/**
 * What the form says of a scenario. A whole view will do.
 * @typedef {Pick<View, "scenario" | "sides"> & {measure?: Measure, can_edit?: boolean}} ScenarioSummary
 */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("new-table"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @param {string} selector */
const inDialog = (selector) => queryOne(selector, dialog);

/**
 * Fill in the new table form for a scenario, and show it.
 * @param {ScenarioSummary} offer
 * @param {{own?: string, side?: string, mode?: string}} [given] `own` is the JSON of a scenario
 *   that the server does not have
 */
export function openNewTableForm(offer, { own = "", side, mode } = {}) {
  const { id, title, dateline, briefing } = offer.scenario;
  form.scenario.value = own ? "" : id;
  form.document.value = own;
  inDialog("h2").textContent = title;
  inDialog(".dateline").textContent = dateline;
  inDialog(".briefing").textContent = briefing;
  inDialog(".edit").textContent = own ? "Edit it" : "Edit a copy";
  inDialog(".edit").setAttribute("href", editorLink(own ? "edit" : "copy", id));
  inDialog(".edit").hidden = offer.can_edit === false;
  render(inDialog(".measured"), offer.measure && balanceFigure(offer.sides, offer.measure));

  if (mode) form.mode.value = mode;
  form.classList.toggle("one-side", offer.sides.length === 1);
  if (offer.sides.length === 1 && form.mode.value === "screen") form.mode.value = "computer";

  render(inDialog(".sides"), sideChoices(offer, side || offer.sides[0].id));
  dialog.showModal();
}

/** Show the form as it was when the server sent it back. @param {ScenarioSummary} offer */
export function reopenNewTableForm(offer) {
  openNewTableForm(offer, { own: form.document.value, side: form.dataset.side });
}

/** Return the URL that opens a scenario, or a copy of it, in the editor.
 * @param {"edit" | "copy"} source @param {string} id */
export function editorLink(source, id) {
  return `/editor/?${new URLSearchParams({ [source]: id })}`;
}

/** @param {ScenarioSummary} offer @param {string} chosen */
function sideChoices(offer, chosen) {
  return offer.sides.map((side, index) =>
    h(
      "label",
      { key: side.id },
      h("input", { type: "radio", name: "side", value: side.id, checked: side.id === chosen }),
      h("span", null, h("b", null, flag(index), side.name), h("small", null, describeForce(side))),
    ),
  );
}

rememberName(form);
inDialog(".close").onclick = () => dialog.close();

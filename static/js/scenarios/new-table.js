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
 * @typedef {Pick<View, "scenario" | "sides"> & {measure?: Measure, can_edit?: boolean}}
 *   ScenarioSummary
 */

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("new-table"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @param {string} selector */
const inDialog = (selector) => queryOne(selector, dialog);

/**
 * Fill in the new table form for a scenario, and show it.
 * @param {ScenarioSummary} summary
 * @param {{own?: string, side?: string, mode?: string}} [given] `own` is the JSON of a scenario
 *   that the server does not have
 */
export function openNewTableForm(summary, { own = "", side, mode } = {}) {
  const { id, title, dateline, briefing } = summary.scenario;
  form.scenario.value = own ? "" : id;
  form.document.value = own;
  inDialog("h2").textContent = title;
  inDialog(".dateline").textContent = dateline;
  inDialog(".briefing").textContent = briefing;
  inDialog(".edit").textContent = own ? "Edit it" : "Edit a copy";
  inDialog(".edit").setAttribute("href", editorLink(own ? "edit" : "copy", id));
  inDialog(".edit").hidden = summary.can_edit === false;
  render(inDialog(".measured"), summary.measure && balanceFigure(summary.sides, summary.measure));

  if (mode) form.mode.value = mode;
  form.classList.toggle("one-side", summary.sides.length === 1);
  if (summary.sides.length === 1 && form.mode.value === "screen") form.mode.value = "computer";

  render(inDialog(".sides"), sideChoices(summary, side || summary.sides[0].id));
  dialog.showModal();
}

/** Show the form as it was when the server sent it back. @param {ScenarioSummary} summary */
export function reopenNewTableForm(summary) {
  openNewTableForm(summary, { own: form.document.value, side: form.dataset.side });
}

/** Return the URL that opens a scenario, or a copy of it, in the editor.
 * @param {"edit" | "copy"} source @param {string} id */
export function editorLink(source, id) {
  return `/editor/?${new URLSearchParams({ [source]: id })}`;
}

/** @param {ScenarioSummary} summary @param {string} chosen */
function sideChoices(summary, chosen) {
  return summary.sides.map((side, index) =>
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

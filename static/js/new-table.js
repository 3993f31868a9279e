/** The form that opens a table. */

/** @import {View} from "./table/types.js" */
import { balanceFigure } from "./balance.js";
import { flag } from "./chart/flags.js";
import { h, render } from "./dom.js";
import { pageData } from "./games.js";
import { rememberName } from "./name.js";
import { forceOf } from "./table/people.js";

const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("new-table"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @param {string} selector */
function part(selector) {
  return /** @type {HTMLElement} */ (dialog.querySelector(selector));
}

/**
 * @param {View} view
 * @param {{own?: string, side?: string, mode?: string}} [given] `own` is the JSON of a scenario
 *   that the server does not have
 */
export function openForm(view, { own = "", side, mode } = {}) {
  const { id, title, dateline, briefing } = view.scenario;
  form.scenario.value = own ? "" : id;
  form.document.value = own;
  part("h2").textContent = title;
  part(".dateline").textContent = dateline;
  part(".briefing").textContent = briefing;
  part(".edit").textContent = own ? "Edit it" : "Edit a copy";
  part(".edit").setAttribute("href", editorLink(own ? "edit" : "copy", id));

  const measure = !own && pageData("balances")?.[id];
  render(part(".measured"), measure && balanceFigure(view, measure));

  if (mode) form.mode.value = mode;
  form.classList.toggle("one-side", view.sides.length === 1);
  if (view.sides.length === 1 && form.mode.value === "screen") form.mode.value = "friends";

  render(part(".sides"), sideChoices(view, side || view.sides[0].id));
  dialog.showModal();
}

/** As it was when the server sent it back. @param {View} view */
export function reopenForm(view) {
  openForm(view, { own: form.document.value, side: form.dataset.side });
}

/** @param {"edit" | "copy"} deed @param {string} id */
export function editorLink(deed, id) {
  return `/editor/?${new URLSearchParams({ [deed]: id })}`;
}

/** @param {View} view @param {string} chosen */
function sideChoices(view, chosen) {
  return view.sides.map((side, index) =>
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

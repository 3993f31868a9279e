/** The home page: a small chart of each scenario, and the form that opens a table. */

import { flag } from "./chart/flags.js";
/** @import {View} from "./table/types.js" */
import { still } from "./chart/still.js";
import { h, render } from "./dom.js";
import { loadGame, pageData } from "./games.js";
import { rememberName } from "./name.js";
import { forceOf } from "./table/people.js";

const PICTURE = { width: 360, height: 220 };

/** @type {View[]} */
const previews = pageData("previews");
const dialog = /** @type {HTMLDialogElement} */ (document.getElementById("new-table"));
const form = /** @type {HTMLFormElement} */ (dialog.querySelector("form"));

/** @param {string} selector */
function part(selector) {
  return /** @type {HTMLElement} */ (dialog.querySelector(selector));
}

/** @param {View} view @param {string} [chosenSide] */
function openForm(view, chosenSide) {
  form.scenario.value = view.scenario.id;
  part("h2").textContent = view.scenario.title;
  part(".dateline").textContent = view.scenario.dateline;
  part(".briefing").textContent = view.scenario.briefing;

  form.classList.toggle("one-side", view.sides.length === 1);
  if (view.sides.length === 1 && form.mode.value === "screen") form.mode.value = "friends";

  const chosen = chosenSide || view.sides[0].id;
  const sides = view.sides.map((side, index) => {
    return h(
      "label",
      { key: side.id },
      h("input", { type: "radio", name: "side", value: side.id, checked: side.id === chosen }),
      h("span", null, h("b", null, flag(index), side.name), h("small", null, forceOf(side))),
    );
  });
  render(part(".sides"), sides);
  dialog.showModal();
}

rememberName(form);
part(".close").onclick = () => dialog.close();

for (const view of previews) {
  const card = /** @type {HTMLElement} */ (
    document.querySelector(`[data-scenario="${view.scenario.id}"]`)
  );
  card.onclick = () => openForm(view);
  if (form.dataset.refused === view.scenario.id) openForm(view, form.dataset.side);

  loadGame(view.ruleset).then((game) => {
    render(/** @type {Element} */ (card.querySelector(".picture")), still(game, view, PICTURE));
  });
}

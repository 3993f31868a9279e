/** A table's scenes: their replays and reports, and starting the next. */

/** @import {Context} from "../types.js" */
import { confirmButton } from "../../game/forms.js";
import { canManage } from "../../game/seats.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { myScenarios } from "../../scenarios/my-scenarios.js";
import { sceneLinks } from "../panels/ending.js";

/** Return the list of scenes played here and, for the host or the GM, the form for the next.
 * @param {Context} context */
export function scenesDialog(context) {
  const { view } = context;
  const played = { ...view.past, ...(view.status !== "lobby" && { [view.scene]: view.scenario }) };
  const rows = Object.entries(played)
    .reverse()
    .map(([number, { title, dateline }]) =>
      h(
        "li",
        { key: number },
        h("div", null, h("h3", null, `${number}. ${title}`), h("small", null, dateline)),
        sceneLinks(context, Number(number)),
      ),
    );
  return [
    canManage(context) && nextSceneForm(context),
    rows.length ? h("ul.entries", null, rows) : h("p", null, "Nothing has been played here yet."),
  ];
}

/** @param {Context} context */
function nextSceneForm(context) {
  const { view, ui, actions } = context;
  if (view.voyage) return h("p.hint", null, `${view.voyage.title} goes on after this battle.`);
  if (!["lobby", "over"].includes(view.status)) {
    return h("p.hint", null, "Another scene can begin when this one has ended.");
  }

  const begin = async (/** @type {string | object | undefined} */ scenario) =>
    (await actions.send({ do: "new_scene", scenario })) &&
    actions.setUi({ dialog: null, tab: "orders" });
  const mine = myScenarios();
  const setUp = () => {
    const menu = /** @type {HTMLSelectElement} */ (document.getElementById("next-scenario"));
    begin(mine[menu.selectedIndex] ?? menu.value);
  };
  const group = (/** @type {string} */ label, /** @type {{id: string, title: string}[]} */ all) =>
    all.length > 0 &&
    h(
      "optgroup",
      { key: label, label },
      all.map(({ id, title }) => h("option", { key: id, value: id }, title)),
    );
  const others = ui.scenarios.filter(({ id }) => id !== view.scenario.id);
  return h(
    "div.inline",
    null,
    view.status === "over" && button("Rematch", () => begin(undefined), { class: { main: true } }),
    h(
      "select",
      { id: "next-scenario", "aria-label": "Another scenario" },
      group("My scenarios", mine),
      group("Shipped with Seaboard", others),
    ),
    view.status === "lobby"
      ? confirmButton(context, "Set it up", "Discard this lobby’s sides and preparations", setUp)
      : button("Set it up", setUp, { key: "another" }),
  );
}

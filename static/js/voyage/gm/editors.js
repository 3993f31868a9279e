/** The GM's cards for a place, and for a ship with her route. */

/** @import {Command, Context} from "../../table/types.js" */
import { button, checkbox, select } from "../../controls.js";
import { h } from "../../dom.js";
import { counted } from "../../words.js";
import { allShips, CRAFTS, own } from "../fleet.js";
import { form, named } from "../forms/fields.js";

/** @param {string} value @param {boolean} required @param {(name: string) => void} set */
function nameField(value, required, set) {
  const oninput = (/** @type {any} */ event) => set(event.target.value);
  const props = { "aria-label": "Name", placeholder: "Name", autocomplete: "off", maxlength: 60 };
  return h("input", { ...props, value, required, oninput });
}

/** The card stays open if the command is refused. @param {Context} context @param {Command} command */
async function finish({ act }, command) {
  if (await act.send(command)) act.own({ place: null, stranger: null });
}

/** @param {Context} context @param {Command | false} removal */
function cardButtons(context, removal) {
  return h(
    "div.row",
    null,
    h("button.main", null, "Save"),
    removal && button("Remove", () => finish(context, removal)),
    button("Cancel", () => context.act.own({ place: null, stranger: null })),
  );
}

/** @param {Context} context */
export function placeEditor(context) {
  const editing = own(context).place;
  if (!editing) return h("p.hint", null, "Tap a place to change it, or any land to add one.");

  const { key, place } = editing;
  const set = (/** @type {object} */ changes) =>
    context.act.own({ place: { key, place: { ...place, ...changes } } });
  return form(
    "editor",
    () => finish(context, { do: "set_place", key, place }),
    h(
      "div.row",
      null,
      nameField(place.name ?? "", false, (name) => set({ name })),
      select("Kind", place.kind, named(["port", "landmark", "island"]), (kind) => set({ kind })),
    ),
    place.kind !== "island" &&
      checkbox({ label: "Shows a light", checked: Boolean(place.lit), set: (lit) => set({ lit }) }),
    checkbox({
      label: "Known",
      hint: "It is on every chart, and gives a fix.",
      checked: Boolean(place.known),
      set: (known) => set({ known }),
    }),
    h("p.hint", null, "Tap other land to move it."),
    cardButtons(context, key !== undefined && { do: "remove_place", key }),
  );
}

/** @param {Context} context */
export function shipEditor(context) {
  const { moving, stranger } = own(context);
  if (stranger) return strangerEditor(context, stranger);

  const ship = allShips(context.view).find(({ id }) => id === moving);
  if (!ship)
    return h("p.hint", null, "Tap a ship to move or change her, or open water to add one.");

  const effect = context.view.status === "lobby" ? "starts" : "truly is. Her crew will not know";
  return [
    h("p.hint", null, `Tap where ${ship.name} ${effect}.`),
    button("Cancel", () => context.act.own({ moving: null })),
  ];
}

/** @param {Context} context @param {NonNullable<ReturnType<typeof own>["stranger"]>} editing */
function strangerEditor(context, { key, stranger }) {
  const set = (/** @type {object} */ changes) =>
    context.act.own({ stranger: { key, stranger: { ...stranger, ...changes } } });
  const flag = (/** @type {string} */ label, /** @type {"loops" | "lit" | "hidden"} */ name) =>
    checkbox({ label, checked: Boolean(stranger[name]), set: (to) => set({ [name]: to }) });
  const { route = [] } = stranger;
  const last = route.at(-1);

  return form(
    "editor",
    () => finish(context, { do: "set_stranger", key, stranger }),
    h(
      "div.row",
      null,
      nameField(stranger.name, true, (name) => set({ name })),
      select("Craft", stranger.craft, named(CRAFTS), (craft) => set({ craft })),
    ),
    h(
      "p.hint",
      null,
      `Tap the chart to add to her route, which has ${counted(route.length, "mark")}.`,
    ),
    h(
      "div.shortcuts",
      null,
      last && button("Clear the route", () => set({ route: [] })),
      last && button("Put her at its end", () => set({ square: last, route: [] })),
    ),
    h(
      "div.watch",
      null,
      flag("Repeats it", "loops"),
      flag("Lights", "lit"),
      flag("Hidden", "hidden"),
    ),
    cardButtons(context, key !== undefined && { do: "remove_stranger", key }),
  );
}

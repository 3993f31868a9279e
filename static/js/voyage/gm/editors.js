/** The GM's forms for a place, and for a ship with her route. */

/** @import {Command, Context} from "../../table/types.js" */
/** @import {Own} from "../types.js" */
import { button, checkbox, select } from "../../controls.js";
import { h } from "../../dom.js";
import { CRAFTS, named, own } from "../fleet.js";
import { focusOnce, form } from "../forms/fields.js";

/** They are in the panel, which leaves a small chart free to be tapped. @param {Context} context */
export function editor(context) {
  const { place, stranger } = own(context);
  const editing = place ?? stranger;
  if (!editing) return null;

  const title = `${editing.key === undefined ? "Add" : "Change"} a ${place ? "place" : "ship"}`;
  const square = place?.place.square ?? stranger?.stranger.square;
  return h(
    "section.editor.editing",
    { key: `${title} ${editing.key}`, "aria-label": title },
    h("h2.title", { tabindex: -1, after: focusOnce }, title, " ", h("small", null, `at ${square}`)),
    place && placeEditor(context, place),
    stranger && strangerEditor(context, stranger),
  );
}

/** @param {string} value @param {boolean} required @param {(name: string) => void} set */
function nameField(value, required, set) {
  const oninput = (/** @type {any} */ event) => set(event.target.value);
  const props = { "aria-label": "Name", placeholder: "Name", autocomplete: "off", maxlength: 60 };
  return h("input", { ...props, value, required, oninput });
}

/** The form stays open if the command is refused. @param {Context} context @param {Command} command */
async function finish({ act }, command) {
  if (await act.send(command)) act.own({ place: null, stranger: null });
}

/** @param {Context} context @param {Command | false} removal */
function formButtons(context, removal) {
  return h(
    "div.row",
    null,
    h("button.main", null, "Save"),
    removal && button("Remove", () => finish(context, removal)),
    button("Cancel", () => context.act.own({ place: null, stranger: null })),
  );
}

/** @param {Context} context @param {NonNullable<Own["place"]>} editing */
function placeEditor(context, { key, place }) {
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
    formButtons(context, key !== undefined && { do: "remove_place", key }),
  );
}

/** @param {Context} context @param {NonNullable<Own["stranger"]>} editing */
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
      select("Craft", stranger.craft, CRAFTS, (craft) => set({ craft })),
    ),
    h(
      "p.hint",
      { role: "status" },
      last ? `Her route: ${route.join(", then ")}.` : "She has no route.",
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
    formButtons(context, key !== undefined && { do: "remove_stranger", key }),
  );
}

/** The GM's forms for a place, and for a ship with her route. */

/** @import {Place, Stranger} from "#types/voyage" */
/** @import {Child, EventOn} from "../../lib/dom.js" */
/** @import {Command} from "../../table/types.js" */
/** @import {Context} from "../types.js" */
import { confirmButton } from "../../game/forms.js";
import { button, checkbox, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { CRAFT_OPTIONS, form, menuOptions, refusalNote, sendForm } from "../forms/fields.js";
import { focusOnce } from "../tools/fields.js";
import { changeForm, editedPlace, editedStranger, hasChanges } from "./form-state.js";

/** Return the forms that are open. They are in the panel, which leaves the chart free for taps.
 * @param {Context} context */
export function openForms(context) {
  const [place, stranger] = [editedPlace(context), editedStranger(context)];
  return [place && placeForm(context, place), stranger && strangerForm(context, stranger)];
}

/** Return the frame of either form, with its title and buttons. A refusal leaves it open.
 * @param {Context} context @param {"place" | "stranger"} name @param {Place | Stranger} thing
 * @param {Command} command @param {...Child} fields */
function formFrame(context, name, thing, command, ...fields) {
  const editing = context.ui.own[name];
  const key = editing?.key;
  const title = `${key === undefined ? "Add" : "Change"} a ${name === "place" ? name : "ship"}`;
  const close = () => context.actions.setOwn({ [name]: null });
  const finish = async (/** @type {Command} */ given) =>
    (await sendForm(context, name, given)) && close();
  const save = () => (key === undefined || hasChanges(editing) ? finish(command) : close());
  const remove = () => finish({ do: `remove_${name}`, key });

  const where = h("small", null, `at ${thing.square}`);
  return h(
    "section.editor.editing",
    { key: `${title} ${key}`, "aria-label": title },
    h("h2.title", { tabindex: -1, after: focusOnce }, title, " ", where),
    form(
      "editor",
      save,
      fields,
      refusalNote(context, name),
      h(
        "div.row",
        null,
        h("button.main", null, "Save"),
        key !== undefined &&
          confirmButton(context, "Remove", "Remove for good", remove, `remove ${name}`),
        button("Cancel", close),
      ),
    ),
  );
}

/** @param {string} value @param {boolean} required @param {(name: string) => void} set */
function nameField(value, required, set) {
  const oninput = (/** @type {EventOn} */ event) => set(event.target.value);
  const props = { "aria-label": "Name", placeholder: "Name", autocomplete: "off", maxlength: 60 };
  return h("input", { ...props, value, required, oninput });
}

/** @param {Context} context @param {Place} place */
function placeForm(context, place) {
  const set = (/** @type {object} */ changes) => changeForm(context, "place", changes);
  return formFrame(
    context,
    "place",
    place,
    placeCommand(context),
    h(
      "div.row",
      null,
      nameField(place.name ?? "", false, (name) => set({ name })),
      select("Kind", place.kind, menuOptions(["port", "landmark", "island"]), (kind) =>
        set({ kind }),
      ),
    ),
    place.kind !== "island" &&
      checkbox({ label: "Shows a light", checked: Boolean(place.lit), set: (lit) => set({ lit }) }),
    checkbox({
      label: "Known",
      hint: "It is on every chart, and gives a fix.",
      checked: Boolean(place.known),
      set: (known) => set({ known }),
    }),
  );
}

/** @param {Context} context @param {Stranger} stranger */
function strangerForm(context, stranger) {
  const set = (/** @type {object} */ changes) => changeForm(context, "stranger", changes);
  const endRoute = (/** @type {object} */ changes) =>
    changeForm(context, "stranger", { ...changes, route: [] }, { marks: [] });
  const flag = (/** @type {string} */ label, /** @type {"loops" | "lit" | "hidden"} */ name) =>
    checkbox({ label, checked: Boolean(stranger[name]), set: (to) => set({ [name]: to }) });
  const flags = [flag("Repeats it", "loops"), flag("Lights", "lit"), flag("Hidden", "hidden")];
  const { route = [] } = stranger;
  const last = route.at(-1);
  const routeText = last ? `Her route: ${route.join(", then ")}.` : "She has no route.";

  return formFrame(
    context,
    "stranger",
    stranger,
    strangerCommand(context),
    h(
      "div.row",
      null,
      nameField(stranger.name, true, (name) => set({ name })),
      select("Craft", stranger.craft, CRAFT_OPTIONS, (craft) => set({ craft })),
    ),
    h("p.hint", { role: "status" }, routeText),
    h(
      "div.shortcuts",
      null,
      last && button("Clear the route", () => endRoute({})),
      last && button("Put her at its end", () => endRoute({ square: last })),
    ),
    h("div.watch", null, flags),
  );
}

/** Return the command that adds the place, or sends only what was changed.
 * @param {Context} context @returns {Command} */
function placeCommand(context) {
  const { key, changes } = context.ui.own.place ?? {};
  if (key === undefined) return { do: "set_place", place: editedPlace(context) };
  return { do: "change_place", key, ...changes };
}

/** Return the command that adds the ship, or sends only what was changed.
 * @param {Context} context @returns {Command} */
function strangerCommand(context) {
  const { key, changes, marks = [] } = context.ui.own.stranger ?? {};
  const stranger = editedStranger(context);
  if (key === undefined) return { do: "set_stranger", stranger };
  const route = marks.length > 0 && { route: stranger?.route };
  return { do: "change_stranger", key, ...changes, ...route };
}

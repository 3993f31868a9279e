/** The GM's desk: a new sea, the weather, fixes and encounters. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Context} from "../../table/types.js" */
/** @import {Ship, Truth} from "../types.js" */
import { confirmButton, savedField } from "../../game/forms.js";
import { button, iconButton, numberInput, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { isGm, own, voyage } from "../fleet.js";
import { field, form, refusalOf, sendForm, sideChooser } from "../forms/fields.js";
import { same } from "../squares.js";
import { whereFrom } from "../words.js";

export { editor } from "./editors.js";

const USUAL_LAND = 15;

/** @param {Context} context */
export function desk(context) {
  const { status } = context.view;
  const { truth } = voyage(context.view);
  if (!truth) return null;

  return h(
    "section.desk",
    { "aria-label": "GM's desk" },
    status === "lobby" ? fold(context, "New sea", true, newSea(context)) : sideChooser(context),
    status !== "over" && [
      fold(context, "Weather", status !== "lobby", weatherForm(context, truth)),
      fold(context, "Encounters", false, encounterForm(context)),
    ],
  );
}

/** Return a section that stays open or shut as the GM left it.
 * @param {Context} context @param {string} title @param {boolean} usually @param {Child} parts */
function fold(context, title, usually, parts) {
  const { folds } = own(context);
  const open = folds?.[title] ?? usually;
  const ontoggle = (/** @type {any} */ { target }) =>
    target.open !== open && context.actions.setOwn({ folds: { ...folds, [title]: target.open } });
  return h("details.fold", { key: title, open, ontoggle }, h("summary", null, title), parts);
}

/** Where she truly is, for those who may know. @param {Context} context @param {Ship} ship */
export function truePlace(context, ship) {
  const { view, actions } = context;
  const { truth } = voyage(view);
  if (!truth || view.status === "lobby" || ship.lost) return null;

  const [square, believed] = [truth.hulls[ship.id].square, truth.believed[ship.id]];
  const error = same(square, believed)
    ? "She is where she thinks"
    : `Truly ${whereFrom(believed, square)} of that`;
  const fix = () => actions.send({ do: "give_fix", ship: ship.id });
  return h(
    "p.row.true-place",
    { class: { astray: !same(square, believed) } },
    h("span", null, `${error}, at ${square}.`),
    isGm(context) && view.status !== "over" && button("Give a fix", fix),
  );
}

/** @param {Context} context */
function newSea(context) {
  const { width = 0, height = 0 } = voyage(context.view).sea ?? {};
  const size = { type: "number", min: 20, max: 200 };
  const make = () => {
    const given = Object.entries({ width, height, land: USUAL_LAND, seed: "" })
      .map(([name, usual]) => [name, context.ui.typed[name] ?? usual])
      .filter(([, value]) => value !== "");
    context.camera.following = true;
    sendForm(context, "sea", {
      do: "new_sea",
      ...Object.fromEntries(given.map(([name, value]) => [name, Number(value)])),
    });
  };
  const seed = { type: "number", name: "seed", min: 0, max: 2 ** 48, placeholder: "any" };
  return h(
    "div.editor",
    null,
    h(
      "div.row",
      null,
      field(context, "Width", { ...size, name: "width", initial: width }),
      field(context, "Height", { ...size, name: "height", initial: height }),
      field(context, "Land %", { ...size, name: "land", min: 1, max: 50, initial: USUAL_LAND }),
      field(context, "Seed", seed),
    ),
    confirmButton(context, "Make a new sea", "Replace this sea for good", make),
    refusalOf(context, "sea"),
    h(
      "p.hint",
      null,
      "It replaces this one, with its places, its other ships and all that you have painted. For a voyage with no aim or day limit, see Options.",
    ),
  );
}

/** @param {Context} context @param {Truth} truth */
function weatherForm(context, { score, forecast }) {
  const { view, actions } = context;
  const schedule = (/** @type {Record<string, string>} */ fields) => {
    const command = { do: "set_weather", day: Number(fields.day), score: Number(fields.score) };
    sendForm(context, "forecast", command, ["day", "score"]);
  };
  const set = (/** @type {object} */ changes) => actions.send({ do: "set_weather", ...changes });
  const scores = { type: "number", required: true, min: 1, max: 10 };
  const early = view.status === "lobby" || voyage(view).step.startsWith("dawn");
  const setDays = Object.entries(forecast).map(([day, each]) =>
    h(
      "p.row",
      { key: day },
      h("span", null, `Day ${day} will have a score of ${each}.`),
      iconButton("x", `Roll day ${day} instead`, () => set({ day: Number(day) })),
    ),
  );
  return h(
    "div.editor",
    null,
    radioGroup({
      name: "season",
      legend: "Season",
      chosen: voyage(view).season,
      options: [
        { value: "dry", label: "Dry" },
        { value: "rainy", label: "Rainy" },
      ],
      choose: (season) => set({ season }),
    }),
    h(
      "label.number",
      null,
      h(
        "span",
        null,
        "Today's score",
        h(
          "small",
          null,
          early ? "1 is still. 10 is a storm, in the rains." : "It can be changed only at dawn.",
        ),
      ),
      numberInput({
        ...scores,
        label: "Today's score",
        value: score,
        disabled: !early,
        set: (to) => set({ score: to }),
      }),
    ),
    setDays,
    form(
      "row",
      schedule,
      field(context, "On day", {
        ...scores,
        name: "day",
        min: view.turn + 1,
        max: null,
        initial: view.turn + 1,
      }),
      field(context, "a score of", { ...scores, name: "score", initial: 10 }),
      h("button", null, "Schedule"),
    ),
    refusalOf(context, "forecast"),
  );
}

/** @param {Context} context */
function encounterForm(context) {
  const { one_day_in = 6, entries = [] } = voyage(context.view).encounters ?? {};
  /** @type {Record<string, string | undefined>} */
  const { entries: text, chance } = context.ui.typed;
  const isEdited = text !== undefined || chance !== undefined;
  const save = () => {
    const lines = text?.split("\n").flatMap((each) => each.trim() || []);
    const command = { do: "set_encounters", entries: lines, one_day_in: chance && Number(chance) };
    if (isEdited) sendForm(context, "encounters", command, ["entries", "chance"]);
  };
  return form(
    "editor",
    save,
    h(
      "label.text",
      null,
      "One encounter to a line, of up to 300 letters",
      h("textarea", { rows: 4, ...savedField(context, "entries", entries.join("\n")) }),
    ),
    refusalOf(context, "encounters"),
    h(
      "div.row",
      null,
      field(context, "On one day in", {
        type: "number",
        name: "chance",
        required: true,
        min: 1,
        max: 100,
        initial: one_day_in,
      }),
      h("button", null, "Save the table"),
    ),
    h(
      "p.hint",
      { role: "status" },
      `The saved table has ${entries.length}.`,
      isEdited && " Your changes are not saved yet.",
    ),
    h(
      "p.hint",
      null,
      voyage(context.view).options.gm_confirms
        ? "When one comes up, you choose the words that the crew read."
        : "“The GM confirms” is off, so the crew read each line as it is written.",
    ),
  );
}

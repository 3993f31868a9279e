/** The GM's desk: a new sea, the weather, fixes and encounters. */

/** @import {Ship, Truth} from "#types/voyage" */
/** @import {Child, EventOn, Props} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { confirmButton, savedField } from "../../game/forms.js";
import {
  button,
  fold,
  iconButton,
  numberInput,
  radioGroup,
  settingRow,
} from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { form, radioOptions, refusalNote, sendForm } from "../forms/fields.js";
import { isGm } from "../ships.js";
import { same } from "../squares.js";
import { sideSelect } from "../tools/fields.js";
import { describeOffset } from "../wording.js";

export { openForms } from "./forms.js";

const USUAL_LAND = 15;
const NEW_SEA_HINT =
  "It replaces this one, with its places, its other ships and all that you have painted. For a voyage with no aim or day limit, see Options.";
const NUMBER = { type: "number", required: true };

/** Draw the GM's desk. @param {Context} context */
export function desk(context) {
  const { status } = context.view;
  const { truth } = context.view.game;
  if (!truth) return null;

  return h(
    "section.workspace",
    { "aria-label": "GM's desk" },
    status === "lobby"
      ? savedFold(context, "New sea", true, newSeaForm(context))
      : sideSelect(context),
    status !== "over" && [
      savedFold(context, "Weather", status !== "lobby", weatherForm(context, truth)),
      savedFold(context, "Encounters", false, encounterTableForm(context)),
    ],
  );
}

/** Return a section that stays open or shut as the GM left it.
 * @param {Context} context @param {string} title @param {boolean} isUsuallyOpen @param {Child} parts */
function savedFold(context, title, isUsuallyOpen, parts) {
  const { folds } = context.ui.own;
  const open = folds?.[title] ?? isUsuallyOpen;
  const ontoggle = (/** @type {EventOn<HTMLDetailsElement>} */ { target }) =>
    target.open !== open && context.actions.setOwn({ folds: { ...folds, [title]: target.open } });
  return fold(title, parts, { key: title, open, ontoggle });
}

/** Draw where a ship truly is, for those who may know, with the GM's button for a fix.
 * @param {Context} context @param {Ship} ship */
export function truePosition(context, ship) {
  const { view, actions } = context;
  const { truth } = view.game;
  if (!truth || view.status === "lobby" || ship.lost) return null;

  const [square, believed] = [truth.hulls[ship.id].square, truth.believed[ship.id]];
  const error = same(square, believed)
    ? "She is where she thinks"
    : `Truly ${describeOffset(believed, square)} of that`;
  const fix = () => actions.send({ do: "give_fix", ship: ship.id });
  return h(
    "p.row.true-place",
    { class: { astray: !same(square, believed) } },
    h("span", null, `${error}, at ${square}.`),
    isGm(context) && view.status !== "over" && button("Give a fix", fix),
  );
}

/** @param {Context} context */
function newSeaForm(context) {
  const { width = 0, height = 0 } = context.view.game.sea ?? {};
  const size = { type: "number", min: 20, max: 200 };
  const make = () => {
    const given = Object.entries({ width, height, land: USUAL_LAND, seed: "" })
      .map(([name, usual]) => [name, context.ui.typed[name] ?? usual])
      .filter(([, value]) => value !== "")
      .map(([name, value]) => [name, Number(value)]);
    context.camera.following = true;
    sendForm(context, "sea", { do: "new_sea", ...Object.fromEntries(given) });
  };
  const seed = { type: "number", name: "seed", min: 0, max: 2 ** 48, placeholder: "any" };
  return h(
    "div.editor",
    null,
    h(
      "div.row",
      null,
      savedInput(context, "Width", { ...size, name: "width", initial: width }),
      savedInput(context, "Height", { ...size, name: "height", initial: height }),
      savedInput(context, "Land %", {
        ...size,
        name: "land",
        min: 1,
        max: 50,
        initial: USUAL_LAND,
      }),
      savedInput(context, "Seed", seed),
    ),
    confirmButton(context, "Make a new sea", "Replace this sea for good", make),
    refusalNote(context, "sea"),
    h("p.hint", null, NEW_SEA_HINT),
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
  const scores = { ...NUMBER, min: 1, max: 10 };
  const tomorrow = view.turn + 1;
  const isEarly = view.status === "lobby" || view.game.step.startsWith("dawn");
  const forecastRows = Object.entries(forecast).map(([day, each]) =>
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
      chosen: view.game.season,
      options: radioOptions(["dry", "rainy"]),
      choose: (season) => set({ season }),
    }),
    settingRow(
      "Today's score",
      isEarly ? "1 is still. 10 is a storm, in the rains." : "It can be changed only at dawn.",
      numberInput({
        ...scores,
        label: "Today's score",
        value: score,
        disabled: !isEarly,
        set: (to) => set({ score: to }),
      }),
    ),
    forecastRows,
    form(
      "row",
      schedule,
      savedInput(context, "On day", { ...NUMBER, name: "day", min: tomorrow, initial: tomorrow }),
      savedInput(context, "a score of", { ...scores, name: "score", initial: 10 }),
      h("button", null, "Schedule"),
    ),
    refusalNote(context, "forecast"),
  );
}

/** @param {Context} context */
function encounterTableForm(context) {
  const { one_day_in = 6, entries = [] } = context.view.game.encounters ?? {};
  /** @type {Record<string, string | undefined>} */
  const { entries: text, chance } = context.ui.typed;
  const isEdited = text !== undefined || chance !== undefined;
  const save = () => {
    const lines = text?.split("\n").flatMap((each) => each.trim() || []);
    const command = { do: "set_encounters", entries: lines, one_day_in: chance && Number(chance) };
    if (isEdited) sendForm(context, "encounters", command, ["entries", "chance"]);
  };
  const die = { ...NUMBER, name: "chance", min: 1, max: 100, initial: one_day_in };
  return form(
    "editor",
    save,
    h(
      "label.text",
      null,
      "One encounter to a line, of up to 300 letters",
      h("textarea", { rows: 4, ...savedField(context, "entries", entries.join("\n")) }),
    ),
    refusalNote(context, "encounters"),
    h(
      "div.row",
      null,
      savedInput(context, "On one day in", die),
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
      context.view.game.options.gm_confirms
        ? "When one comes up, you choose the words that the crew read."
        : "“The GM confirms” is off, so the crew read each line as it is written.",
    ),
  );
}

/** Return a labelled input whose text is kept through updates and reloads, under its `name`.
 * @param {Context} context @param {string} label @param {Props} props */
function savedInput(context, label, { initial, ...props }) {
  const saved = savedField(context, props.name, initial);
  const input = h("input", { autocomplete: "off", ...props, ...saved });
  return h("label.text", { key: label }, label, input);
}

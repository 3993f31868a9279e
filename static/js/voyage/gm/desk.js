/** The GM's desk: a new sea, the weather, fixes and encounters. */

/** @import {Child} from "../../dom.js" */
/** @import {Context} from "../../table/types.js" */
/** @import {Ship, Truth} from "../types.js" */
import { button, iconButton, numberInput, segments } from "../../controls.js";
import { h } from "../../dom.js";
import { isGm, voyage } from "../fleet.js";
import { field, form, sideChooser } from "../forms/fields.js";
import { same } from "../squares.js";
import { whereFrom } from "../words.js";

export { editor } from "./editors.js";

/** @param {Context} context */
export function desk(context) {
  const { status } = context.view;
  const { truth } = voyage(context.view);
  if (!truth) return null;

  return h(
    "section.desk",
    { "aria-label": "GM's desk" },
    status === "lobby" ? fold("New sea", true, newSea(context)) : sideChooser(context),
    status !== "over" && [
      fold("Weather", status !== "lobby", weatherForm(context, truth)),
      fold("Encounters", false, encounterForm(context)),
    ],
  );
}

/** @param {string} title @param {boolean} open @param {Child} parts */
function fold(title, open, parts) {
  return h("details.fold", { key: title, open }, h("summary", null, title), parts);
}

/** Where she truly is, for those who may know. @param {Context} context @param {Ship} ship */
export function truePlace(context, ship) {
  const { view, act } = context;
  const { truth } = voyage(view);
  if (!truth || view.status === "lobby" || ship.lost) return null;

  const [square, believed] = [truth.hulls[ship.id].square, truth.believed[ship.id]];
  const error = same(square, believed)
    ? "She is where she thinks"
    : `Truly ${whereFrom(believed, square)} of that`;
  const fix = () => act.send({ do: "give_fix", ship: ship.id });
  return h(
    "p.row.true-place",
    { class: { astray: !same(square, believed) } },
    h("span", null, `${error}, at ${square}.`),
    isGm(context) && view.status !== "over" && button("Give a fix", fix),
  );
}

/** @param {Context} context */
function newSea({ view, act, camera }) {
  const { width = 0, height = 0 } = voyage(view).sea ?? {};
  const size = { type: "number", required: true, min: 20, max: 200 };
  const make = (/** @type {Record<string, string>} */ fields) => {
    const given = Object.entries(fields).filter(([, value]) => value !== "");
    camera.following = true;
    act.send({
      do: "new_sea",
      ...Object.fromEntries(given.map(([name, value]) => [name, Number(value)])),
    });
  };
  return form(
    "editor",
    make,
    h(
      "div.row",
      null,
      field("Width", { ...size, name: "width", initial: width }),
      field("Height", { ...size, name: "height", initial: height }),
      field("Land %", { ...size, name: "land", min: 1, max: 50, initial: 15 }),
      field("Seed", { type: "number", name: "seed", min: 0, max: 2 ** 48, placeholder: "any" }),
    ),
    h("button", null, "Make a new sea"),
    h(
      "p.hint",
      null,
      "It replaces this one, with all that you have painted. For a voyage with no aim or day limit, see Options.",
    ),
  );
}

/** @param {Context} context @param {Truth} truth */
function weatherForm({ view, act }, { score, forecast }) {
  const set = (/** @type {object} */ changes) => act.send({ do: "set_weather", ...changes });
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
    segments({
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
      (fields) => set({ day: Number(fields.day), score: Number(fields.score) }),
      field("On day", {
        ...scores,
        name: "day",
        min: view.turn + 1,
        max: null,
        initial: view.turn + 1,
      }),
      field("a score of", { ...scores, name: "score", initial: 10 }),
      h("button", null, "Schedule"),
    ),
  );
}

/** @param {Context} context */
function encounterForm({ view, act }) {
  const { one_day_in = 6, entries = [] } = voyage(view).encounters ?? {};
  const save = (/** @type {Record<string, string>} */ fields) => {
    const lines = fields.entries
      .split("\n")
      .map((each) => each.trim())
      .filter(Boolean);
    act.send({
      do: "set_encounters",
      encounters: { one_day_in: Number(fields.chance), entries: lines },
    });
  };
  return form(
    "editor",
    save,
    h(
      "label.text",
      null,
      "One encounter to a line, of up to 300 letters",
      h("textarea", { name: "entries", rows: 4 }, entries.join("\n")),
    ),
    h(
      "div.row",
      null,
      field("On one day in", {
        type: "number",
        name: "chance",
        required: true,
        min: 1,
        max: 100,
        initial: one_day_in,
      }),
      h("button", null, "Save the table"),
    ),
    h("p.hint", { role: "status" }, `The saved table has ${entries.length}.`),
  );
}

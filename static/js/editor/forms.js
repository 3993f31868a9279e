/** Forms for the parts of a draft, drawn from the fields that the server lists. */

/** @import {Field} from "#types/core" */
/** @import {Child, EventOn} from "../lib/dom.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Path} from "./types.js" */
import { clamp } from "../chart/geometry.js";
import { faultLine, faultProps, formField, listFault } from "../game/forms.js";
import { button, checkbox, iconButton, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { faultAt } from "./faults.js";
import { getAtPath, setAtPath } from "./paths.js";

const SIDE_FIELDS = ["side", "escaping"];
const LONGEST_LINE = 200;
/** Further off than this, a browser cannot draw a chart truly. */
const FURTHEST = 100_000;

/** Return a titled section of a form. @param {string} title @param {...Child} parts */
export function section(title, ...parts) {
  return h("section.part", { key: title }, h("h2", null, title), parts);
}

/** Return a titled section that can be folded away.
 * @param {string} title @param {...Child} parts */
export function foldedSection(title, ...parts) {
  return h("details.fold", { key: title }, h("summary", null, title), h("div.part", null, parts));
}

/** Return a line of hint text. @param {string} text */
export const tip = (text) => h("p.hint", null, text);

/** Return a select with a visible label.
 * @param {string} label @param {string} value @param {[string, string][]} options
 * @param {(value: string) => void} choose */
export function menu(label, value, options, choose) {
  return h("label.text", { key: label }, label, select(label, value, options, choose));
}

/** Return the kit's form of that name, for the part of the draft at a path.
 * @param {Editor} editor @param {string} name @param {Path} path */
export function form(editor, name, path) {
  const values = getAtPath(editor.draft, path);
  return formForValues(editor, name, values, (field, to) => editor.set([...path, field], to));
}

/** Return the kit's form of that name, for values that the draft holds in another shape.
 * @param {Editor} editor @param {string} name @param {Record<string, any> | undefined} values
 * @param {(field: string, to: any) => void} set */
export function formForValues(editor, name, values, set) {
  const inputs = editor.kit.forms[name].map((field) =>
    input(editor, field, values, (to) => set(field.name, to)),
  );
  return h("div.figures", { key: name }, inputs);
}

/** @param {Editor} editor @param {Field} field @param {Record<string, any> | undefined} values
 * @param {(to: any) => void} set */
function input(editor, field, values, set) {
  const { name, kind, most = 0 } = field;
  const value = values?.[name] ?? field.default;
  const fault = faultAt(editor, values, field);
  if (kind === "choices") return checkboxGroup(field, value, set, fault);
  if (kind === "lines") {
    return textarea(field, value.join("\n"), (text) => set(text.match(/\S.*/g) ?? []), fault);
  }
  if (kind === "text" && most > LONGEST_LINE) return textarea(field, value, set, fault);

  const choices = editor.draft.sides.map((side) => [side.id, side.name]);
  const shown = {
    ...field,
    ...(SIDE_FIELDS.includes(name) && { kind: "choice", choices }),
    ...(kind === "spot" && { kind: "numbers" }),
  };
  const names = kind === "spot" ? editor.game.SPOT_NAMES : undefined;
  const written = names?.write(value) ?? value;
  const take = (/** @type {any} */ typed) => {
    const refuse = (/** @type {string} */ text) =>
      editor.setUi({ inputError: { values, name, text } });
    editor.setUi({ inputError: null });
    const inputError = listFault(field, typed);
    if (inputError) refuse(inputError);
    else if (kind === "spot") setSpot(editor, typed, set, refuse);
    else if (kind === "number") setNumber(editor, field, typed, set);
    else set(typeof typed === "string" && !typed.trim() ? "" : (typed ?? undefined));
  };
  return formField(/** @type {Field} */ (shown), { value: written, set: take, fault });
}

/** Set a typed number, brought within its range so that the chart can still draw the draft.
 * @param {Editor} editor @param {Field} field @param {unknown} typed
 * @param {(to: number | undefined) => void} set */
function setNumber(editor, field, typed, set) {
  const { title, least = -Infinity, most = Infinity, optional } = field;
  const say = (/** @type {string} */ text) => editor.setUi({ notice: { text } });
  if (typeof typed !== "number") {
    return optional ? set(undefined) : say(`${title} needs a number, so it was left as it was.`);
  }

  const number = clamp(Math.round(typed), least, most);
  set(number);
  if (number === typed) return;
  const bound = typed > most ? `can be at most ${most}` : `must be at least ${least}`;
  const rule = typed > most || typed < least ? bound : "must be a whole number";
  say(`${title} ${rule}, so ${typed} was changed to ${number}.`);
}

/** Set a place that was typed as two coordinates, or as the label that the chart prints.
 * @param {Editor} editor @param {unknown[] | null} typed @param {(to: number[]) => void} set
 * @param {(why: string) => void} refuse */
function setSpot(editor, typed, set, refuse) {
  const names = editor.game.SPOT_NAMES;
  const spot = names?.read(String(typed).padStart(4, "0")) ?? typed ?? [];
  if (spot.length === 2 && spot.every((each) => Math.abs(Number(each)) <= FURTHEST)) {
    return set(spot.map((each) => Math.round(Number(each))));
  }
  const wanted = names ? "a hex’s label, such as 5049" : "two numbers, such as 12, 8";
  refuse(`That is not a place on the chart. Give ${wanted}.`);
}

/** @param {Field} field @param {string} value @param {(text: string) => void} set
 * @param {string} [fault] */
function textarea({ name, title, description }, value, set, fault) {
  const onchange = (/** @type {EventOn} */ { target }) => set(target.value);
  return h(
    "label.text.wide",
    { key: name },
    title,
    h("textarea", { rows: 4, "aria-label": title, ...faultProps(fault), value, onchange }),
    faultLine(fault),
    description && h("small", null, description),
  );
}

/** @param {Field} field @param {unknown[]} ticked @param {(to: unknown[]) => void} set
 * @param {string} [fault] */
function checkboxGroup({ name, title, choices = [] }, ticked, set, fault) {
  const all = choices.map(([id]) => id);
  const boxes = choices.map(([id, label]) =>
    checkbox({
      label,
      checked: ticked.includes(id),
      set: (on) => set(all.filter((each) => (each === id ? on : ticked.includes(each)))),
    }),
  );
  return h(
    "fieldset.choice.wide",
    { key: name },
    h("legend", null, title),
    boxes,
    faultLine(fault),
  );
}

/** Return an entry of a list, with a button that removes it.
 * @param {Child} parts @param {string} name @param {() => void} remove */
export function removableEntry(parts, name, remove) {
  return h(
    "div.entry",
    { role: "group", "aria-label": name },
    h("div.part", null, parts),
    iconButton("x", `Remove ${name}`, remove),
  );
}

/** Return the forms for changes that the draft keeps by round or day, and a button to add one.
 * @param {Editor} editor @param {string} name of the draft's field
 * @param {{what: string, first: unknown, inputs: (path: Path) => Child}} change */
export function timetable(editor, name, { what, first, inputs }) {
  const [{ name: unit, least = 1 }] = editor.kit.forms.when;
  const times = Object.keys(editor.draft[name] ?? {});
  const move = (/** @type {string} */ from, /** @type {number} */ to) => {
    if (String(to) !== from && times.includes(String(to))) {
      const text = `There is already a ${what} for ${unit} ${to}.`;
      return editor.setUi({ notice: { text, bad: true } });
    }
    const { draft } = editor;
    editor.edit(setAtPath(setAtPath(draft, [name, from]), [name, to], draft[name][from]));
  };
  const entries = times.map((time) =>
    removableEntry(
      [
        formForValues(editor, "when", { [unit]: Number(time) }, (_, to) => move(time, to)),
        inputs([name, time]),
      ],
      `the ${what} for ${unit} ${time}`,
      () => editor.set([name, time]),
    ),
  );
  const next = Math.max(least, ...times.map(Number)) + 1;
  return [entries, button(`Add a ${what}`, () => editor.set([name, next], first))];
}

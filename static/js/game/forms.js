/** The parts of a form: fields that the server describes, refusals, and a button that confirms. */

/** @import {Field, OptionField, Rule} from "#types/core" */
/** @import {EventOn} from "../lib/dom.js" */
/** @import {Answer, Context, Game, Ui, View} from "../table/types.js" */
import { button, checkbox, numberInput, select, settingRow } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";

/** A refusal that is about one field ends with that field's path. */
const ERROR_WITH_PATH = /^(.*) - at (?:a key of )?`\$?([^`]*)`\.$/s;
/** Commas and spaces separate numbers, and so does a plus or a dash that follows a digit. */
const BETWEEN_NUMBERS = /(?<=\d)(?:\s*\+|\s*[-\u2010-\u2015]\s|[-\u2010-\u2015])\s*|[\s,;]+/;

/**
 * Return a refusal's own words, and the path of the field that it is about, which may be empty.
 * @param {string} error @returns {{cause: string, path: string[]}}
 */
export function parseRefusal(error) {
  const [, cause, path = ""] = error.match(ERROR_WITH_PATH) ?? [];
  const words = (cause ? `${cause}.` : error).replaceAll("`", "");
  return { cause: words, path: path.match(/[^.[\]]+/g) ?? [] };
}

/** Return how to write a list of numbers, if one that was typed holds anything else.
 * @param {Pick<Field, "kind">} field @param {unknown} value */
export function listFault({ kind }, value) {
  const word =
    kind === "numbers" && Array.isArray(value) && value.find((each) => typeof each === "string");
  const how = "Give whole numbers with a plus or a comma between them, such as 3+3+2.";
  return word ? `“${word}” will not do. ${how}` : undefined;
}

/** Return the note that says what is wrong with a field. @param {string | undefined} fault */
export function faultLine(fault) {
  const after = (/** @type {HTMLElement} */ note) => {
    if (!note.dataset.shown) note.scrollIntoView({ block: "nearest" });
    note.dataset.shown = "true";
  };
  return fault && h("small.field-fault", { key: fault, after }, fault);
}

/** Return the attributes that tell a screen reader of a field's fault.
 * @param {string | undefined} fault */
export function faultProps(fault) {
  return fault ? { "aria-invalid": true, "aria-description": fault } : {};
}

/**
 * @typedef {object} FieldState A field's value, and how it is shown and changed.
 * @property {any} value Its type depends on the field's kind.
 * @property {(to: unknown) => void} set It is called when an entry is finished.
 * @property {string} [fault] It is shown under the field.
 * @property {Game["SPOT_NAMES"]} [spotNames]
 * @property {boolean} [isLive] Whether `set` is called at each keystroke. Use it for a form that is
 *   only kept on the page until it is sent, so that a reload loses nothing.
 * @property {boolean} [isSetting] Whether it is a row in a list of settings. A setting's number is
 *   kept within its range.
 * @property {boolean} [disabled] Whether a setting can only be read.
 */

/** Return the labelled control for one field that the server describes.
 * @param {Field} field @param {FieldState} state */
export function formField(field, state) {
  const { name, title, description, kind, least, most } = field;
  const { value, set, isSetting, disabled } = state;
  const fault = state.fault && (listFault(field, value) ?? state.fault);
  if (kind === "flag") {
    const box = checkbox({
      label: title,
      hint: description,
      checked: Boolean(value),
      disabled,
      set,
    });
    return isSetting ? box : h("div.wide", { key: name }, box, faultLine(fault));
  }

  const menu = kind === "choice" && choiceSelect(field, state);
  if (isSetting) {
    const number = { label: title, value, min: least, max: most, disabled, set };
    return settingRow(title, description, menu || numberInput(number));
  }
  const hint = kind === "spot" ? `Tap the chart. ${description ?? ""}` : description;
  const control = menu || textInput(field, { ...state, fault });
  const notes = [faultLine(fault), hint && h("small", null, hint)];
  return h("label.text", { key: name, class: { wide: hint } }, title, control, notes);
}

/** Return the controls of a flat form at a table. The last refusal is shown under its field.
 * @param {Context} context @param {Field[]} fields @param {Record<string, unknown>} values
 * @param {(name: string, to: unknown) => void} set @param {Pick<FieldState, "isLive">} [manner] */
export function formFields({ game, ui }, fields, values, set, manner) {
  const { cause, path } = parseRefusal(ui.notice?.error ?? "");
  return fields.map((field) =>
    formField(field, {
      value: values[field.name],
      set: (to) => set(field.name, to),
      fault: path[0] === field.name ? cause : undefined,
      spotNames: game.SPOT_NAMES,
      ...manner,
    }),
  );
}

/** Return the field that one of `view.options` describes.
 * @param {OptionField} option @returns {Field} */
export function fieldOfOption(option) {
  if (typeof option.value === "boolean") return { ...option, kind: "flag" };
  return { ...option, kind: option.choices ? "choice" : "number" };
}

/** The text that was last typed in a live field, and the value that it was read as.
 * @type {{name: string, text: string, json: string} | null} */
let lastTyped = null;

/** Return the input for a text, a number, a list of numbers or a place.
 * @param {Field} field @param {FieldState} state */
function textInput({ name, title, kind }, { value, set, fault, spotNames, isLive }) {
  const names = kind === "spot" ? spotNames : undefined;
  const read = (/** @type {string} */ text) => names?.read(text) ?? parseTyped(kind, text);
  const take = (/** @type {EventOn} */ { target: { value: text } }) => {
    if (isLive) lastTyped = { name, text, json: JSON.stringify(read(text)) };
    set(read(text));
  };
  // Rewriting `3+3` as `3, 3` while it is being typed would move the cursor.
  const asTyped =
    lastTyped?.name === name && lastTyped.json === JSON.stringify(value) && lastTyped.text;
  const written = Array.isArray(value)
    ? (value.length === 2 && names?.write(value)) || value.join(", ")
    : (value ?? "");
  return h("input", {
    type: kind === "number" ? "number" : null,
    autocomplete: "off",
    "aria-label": title,
    ...faultProps(fault),
    value: asTyped || written,
    [isLive ? "oninput" : "onchange"]: take,
  });
}

/** Return the select for a field's choices. It passes `set` the choice's own value, which may be a
 * number, or null for none.
 * @param {Field} field @param {FieldState} state */
function choiceSelect({ title, optional, choices = [] }, { value, set, disabled }) {
  /** @type {[string, string][]} */
  const options = choices.map(([id, label]) => [String(id), label]);
  if (optional) options.unshift(["", "—"]);
  const choose = (/** @type {string} */ id) =>
    set(choices.find(([each]) => String(each) === id)?.[0] ?? null);
  return select(title, String(value ?? ""), options, choose, { disabled });
}

/** Return the value of typed text. What cannot be read as a number is left as it is, for the server
 * to refuse by name.
 * @param {Field["kind"]} kind @param {string} text */
function parseTyped(kind, text) {
  const number = (/** @type {string} */ each) => (Number.isNaN(Number(each)) ? each : Number(each));
  if (kind === "text") return text;
  if (!text.trim()) return null;
  if (kind === "number") return number(text);
  return text.normalize("NFKC").split(BETWEEN_NUMBERS).filter(Boolean).map(number);
}

/**
 * Return the props of an input, textarea or select whose text is kept as it is typed.
 * Read the text from `ui.typed[name]`, and drop it with `actions.setTyped(name, undefined)`.
 * @param {{ui: Ui, actions: {setTyped: (name: string, value: unknown) => void}}} context
 * @param {string} name @param {string | number} [usual] shown until something is typed
 */
export function savedField({ ui, actions }, name, usual = "") {
  return {
    value: ui.typed[name] ?? usual,
    oninput: (/** @type {EventOn} */ event) => actions.setTyped(name, event.target.value),
  };
}

/** Return a link to a rule in the game's reference.
 * @param {View} view @param {Rule} rule @param {string} [label] */
export function ruleLink(view, rule, label = `Rule: ${rule.title}`) {
  return h("a", { href: `/rules/${view.ruleset}/#${rule.id}`, target: "rules" }, label);
}

/** Return a refusal's message, with a link to its rule or the name of its field.
 * @param {View} view @param {Pick<Answer, "error" | "rule">} refusal */
export function refusalText(view, { error, rule }) {
  if (!rule) return error && withFieldName(error);
  return [error?.replace(`(Rule: ${rule.title}.)`, ""), " ", ruleLink(view, rule)];
}

/** Return the note that says why the draft is illegal, if it is. @param {Context} context */
export function faultNote({ view, fault }) {
  return fault && h("p.refusal", { role: "alert" }, refusalText(view, fault));
}

/** Return a refusal with the name of its field in front, in place of a path at the end.
 * @param {string} error */
function withFieldName(error) {
  const { cause, path } = parseRefusal(error);
  const field = path.findLast((step) => !/^\d+$/.test(step));
  if (!field) return cause;
  const plain = cause.replace(/^(Expected|Her|It|She|The)\b/, (word) => word.toLowerCase());
  return `${capitalize(field.replaceAll("_", " "))}: ${plain}`;
}

/**
 * Return a button that asks a question, and acts only on a second press. Use it for what cannot be
 * undone.
 * @param {Context} context @param {string} label @param {string} question
 * @param {() => unknown} action @param {string} [key]
 * @param {string} [describedBy] the id of the words that say what it will do
 */
export function confirmButton({ ui, actions }, label, question, action, key = label, describedBy) {
  const armed = ui.confirming === key;
  const press = () => {
    actions.setUi({ confirming: armed ? null : key });
    if (armed) action();
  };
  const onblur = () => armed && queueMicrotask(() => actions.setUi({ confirming: null }));
  const props = { key, onblur, "aria-describedby": describedBy, class: { confirming: armed } };
  return button(armed ? `${question}?` : label, press, props);
}

/** Buttons and fields that look and act the same everywhere. */

/** @import {Child, EventOn, Props} from "./dom.js" */
import { h } from "./dom.js";

/** @typedef {MouseEvent & EventOn<HTMLElement>} Click */

/** Seaboard's logo, for a link to the home page. */
export const LOGO = h("img", { src: "/static/img/icon.svg", alt: "" });

/** Return an icon from the page's sprite. @param {string} name */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `#icon-${name}` }));
}

/** Return a button that does not submit its form.
 * @param {Child} label @param {(event: Click) => void} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/** Return a square button with an icon, whose label is its tooltip and accessible name.
 * @param {string} name @param {string} label
 * @param {(event: Click) => void} onclick @param {Props} [props] */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", "aria-label": label, title: label };
  return h("button.square", { key: name, ...named, onclick, ...props }, icon(name));
}

/**
 * @template {string} T
 * @typedef {{value: T, label: Child, restriction?: string}} Option
 *   `restriction` says why it is not on offer.
 */

/**
 * Return a row of radio buttons, with the reasons why any are disabled.
 * @template {string} T
 * @param {{name: string, legend: string, chosen: T | undefined, options: Option<T>[],
 *   choose: (value: T) => void, terse?: boolean}} choice `terse` leaves the reasons to the caller
 */
export function radioGroup({ name, legend, chosen, options, choose, terse }) {
  const reasons = new Set(terse ? [] : options.flatMap((option) => option.restriction ?? []));
  const segment = (/** @type {Option<T>} */ { value, label, restriction }) =>
    h(
      "label",
      { key: value, title: restriction },
      h("input", {
        type: "radio",
        name,
        checked: value === chosen,
        disabled: Boolean(restriction),
        onchange: () => choose(value),
      }),
      h("span", null, label),
    );

  return h(
    "fieldset.choice",
    { key: name },
    h("legend", null, legend),
    h("div.segments", null, options.map(segment)),
    [...reasons].map((reason) => h("p.hint", null, reason)),
  );
}

/** Return a checkbox with its label and hint.
 * @param {{label: string, hint?: string, checked: boolean, disabled?: boolean,
 *   set: (checked: boolean) => void}} box */
export function checkbox({ label, hint, checked, disabled, set }) {
  const onchange = (/** @type {EventOn} */ event) => set(event.target.checked);
  return h(
    "label.check",
    { key: label },
    h("input", { type: "checkbox", checked, disabled, onchange }),
    h("span", null, label, hint && h("small", null, hint)),
  );
}

/**
 * Return a field for a whole number, which takes effect when it is left. A number out of range is
 * brought within it.
 * @param {{label: string, value: number, min?: number, max?: number, disabled?: boolean,
 *   set: (value: number) => void}} field
 */
export function numberInput({ label, set, ...limits }) {
  const { value, min = -Infinity, max = Infinity } = limits;
  const onchange = (/** @type {EventOn} */ { target }) => {
    const typed = target.value === "" ? value : Math.round(target.valueAsNumber);
    target.valueAsNumber = Math.min(max, Math.max(min, typed));
    set(target.valueAsNumber);
  };
  return h("input", { type: "number", required: true, "aria-label": label, ...limits, onchange });
}

/** Return a select that goes on showing `value` until it is drawn with another.
 * @param {string} label @param {string} value @param {[string, string][]} options values and names
 * @param {(value: string) => void} choose @param {Props} [props] */
export function select(label, value, options, choose, props = {}) {
  const onchange = (/** @type {EventOn<HTMLSelectElement>} */ event) => {
    const chosen = event.target.value;
    event.target.value = value;
    choose(chosen);
  };
  return h(
    "select",
    { key: label, "aria-label": label, value, onchange, ...props },
    options.map(([id, name]) => h("option", { key: id, value: id }, name)),
  );
}

/** Return a setting as a row, with its title and hint beside its control.
 * @param {string} title @param {string | undefined} hint @param {Child} control */
export function settingRow(title, hint, control) {
  const words = h("span", null, title, hint && h("small", null, hint));
  return h("label.number", { key: title }, words, control);
}

/** Return a part that is folded away under its title until it is opened.
 * @param {Child} title @param {Child} body @param {Props} [props] */
export function fold(title, body, props = {}) {
  return h("details.fold", props, h("summary", null, title), body);
}

/** Return a form's `onsubmit`, which runs an action and keeps the browser on the page.
 * @param {(form: HTMLFormElement) => unknown} action */
export function submitHandler(action) {
  return (/** @type {EventOn<HTMLFormElement>} */ event) => {
    event.preventDefault();
    action(event.target);
  };
}

/** The props of the prompt's main button. */
export const MAIN = { class: { main: true }, key: "main" };

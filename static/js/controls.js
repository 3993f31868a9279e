/** Buttons and fields that look and act the same everywhere. */

/** @import {Child, Props} from "./dom.js" */
import { h } from "./dom.js";

/** An icon from the page's sprite. @param {string} name */
export function icon(name) {
  return h("svg.icon", { "aria-hidden": true }, h("use", { href: `#icon-${name}` }));
}

/** @param {Child} label @param {(event: MouseEvent) => void} onclick @param {Props} [props] */
export function button(label, onclick, props = {}) {
  return h("button", { type: "button", onclick, ...props }, label);
}

/**
 * @param {string} name @param {string} label
 * @param {(event: MouseEvent) => void} onclick @param {Props} [props]
 */
export function iconButton(name, label, onclick, props = {}) {
  const named = { type: "button", "aria-label": label, title: label };
  return h("button.square", { key: name, ...named, onclick, ...props }, icon(name));
}

/**
 * @template {string} T
 * @typedef {{value: T, label: Child, barred?: string}} Option `barred` says why it is not on offer.
 */

/**
 * A row of radio buttons.
 * @template {string} T
 * @param {{name: string, legend: string, chosen: T | undefined, options: Option<T>[],
 *   choose: (value: T) => void, terse?: boolean}} choice `terse` leaves the reasons to the caller
 */
export function segments({ name, legend, chosen, options, choose, terse }) {
  const reasons = new Set(terse ? [] : options.flatMap((option) => option.barred ?? []));
  const segment = (/** @type {Option<T>} */ { value, label, barred }) =>
    h(
      "label",
      { key: value, title: barred },
      h("input", {
        type: "radio",
        name,
        checked: value === chosen,
        disabled: Boolean(barred),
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

/**
 * @param {{label: string, hint?: string, checked: boolean, disabled?: boolean,
 *   set: (checked: boolean) => void}} box
 */
export function checkbox({ label, hint, checked, disabled, set }) {
  const onchange = (/** @type {any} */ event) => set(event.target.checked);
  return h(
    "label.check",
    { key: label },
    h("input", { type: "checkbox", checked, disabled, onchange }),
    h("span", null, label, hint && h("small", null, hint)),
  );
}

/**
 * It takes effect when it is left. A number out of range is brought within it.
 * @param {{label: string, value: number, min?: number, max?: number, disabled?: boolean,
 *   set: (value: number) => void}} field
 */
export function numberInput({ label, set, ...limits }) {
  const { value, min = -Infinity, max = Infinity } = limits;
  const onchange = (/** @type {any} */ { target }) => {
    const typed = target.value === "" ? value : Math.round(target.valueAsNumber);
    target.value = Math.min(max, Math.max(min, typed));
    set(target.valueAsNumber);
  };
  return h("input", { type: "number", required: true, "aria-label": label, ...limits, onchange });
}

/**
 * @param {string} label @param {string} value @param {[string, string][]} options values and names
 * @param {(value: string) => void} choose
 */
export function select(label, value, options, choose) {
  const onchange = (/** @type {any} */ event) => {
    const chosen = event.target.value;
    event.target.value = value;
    choose(chosen);
  };
  return h(
    "select",
    { key: label, "aria-label": label, value, onchange },
    options.map(([id, name]) => h("option", { key: id, value: id }, name)),
  );
}

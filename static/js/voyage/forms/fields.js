/** Small forms that send one command. */

/** @import {Child, Props} from "../../dom.js" */
import { h } from "../../dom.js";
import { capital } from "../../words.js";

/** @param {string} tag @param {(fields: Record<string, string>) => void} send @param {...Child} parts */
export function form(tag, send, ...parts) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    send(/** @type {any} */ (Object.fromEntries(new FormData(event.target))));
  };
  return h(`form.${tag}`, { onsubmit }, parts);
}

/** What is typed in it stays through updates. @param {string} label @param {Props} props */
export function field(label, { initial, ...props }) {
  const after = (/** @type {HTMLInputElement} */ input) => {
    input.defaultValue = initial ?? "";
  };
  return h(
    "label.text",
    { key: label },
    label,
    h("input", { autocomplete: "off", ...props, after }),
  );
}

/** @type {WeakSet<Element>} */
const focused = new WeakSet();

/** Takes the focus when it first appears. @param {HTMLElement} element */
export function focusOnce(element) {
  if (!focused.has(element)) element.focus();
  focused.add(element);
}

/** @param {string[]} values @returns {[string, string][]} */
export const named = (values) => values.map((value) => [value, capital(value)]);

/** @param {number} number */
export const signed = (number) => (number < 0 ? `−${-number}` : `+${number}`);

/** What the chart's tools and the GM's desk make their forms of. */

/** @import {Child, Props} from "../../dom.js" */
/** @import {Context} from "../../table/types.js" */
import { select } from "../../controls.js";
import { h } from "../../dom.js";
import { own, shownSide } from "../fleet.js";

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

/** @param {Context} context */
export function sideChooser(context) {
  const { view, act } = context;
  /** @type {[string, string][]} */
  const sides = view.sides.map(({ id, name }) => [id, `The chart of ${name}`]);
  const choose = (/** @type {string} */ side) => act.own({ side });
  return sides.length > 1 && select("Whose chart", shownSide(view, own(context)), sides, choose);
}

/** @param {Context} context */
export function brushes(context) {
  /** @type {[string, string][]} */
  const sizes = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);
  const choose = (/** @type {string} */ brush) => context.act.own({ brush: Number(brush) });
  return select("Brush", String(own(context).brush ?? 1), sizes, choose);
}

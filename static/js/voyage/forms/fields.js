/** What the chart's tools and the GM's desk make their forms of. */

/** @import {Child, Props} from "../../lib/dom.js" */
/** @import {Command, Context} from "../../table/types.js" */
import { faultLine, parseRefusal, savedField } from "../../game/forms.js";
import { select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { own, shownSide } from "../fleet.js";

/** @param {string} tag @param {(fields: Record<string, string>) => void} send @param {...Child} parts */
export function form(tag, send, ...parts) {
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    send(/** @type {any} */ (Object.fromEntries(new FormData(event.target))));
  };
  return h(`form.${tag}`, { onsubmit }, parts);
}

/** Return a labelled input whose text is kept through updates and reloads, under its `name`.
 * @param {Context} context @param {string} label @param {Props} props */
export function field(context, label, { initial, ...props }) {
  const kept = savedField(context, props.name, initial);
  return h(
    "label.text",
    { key: label },
    label,
    h("input", { autocomplete: "off", ...props, ...kept }),
  );
}

/**
 * Send a form's command, and return whether it was accepted. If so, its kept fields are dropped.
 * @param {Context} context @param {string} name of the form @param {Command} command
 * @param {string[]} [kept] the names of its fields
 */
export async function sendForm({ actions }, name, command, kept = []) {
  const isAccepted = await actions.send(command, name);
  for (const each of isAccepted ? kept : []) actions.setTyped(each, undefined);
  return isAccepted;
}

/** Return the note that says why a form's command was refused, if it was.
 * @param {Context} context @param {string} name of the form */
export function refusalOf(context, name) {
  const { error, rule } = (context.ui.notice?.form === name && context.ui.notice) || {};
  return error && faultLine(parseRefusal(error.replace(`(Rule: ${rule?.title}.)`, "")).cause);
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
  const { view, actions } = context;
  /** @type {[string, string][]} */
  const sides = view.sides.map(({ id, name }) => [id, `The chart of ${name}`]);
  const choose = (/** @type {string} */ side) => actions.setOwn({ side });
  return sides.length > 1 && select("Whose chart", shownSide(view, own(context)), sides, choose);
}

/** @param {Context} context */
export function brushes(context) {
  /** @type {[string, string][]} */
  const sizes = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);
  const choose = (/** @type {string} */ brush) => context.actions.setOwn({ brush: Number(brush) });
  return select("Brush", String(own(context).brush ?? 1), sizes, choose);
}

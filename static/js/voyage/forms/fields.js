/** The parts from which the chart's tools, the sheets and the GM's desk make their forms. */

/** @import {Child, Props} from "../../lib/dom.js" */
/** @import {Command} from "../../table/types.js" */
/** @import {Context} from "../types.js" */
import { faultLine, parseRefusal, savedField } from "../../game/forms.js";
import { select, submitHandler } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";
import { shownSide } from "../ships.js";

/** The crafts, as a menu's options. */
export const CRAFT_OPTIONS = menuOptions(["canoe", "skiff", "cog", "caravel", "carrack"]);

/** Return words as a menu's options. @param {string[]} values @returns {[string, string][]} */
export function menuOptions(values) {
  return values.map((value) => [value, capitalize(value)]);
}

/** Return words as a radio group's options. @template {string} T @param {readonly T[]} values */
export function radioOptions(values) {
  return values.map((value) => ({ value, label: capitalize(value) }));
}

/** Return a form that passes its fields to `send` when it is submitted.
 * @param {string} tag @param {(fields: Record<string, string>) => void} send @param {...Child} parts */
export function form(tag, send, ...parts) {
  const onsubmit = submitHandler((element) =>
    send(/** @type {Record<string, string>} */ (Object.fromEntries(new FormData(element)))),
  );
  return h(`form.${tag}`, { onsubmit }, parts);
}

/** Return a labelled input whose text is kept through updates and reloads, under its `name`.
 * @param {Context} context @param {string} label @param {Props} props */
export function savedInput(context, label, { initial, ...props }) {
  const saved = savedField(context, props.name, initial);
  const input = h("input", { autocomplete: "off", ...props, ...saved });
  return h("label.text", { key: label }, label, input);
}

/**
 * Send a form's command, and return whether it was accepted. If so, its saved fields are dropped.
 * @param {Context} context @param {string} name of the form @param {Command} command
 * @param {string[]} [saved] the names of its fields
 */
export async function sendForm({ actions }, name, command, saved = []) {
  const isAccepted = await actions.send(command, name);
  for (const each of isAccepted ? saved : []) actions.setTyped(each, undefined);
  return isAccepted;
}

/** Return the note that says why a form's command was refused, if it was.
 * @param {Context} context @param {string} name of the form */
export function refusalNote(context, name) {
  const { error, rule } = (context.ui.notice?.form === name && context.ui.notice) || {};
  return error && faultLine(parseRefusal(error.replace(`(Rule: ${rule?.title}.)`, "")).cause);
}

/** @type {WeakSet<Element>} */
const focused = new WeakSet();

/** Give an element the focus when it first appears. @param {HTMLElement} element */
export function focusOnce(element) {
  if (!focused.has(element)) element.focus();
  focused.add(element);
}

/** Draw the menu of whose chart the GM shows, if there is more than one side.
 * @param {Context} context */
export function sideSelect(context) {
  const { view, actions } = context;
  /** @type {[string, string][]} */
  const sides = view.sides.map(({ id, name }) => [id, `The chart of ${name}`]);
  const choose = (/** @type {string} */ side) => actions.setOwn({ side });
  return sides.length > 1 && select("Whose chart", shownSide(context), sides, choose);
}

/** Draw the menu of brush sizes. @param {Context} context */
export function brushSelect(context) {
  /** @type {[string, string][]} */
  const sizes = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);
  const choose = (/** @type {string} */ brush) => context.actions.setOwn({ brush: Number(brush) });
  return select("Brush", String(context.ui.own.brush ?? 1), sizes, choose);
}

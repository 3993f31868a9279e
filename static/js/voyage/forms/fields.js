/** The parts from which the chart's tools, the sheets and the GM's desk make their forms. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Command} from "../../table/types.js" */
/** @import {Context} from "../types.js" */
import { faultLine, parseRefusal } from "../../game/forms.js";
import { submitHandler } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";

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

/** Links from the table to the rule reference. */

/** @import {Answer, Context, Rule, View} from "../types.js" */
import { h } from "../../dom.js";
import { capital } from "../../words.js";

/** @param {View} view @param {Rule} rule @param {string} [label] */
export function cite(view, rule, label = `Rule: ${rule.title}`) {
  return h("a", { href: `/rules/${view.ruleset}/#${rule.id}`, target: "rules" }, label);
}

/** @param {View} view @param {Pick<Answer, "error" | "rule">} refusal */
export function refusalText(view, { error, rule }) {
  if (!rule) return error && fieldFirst(error);
  return [error?.replace(`(Rule: ${rule.title}.)`, ""), " ", cite(view, rule)];
}

/** Why the draft is illegal, if it is. @param {Context} context */
export function faultNote({ view, fault }) {
  return fault && h("p.refusal", { role: "alert" }, refusalText(view, fault));
}

/** The server names a field as a program would want it. @param {string} error */
function fieldFirst(error) {
  const [, fault, field] = error.match(/^(.*) - at `(?:.*\.)?(\w+)[^.]*`\.$/s) ?? [];
  const plain = (fault ?? error)
    .replaceAll("`", "")
    .replace(/^(Expected|Her|It|She|The)\b/, (word) => (field ? word.toLowerCase() : word));
  return field ? `${capital(field.replaceAll("_", " "))}: ${plain}.` : plain;
}

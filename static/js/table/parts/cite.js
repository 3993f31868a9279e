/** Links from the table to the rule reference. */

/** @import {Answer, Rule, View} from "../types.js" */
import { h } from "../../dom.js";

/** @param {View} view @param {Rule} rule @param {string} [label] */
export function cite(view, rule, label = `Rule: ${rule.title}`) {
  return h("a", { href: `/rules/${view.ruleset}/#${rule.id}`, target: "rules" }, label);
}

/** @param {View} view @param {Pick<Answer, "error" | "rule">} refusal */
export function refusalText(view, { error, rule }) {
  if (!rule) return error;
  return [error?.replace(`(Rule: ${rule.title}.)`, ""), " ", cite(view, rule)];
}

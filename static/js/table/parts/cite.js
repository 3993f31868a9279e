/** @import {Rule, View} from "../types.js" */
import { h } from "../../dom.js";

/** @param {View} _view @param {Rule} rule */
export function cite(_view, rule) {
  return h("cite", null, `Rule: ${rule.title}`);
}

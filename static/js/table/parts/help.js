/** @import {Context} from "../types.js" */
import { h } from "../../dom.js";
import { KEYS } from "../keys.js";

/** @param {Context} context */
export function help({ game, view }) {
  const keys = [...game.KEYS, ...KEYS].map(([key, use]) => [
    h("dt", null, h("kbd", null, key)),
    h("dd", null, use),
  ]);
  return [
    h(
      "ol.steps",
      null,
      game.HOW_TO_PLAY.map((step) => h("li", null, step)),
    ),
    h(
      "p",
      null,
      h(
        "a",
        { href: `/rules/${view.ruleset}/`, target: "rules" },
        "The full rules, with diagrams and tables",
      ),
    ),
    h("h3", null, "Keys"),
    h("dl.keys", null, keys),
  ];
}

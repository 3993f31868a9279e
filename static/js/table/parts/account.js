/** The chart in words. */

/** @import {Context} from "../types.js" */
import { h } from "../../dom.js";

/** It is written only while it is unfolded. @param {Context} context */
export function chartInWords(context) {
  const { game, ui, act } = context;
  const ontoggle = (/** @type {any} */ event) => act.ui({ inWords: event.target.open });
  const lines = ui.inWords ? game.account(context) : [];
  return (
    Boolean(game.account) &&
    h(
      "details.fold",
      { key: "account", open: ui.inWords, ontoggle },
      h("summary", null, "The chart in words"),
      h(
        "ul.account",
        null,
        lines.map((line) => h("li", null, line)),
      ),
    )
  );
}

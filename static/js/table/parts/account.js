/** The chart in words. */

/** @import {Context} from "../types.js" */
import { h } from "../../dom.js";

/** It is written only while it is unfolded. @param {Context} context */
export function chartInWords(context) {
  const { game, ui, act } = context;
  const lines = ui.inWords ? game.account(context) : undefined;
  const ontoggle = (/** @type {any} */ event) => act.ui({ inWords: event.target.open });
  const after = (/** @type {HTMLElement} */ fold) => {
    if (!ui.aloud || !lines) return;
    act.ui({ aloud: false });
    act.announce(lines.join(" "));
    fold.scrollIntoView({ block: "nearest" });
  };
  return h(
    "details.fold",
    { key: "account", open: ui.inWords, ontoggle, after },
    h("summary", null, "The chart in words"),
    h(
      "ul.account",
      null,
      lines?.map((line) => h("li", null, line)),
    ),
  );
}

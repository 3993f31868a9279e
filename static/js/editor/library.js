/** The dialog of scenarios to begin from. */

/** @import {Scenario} from "../my-scenarios.js" */
/** @import {Editor} from "./editor.js" */
import { button, iconButton, select } from "../controls.js";
import { h } from "../dom.js";
import { forgetScenario, myScenarios } from "../my-scenarios.js";
import { GAMES } from "./editor.js";
import { begin, openFrom } from "./files.js";

/** @param {Editor} editor */
export function library(editor) {
  const { opening, notice } = editor.ui;
  const close = () => editor.show({ opening: false, deleting: null });
  const after = (/** @type {HTMLDialogElement} */ dialog) => {
    if (opening !== dialog.open) dialog[opening ? "showModal" : "close"]();
  };
  const title = h("h2", { id: "library-title" }, "Open a scenario");
  return h(
    "dialog.library",
    { "aria-labelledby": "library-title", onclose: close, after },
    opening &&
      h(
        "div.leaf",
        null,
        h("header", null, title, iconButton("x", "Close", close)),
        notice?.bad && h("p.refusal", { role: "alert" }, notice.text),
        shelf(
          "Make a new one",
          Object.keys(GAMES).map((ruleset) => gameLine(editor, ruleset)),
        ),
        shelf(
          "My scenarios",
          myScenarios()
            .toReversed()
            .map((each) => ownLine(editor, each)),
        ),
        shelf("Left unsaved", editor.aside ? [asideLine(editor, editor.aside)] : []),
      ),
  );
}

/** @param {string} title @param {import("../dom.js").Tag[]} lines */
function shelf(title, lines) {
  return lines.length > 0 && h("section", null, h("h3", null, title), h("ul", null, lines));
}

/** @param {string} name @param {string} note @param {...import("../dom.js").Child} controls */
function line(name, note, ...controls) {
  return h(
    "li",
    null,
    h("span", null, h("b", null, name), h("small", null, note)),
    h("div.buttons", { role: "group", "aria-label": name }, controls),
  );
}

/** @param {Editor} editor @param {string} ruleset */
function gameLine(editor, ruleset) {
  const { title, shipped } = GAMES[ruleset];
  const ids = Object.keys(shipped);
  const id = ids.find((each) => each === editor.ui.own[ruleset]) ?? ids[0];
  return line(
    title,
    "",
    button("Blank", () => openFrom(editor, "new", ruleset)),
    select("Scenario to copy", id, Object.entries(shipped), (to) => editor.own({ [ruleset]: to })),
    button("Copy", () => openFrom(editor, "copy", id)),
  );
}

/** @param {Editor} editor @param {Scenario} scenario */
function ownLine(editor, { id, title, ruleset }) {
  const isSure = editor.ui.deleting === id;
  const remove = () => {
    if (isSure) forgetScenario(id);
    if (isSure && id === editor.settled?.id) editor.settled = null;
    if (isSure && id === editor.draft.id) editor.keep(true);
    editor.show({ deleting: isSure ? null : id });
  };
  return line(
    title,
    GAMES[ruleset].title,
    button("Edit", () => openFrom(editor, "edit", id)),
    button("Copy", () => openFrom(editor, "copy", id)),
    button(isSure ? "Delete for good" : "Delete", remove, { class: { sure: isSure } }),
  );
}

/** @param {Editor} editor @param {Scenario} draft */
function asideLine(editor, draft) {
  const resume = () => editor.attempt(() => begin(editor, draft, true));
  return line(draft.title, GAMES[draft.ruleset].title, button("Go on with it", resume));
}

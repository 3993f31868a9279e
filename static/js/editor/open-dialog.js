/** The dialog of scenarios to begin from. */

/** @import {Child, Tag} from "../lib/dom.js" */
/** @import {DraftEntry} from "../lib/unsaved-drafts.js" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {StoredDraft} from "./drafts.js" */
/** @import {Editor} from "./editor.js" */
import { button, iconButton, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { deleteScenario, myScenarios } from "../scenarios/my-scenarios.js";
import { drafts } from "./drafts.js";
import { openFrom, openScenario, titleOf } from "./files.js";
import { GAMES } from "./games.js";
import { resumeTyping } from "./typing.js";

/** Return the dialog that lists blank, shipped, saved and unsaved scenarios.
 * @param {Editor} editor */
export function openDialog(editor) {
  const { opening, notice } = editor.ui;
  const close = () => editor.setUi({ opening: false, deleting: null });
  const after = (/** @type {HTMLDialogElement} */ dialog) => {
    if (opening !== dialog.open) dialog[opening ? "showModal" : "close"]();
  };
  const props = { "aria-labelledby": "library-title", onclose: close, after };
  if (!opening) return h("dialog.library", props);

  const title = h("h2", { id: "library-title" }, "Open a scenario");
  const games = Object.keys(GAMES).map((ruleset) => gameRow(editor, ruleset));
  const saved = myScenarios().map((each) => savedRow(editor, each));
  const unsaved = drafts.others().map((each) => unsavedRow(editor, each));
  const contents = [
    h("header", null, title, iconButton("x", "Close", close)),
    notice?.bad && h("p.refusal", { role: "alert" }, notice.text),
    listSection("Make a new one", games),
    listSection("My scenarios", saved.toReversed()),
    listSection("Left unsaved", unsaved),
  ];
  return h("dialog.library", props, h("div.dialog-body", null, contents));
}

/** @param {string} title @param {Tag[]} lines */
function listSection(title, lines) {
  return (
    lines.length > 0 && h("section", { key: title }, h("h3", null, title), h("ul", null, lines))
  );
}

/** @param {string} key @param {string} name @param {string} note
 * @param {...Child} controls */
function listRow(key, name, note, ...controls) {
  return h(
    "li",
    { key },
    h("span", null, h("b", null, name), h("small", null, note)),
    h("div.buttons", { role: "group", "aria-label": name }, controls),
  );
}

/** @param {Editor} editor @param {string} ruleset */
function gameRow(editor, ruleset) {
  const { title, shipped } = GAMES[ruleset];
  const ids = Object.keys(shipped);
  const id = ids.find((each) => each === editor.ui.own[ruleset]) ?? ids[0];
  return listRow(
    ruleset,
    title,
    "",
    button("Blank", () => openFrom(editor, "new", ruleset)),
    select("Scenario to copy", id, Object.entries(shipped), (to) =>
      editor.setOwn({ [ruleset]: to }),
    ),
    button("Copy", () => openFrom(editor, "copy", id)),
  );
}

/** Return a button that acts on its second press.
 * @param {Editor} editor @param {string} id @param {string} label @param {() => void} destroy */
function deleteButton(editor, id, label, destroy) {
  const isSure = editor.ui.deleting === id;
  const press = () => {
    if (isSure) destroy();
    editor.setUi({ deleting: isSure ? null : id });
  };
  return button(isSure ? `${label} for good` : label, press, { class: { confirming: isSure } });
}

/** @param {Editor} editor @param {Scenario} scenario */
function savedRow(editor, { id, title, ruleset }) {
  const remove = () => {
    deleteScenario(id);
    for (const { draft, origin } of [editor, ...editor.past, ...editor.future]) {
      if (draft.id === id) origin.savedDraft = null;
    }
    if (id === editor.draft.id) editor.persist();
  };
  return listRow(
    id,
    title,
    GAMES[ruleset].title,
    button("Edit", () => openFrom(editor, "edit", id)),
    button("Copy", () => openFrom(editor, "copy", id)),
    deleteButton(editor, id, "Delete", remove),
  );
}

/** @param {Editor} editor @param {DraftEntry<StoredDraft>} entry */
function unsavedRow(editor, { id, draft: stored, at }) {
  const { scenario } = stored;
  const resume = async () => {
    await editor.runWithNotice(() => openScenario(editor, scenario, stored));
    await resumeTyping(editor);
  };
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return listRow(
    id,
    titleOf(scenario),
    `${GAMES[scenario.ruleset].title} · ${when}`,
    button("Go on with it", resume),
    deleteButton(editor, id, "Throw away", () => drafts.discard(id)),
  );
}

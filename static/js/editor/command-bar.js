/** The editor's bar of commands, and the status bar under it. */

/** @import {Editor} from "./editor.js" */
import { button, icon, iconButton, LOGO } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { fileButton } from "../lib/io.js";
import { describeFault, pieceAtFault } from "./faults.js";
import { downloadDraft, playDraft, saveDraft, titleOf, uploadDraft } from "./files.js";
import { GAMES } from "./games.js";
import { fieldAtFault } from "./side-panel.js";
import { goToPiece } from "./tools/pieces.js";
import { reveal } from "./typing.js";

/** Return the bar with the draft's title, Undo and Redo, and the buttons for files.
 * @param {Editor} editor */
export function commandBar(editor) {
  const { draft, past, future } = editor;
  return h(
    "header.commands",
    null,
    h("a.brand", { href: "/", "aria-label": "Seaboard’s home page" }, LOGO),
    h(
      "div.titles",
      null,
      h("h1", null, titleOf(draft)),
      h("p", null, `Scenario editor · ${GAMES[draft.ruleset].title}`),
    ),
    h(
      "div.buttons.history",
      null,
      iconButton("undo-2", "Undo", () => editor.undo(), { disabled: !past.length }),
      iconButton("undo-2", "Redo", () => editor.redo(), {
        key: "redo",
        class: { mirrored: true },
        disabled: !future.length,
      }),
    ),
    h(
      "div.buttons.file-buttons",
      null,
      button("Open", () => editor.setUi({ opening: true, notice: null })),
      fileButton("Upload", (file) => uploadDraft(editor, file)),
      button("Download", () => downloadDraft(editor)),
      button("Save", () => saveDraft(editor)),
      button([icon("play"), "Try it"], () => playDraft(editor), { class: { main: true } }),
    ),
  );
}

/** Return the bar that says what has just happened, and whether the draft can be played.
 * @param {Editor} editor */
export function statusBar(editor) {
  const { fault, unsaved } = editor;
  const { notice } = editor.ui;
  const isBad = Boolean(notice?.bad || fault);
  const explained =
    fault && (!notice?.bad || notice.text.includes(fault)) ? explainFault(editor) : null;

  let text = notice?.text ?? `Ready to play.${unsaved ? " Not yet saved." : ""}`;
  if (fault && explained) {
    text = notice?.bad
      ? notice.text.replace(fault, () => explained.words)
      : [notice?.text, explained.words].filter(Boolean).join(" ");
  }
  return h(
    "div.verdict",
    { class: { bad: isBad } },
    isBad ? icon("triangle-alert") : icon("check"),
    h("p", { role: "status" }, text),
    explained?.show && button("Show me", explained.show),
  );
}

/** Return the draft's fault with its whereabouts, and a function that goes there if one can.
 * @param {Editor} editor */
function explainFault(editor) {
  const { cause, path } = describeFault(editor);
  const piece = pieceAtFault(editor);
  const field = path.length && !editor.ui.inputError ? fieldAtFault(editor, piece) : undefined;
  const isUnnamed = (/** @type {string | undefined} */ name) =>
    name && !cause.toLowerCase().includes(name.toLowerCase());
  const place = path.length ? [piece?.name, field?.title].filter(isUnnamed) : [];

  const show = async () => {
    if (piece) goToPiece(editor, piece);
    if (!field) return;
    await editor.setUiAndDraw({ tab: field.tab, raised: editor.ui.raised || !piece });
    const note = document.querySelector(".form-pages .field-fault");
    const control = note?.parentElement?.querySelector("input, select, textarea");
    if (control instanceof HTMLElement) reveal(control);
  };
  const words = place.length ? `${place.join(", ")}: ${cause}` : cause;
  return { words, show: piece || field ? show : null };
}

/** The bar of commands, and the server's verdict under it. */

/** @import {Editor} from "./editor.js" */
import { button, icon, iconButton } from "../controls.js";
import { fileButton } from "../documents.js";
import { h } from "../dom.js";
import { GAMES } from "./editor.js";
import { culprit, withNames } from "./faults.js";
import { downloadDraft, save, tryOut, upload } from "./files.js";
import { goTo } from "./pieces.js";

/** @param {Editor} editor */
export function commandBar(editor) {
  const { draft, past, future } = editor;
  return h(
    "header.commands",
    null,
    h(
      "a.brand",
      { href: "/", "aria-label": "Seaboard’s home page" },
      h("img", { src: "/static/img/icon.svg", alt: "" }),
    ),
    h(
      "div.titles",
      null,
      h("h1", null, draft.title || "Untitled"),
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
      "div.buttons.filing",
      null,
      button("Open", () => editor.show({ opening: true, notice: null })),
      fileButton("Upload", (file) => upload(editor, file)),
      button("Download", () => downloadDraft(editor)),
      button("Save", () => save(editor)),
      button([icon("play"), "Try it"], () => tryOut(editor), { class: { main: true } }),
    ),
  );
}

/** @param {Editor} editor */
export function verdict(editor) {
  const { fault, unsaved, ui } = editor;
  const isBad = ui.notice ? ui.notice.bad : fault;
  const text = ui.notice?.text ?? fault ?? `Ready to play.${unsaved ? " Not yet saved." : ""}`;
  const piece = fault && text.includes(fault) && culprit(editor);
  return h(
    "div.verdict",
    { class: { bad: isBad } },
    isBad ? icon("triangle-alert") : icon("check"),
    h("p", { role: "status" }, isBad ? withNames(text, editor.draft) : text),
    piece && button("Show me", () => goTo(editor, piece)),
  );
}

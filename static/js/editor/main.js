/** The scenario editor's page. */

import { queryOne, render } from "../lib/dom.js";
import { commandBar, statusBar } from "./command-bar.js";
import { resumeDraft } from "./drafts.js";
import { Editor, loadScripts } from "./editor.js";
import { blankScenario, openFrom, SOURCES } from "./files.js";
import { GAMES } from "./games.js";
import { onKey } from "./keys.js";
import { openDialog } from "./open-dialog.js";
import { sidePanel } from "./side-panel.js";
import { restorePicture } from "./tools/trace.js";
import { resumeTyping, watchTyping } from "./typing.js";
import { workspace } from "./workspace.js";

const root = queryOne("#editor");
const resumed = resumeDraft();
const first = resumed ?? {
  draft: { scenario: blankScenario(Object.keys(GAMES)[0]) },
  unsaved: false,
};
await loadScripts(first.draft.scenario.ruleset);

let [isReady, isPending] = [false, false];
const editor = new Editor(first.draft, first.unsaved, redraw);

/** Draw the page, once for a burst of changes. */
function redraw() {
  if (isPending || !isReady) return;
  isPending = true;
  queueMicrotask(() => {
    isPending = false;
    root.className = `game-${editor.draft.ruleset}`;
    root.setAttribute("aria-busy", String(editor.checking));
    render(root, [
      commandBar(editor),
      statusBar(editor),
      workspace(editor),
      sidePanel(editor),
      openDialog(editor),
    ]);
    if (editor.camera.gliding) requestAnimationFrame(redraw);
  });
}

/** Open what the URL's query asks for, and drop the query so that a reload resumes the draft. */
async function followLink() {
  const query = new URLSearchParams(location.search);
  const source = Object.keys(SOURCES).find((name) => query.has(name));
  history.replaceState(null, "", location.pathname);
  if (!source) return editor.setUi({ opening: !resumed });

  const id = query.get(source) ?? "";
  const isAlreadyOpen = source === "edit" && id === first.draft.scenario.id && first.unsaved;
  if (!isAlreadyOpen) await openFrom(editor, source, id);
  if (!first.unsaved) editor.past = [];
}

await followLink();
isReady = true;
editor.validate();
redraw();
restorePicture(editor);
watchTyping(editor, root);
resumeTyping(editor);
addEventListener("storage", () => editor.ui.opening && redraw());
addEventListener("keydown", (event) => onKey(editor, event));

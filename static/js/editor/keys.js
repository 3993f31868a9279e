/** The editor's keyboard. */

/** @import {Editor} from "./editor.js" */
import { zoomKeys } from "../chart/surface.js";
import { keyOf } from "../lib/keyboard.js";
import { saveDraft } from "./files.js";
import { chooseNext, removeChosen, turnChosen } from "./tools/pieces.js";
import { selectTool, toolsOf } from "./workspace.js";

/** The editor's keys and what they do, for its list of them. @type {[string, string][]} */
export const KEYS = [
  ["1–7", "Take up a tool"],
  ["Arrows", "Move the chart. With Shift, by a small step"],
  ["Space", "Tap the chart’s middle, or begin a drag there and end it"],
  ["N", "Choose the next piece. With Shift, the one before"],
  ["R", "Turn it to starboard. With Shift, to port"],
  ["Delete", "Remove it"],
  ["Esc", "Put down the tool and the piece"],
  ["+ − F", "Zoom in, zoom out, and fit"],
  ["Ctrl Z", "Undo. With Shift, redo"],
  ["Ctrl S", "Save to my scenarios"],
];

const TYPED_IN = "textarea, select, input:not([type=radio], [type=checkbox], [type=file])";

/** Run the shortcut for a key, unless the key belongs to a field or a dialog.
 * @param {Editor} editor @param {KeyboardEvent} event */
export function onKey(editor, event) {
  const target = /** @type {HTMLElement} */ (event.target);
  if (event.altKey || target.closest("dialog")) return;

  const key = keyOf(event);
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && key === "s") target.blur();
  else if (target.matches(isCommand ? `:is(${TYPED_IN}):not(select)` : TYPED_IN)) return;

  const action = (isCommand ? commands : plainKeys)(editor, event.shiftKey)[key];
  if (!action) return;
  event.preventDefault();
  action();
}

/** @param {Editor} editor @param {boolean} shifted @returns {Record<string, () => void>} */
function commands(editor, shifted) {
  return {
    z: () => (shifted ? editor.redo() : editor.undo()),
    y: () => editor.redo(),
    s: () => saveDraft(editor),
  };
}

/** @param {Editor} editor @param {boolean} shifted @returns {Record<string, () => void>} */
function plainKeys(editor, shifted) {
  const tools = Object.keys(toolsOf(editor)).map((id, at) => [
    at + 1,
    () => selectTool(editor, id),
  ]);
  return {
    ...Object.fromEntries(tools),
    ...zoomKeys(editor.camera, () => editor.refit()),
    n: () => chooseNext(editor, shifted ? -1 : 1),
    r: () => turnChosen(editor, shifted ? -1 : 1),
    delete: () => removeChosen(editor),
    backspace: () => removeChosen(editor),
    escape() {
      selectTool(editor, "choose");
      editor.choose(undefined);
    },
  };
}

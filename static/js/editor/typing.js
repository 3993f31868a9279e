/**
 * Keeps what is being typed in a field across a reload.
 *
 * A field changes the draft only when it is left, so that half of a number does no harm and Undo
 * takes back the whole entry. Until then its text is kept beside the draft.
 */

/** @import {Editor} from "./editor.js" */

/**
 * @typedef {object} Typing The text in a field that has not been left.
 * @property {string} tab
 * @property {string | null} chosen The key of the piece whose form the field is in.
 * @property {string} label
 * @property {number} place The field's index among those that have that label.
 * @property {string} text
 */

/** @typedef {HTMLInputElement | HTMLTextAreaElement} TextField */

const TEXT_FIELDS =
  ".form-pages :is(textarea, input:not([type=radio], [type=checkbox], [type=file]))";

/** @param {string} label */
function fieldsLabelled(label) {
  const fields = /** @type {TextField[]} */ ([...document.querySelectorAll(TEXT_FIELDS)]);
  return fields.filter((field) => field.getAttribute("aria-label") === label);
}

/** @param {TextField} field */
function commit(field) {
  field.dispatchEvent(new Event("change"));
}

/** Record each keystroke in the forms under `root` with the editor.
 * @param {Editor} editor @param {HTMLElement} root */
export function watchTyping(editor, root) {
  /** @param {string} type @param {(field: TextField) => void} handle */
  const listen = (type, handle) => {
    const onEvent = (/** @type {Event} */ event) => {
      const field = /** @type {TextField} */ (event.target);
      if (field.matches(TEXT_FIELDS)) handle(field);
    };
    root.addEventListener(type, onEvent, { capture: true });
  };
  listen("input", (field) => {
    const { tab, chosen } = editor.ui;
    const label = field.getAttribute("aria-label") ?? "";
    const place = fieldsLabelled(label).indexOf(field);
    editor.setTyping({ tab, chosen, label, place, text: field.value });
  });
  listen("change", () => editor.setTyping(null));
  // A browser reports no change for text that was put back by `resumeTyping`.
  listen("focusout", (field) => editor.typing && commit(field));
}

/** Open the fold that a field is in, and give it the focus. @param {HTMLElement} field */
export function reveal(field) {
  const fold = field.closest("details");
  if (fold) fold.open = true;
  field.focus();
}

/** Put the kept text back in its field, with the cursor after it. @param {Editor} editor */
export async function resumeTyping(editor) {
  const { typing } = editor;
  if (!typing) return;
  await editor.setUiAndDraw({ tab: typing.tab, chosen: typing.chosen, raised: true });

  const field = fieldsLabelled(typing.label)[typing.place];
  if (!field) return editor.setTyping(null);
  reveal(field);
  field.value = typing.text;
  // A phone may refuse the focus, and then the field would never be left.
  if (document.activeElement !== field) commit(field);
}

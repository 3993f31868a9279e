/** The page's one modal dialog. */

/** @import {Child, EventOn} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { refusalText } from "../../game/forms.js";
import { lazyImport, NOT_FETCHED } from "../../game/lazy-import.js";
import { myPrompt } from "../../game/seats.js";
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { errorBoundary } from "../../lib/errors.js";

const MISSING = { title: "Not to hand", body: h("p", null, NOT_FETCHED) };
const OFFLINE = { title: "Reconnecting", body: h("p", null, "This opens once the link is back.") };

let isPressOutside = false;

const contentsModule = lazyImport(() =>
  import("./dialog-contents.js").catch(() => ({ dialogContents: () => MISSING })),
);

/** Return a dialog's title and body, or nothing while its script is on the way.
 * @param {Context} context @param {NonNullable<Context["ui"]["dialog"]>} name */
function loadContents(context, name) {
  /** @type {{title: string, body: Child} | undefined} */
  let contents;
  const failure = errorBoundary("This dialog", () => {
    contents = contentsModule(context)?.dialogContents(context, name);
    return null;
  });
  if (failure) return { title: "Something went wrong", body: failure };
  return contents ?? (context.ui.connection === "lost" && OFFLINE);
}

/** Return the dialog element. It repeats the prompt, since a screen reader ignores the page behind
 * it.
 * @param {Context} context @param {string} prompt */
export function dialog(context, prompt) {
  const { ui, actions } = context;
  const contents = ui.dialog && loadContents(context, ui.dialog);
  const close = () => actions.setUi({ dialog: null, notice: null, confirming: null });
  const props = {
    tabindex: -1,
    "aria-labelledby": "dialog-title",
    // `close` comes later than Esc, and a redraw in between would open it again.
    oncancel: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
    onclose: (/** @type {EventOn<HTMLDialogElement>} */ event) => event.target.open || close(),
    onpointerdown(/** @type {Event} */ event) {
      isPressOutside = event.target === event.currentTarget;
    },
    // The second half of the double click that opened it also lands outside, and so does the end
    // of a drag that selects text.
    onclick: (/** @type {MouseEvent} */ event) => isPressOutside && event.detail === 1 && close(),
    after(/** @type {HTMLDialogElement} */ element) {
      if (contents && !element.open) element.showModal();
      if (!contents && element.open) element.close();
    },
  };

  if (!contents) return h("dialog", props);

  const title = h("h2", { id: "dialog-title" }, contents.title);
  const parts = [
    h("header", null, title, iconButton("x", "Close", close)),
    ui.notice && h("p.refusal", { role: "alert" }, refusalText(context.view, ui.notice)),
    contents.body,
    h("p.sr-only", { "aria-live": "polite" }, myPrompt(context) && prompt),
  ];
  return h("dialog", props, h("div.dialog-body", { key: ui.dialog }, parts));
}

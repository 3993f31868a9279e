/** Keys that work anywhere on the table page, outside fields and dialogs. */

/** @import {Context} from "./types.js" */
import { canAskAdvice } from "../game/seats.js";
import { focusOn } from "../lib/focus.js";
import { hasModifier, keyOf } from "../lib/keyboard.js";
import { chartKeys } from "./panels/chart.js";

const FIELDS = "select, textarea, input:not([type=radio], [type=checkbox])";

/** Run the shortcut for a key, or else pass the key to the game.
 * @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const { actions, game, ui } = context;
  const target = /** @type {HTMLElement} */ (event.target);
  const key = keyOf(event);
  if (ui.dialog || !key) return;
  if (hasModifier(event)) return sealFromAnywhere(context, event);
  if (key.length === 1 && !ui.shortcuts) return typeAsLatin(event, key);

  const inField = target.matches(FIELDS);
  if (key === "escape") {
    actions.setUi({ playback: null, missed: null, isPinging: false, stroke: null, notice: null });
    actions.setUi({ sealQuestion: null });
    if (inField) focusOn(target.closest(".orders") ? ".orders" : ".prompt");
  }
  const takes = target.dataset.takes;
  const isNotTaken = takes && key.length === 1 && !takes.includes(key);
  if (inField && !isNotTaken) return typeAsLatin(event, key);
  if (isNotTaken) event.preventDefault();

  const keys = shortcuts(context);
  if (!target.matches("button, a, summary, .log") && !event.repeat)
    keys.enter = () => onEnter(context);

  const action = keys[key];
  if (action) {
    event.preventDefault();
    action();
  } else {
    game.onKey(context, event);
    // The game may move the focus to a field, for the key to land in.
    queueMicrotask(() => typeAsLatin(event, key));
  }
}

/** Type the letter or digit that a key stands for, where the layout would type another character.
 * It applies in a field whose `data-takes` lists that letter or digit.
 * @param {KeyboardEvent} event @param {string} key */
function typeAsLatin(event, key) {
  const field = document.activeElement;
  if (!(field instanceof HTMLInputElement) || key === event.key.toLowerCase()) return;
  if (!field.dataset.takes?.includes(key)) return;

  event.preventDefault();
  field.setRangeText(key, field.selectionStart ?? 0, field.selectionEnd ?? 0, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Press Next on the guide's note if one is showing, or else seal the orders.
 * @param {Context} context */
function onEnter({ actions }) {
  const next = document.querySelector(".guide .read-on");
  if (next instanceof HTMLElement) next.click();
  else actions.seal();
}

/** Seal on Ctrl-Enter or Cmd-Enter, since Enter alone would press the focused button.
 * @param {Context} context @param {KeyboardEvent} event */
function sealFromAnywhere({ actions }, event) {
  if (keyOf(event) !== "enter" || event.altKey || event.target instanceof HTMLAnchorElement) return;
  event.preventDefault();
  if (!event.repeat) actions.seal();
}

/** Return the handlers of the table's own keys, which the help dialog lists.
 * @param {Context} context @returns {Record<string, () => void>} */
function shortcuts(context) {
  const { actions } = context;
  return {
    ...chartKeys(context),
    u: actions.undo,
    "!": () => canAskAdvice(context) && actions.requestAdvice(),
    o: () => focusOrders(context),
    w: () => actions.setUi({ isDescriptionOpen: true, shouldReadDescription: true }),
    c: () => {
      actions.setUi({ tab: "log" });
      focusOn("#chat");
    },
    "?": () => actions.setUi({ dialog: "help" }),
  };
}

/** Move the focus to the orders or, with none to give, to the ships' sheets.
 * @param {Context} context */
export function focusOrders({ actions }) {
  actions.setUi({ tab: "orders" });
  focusOn(".panel-content > section");
}

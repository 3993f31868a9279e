/** Keys that work anywhere on the table page, outside fields and dialogs. */

/** @import {Context} from "./types.js" */
import { chartKeys } from "../chart/chart.js";
import { hasAdvice } from "./people.js";

/** @type {[string, string][]} */
export const KEYS = [
  ["Enter", "Seal your orders"],
  ["U", "Undo"],
  ["!", "Ask for advice"],
  ["+ − F", "Zoom in, zoom out, fit the action"],
  ["Arrows", "Move the chart, while it has the focus. With Shift, by one step of its grid"],
  ["P", "Ping the middle of the chart. Or Alt-click, or press and hold"],
  ["V", "Replay the last move"],
  ["Esc", "Skip the animation, or leave a field"],
  ["C", "Chat. /roll 2d6+1 rolls dice"],
  ["?", "This help"],
];

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const { act, game, ui } = context;
  const target = /** @type {HTMLElement} */ (event.target);
  if (ui.dialog || event.ctrlKey || event.metaKey || event.altKey) return;

  const inField = target.matches("select, textarea, input:not([type=radio], [type=checkbox])");
  if (event.key === "Escape") {
    act.ui({ playback: null, missed: null, pointing: false, stroke: null, notice: null });
    if (inField) target.blur();
  }
  const takes = target.dataset.takes;
  const passedOver = takes && event.key.length === 1 && !takes.includes(event.key.toLowerCase());
  if (inField && !passedOver) return;
  if (passedOver) event.preventDefault();

  /** @type {Record<string, () => void>} */
  const keys = {
    ...chartKeys(context),
    u: act.undo,
    "!": () => hasAdvice(context) && act.advise(),
    c: () => focusChat(context),
    "?": () => act.ui({ dialog: "help" }),
  };
  if (!target.matches("button, a, summary") && !event.repeat) keys.enter = act.seal;

  const action = keys[event.key.toLowerCase()];
  if (action) {
    event.preventDefault();
    action();
  } else {
    game.onKey(context, event);
  }
}

/** @param {Context} context */
function focusChat({ act }) {
  act.ui({ tab: "log" });
  queueMicrotask(() => document.getElementById("chat")?.focus());
}

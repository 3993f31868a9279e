/** How to play, and every key. */

/** @import {Context} from "../types.js" */
import { checkbox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

const KEYS = [
  ["Enter", "Seal your orders. With Ctrl, even from a button or a list"],
  ["U", "Undo"],
  ["!", "Ask for advice"],
  ["O", "Go to your orders"],
  ["W", "The chart in words, which a screen reader reads out"],
  ["+ − F", "Zoom in, zoom out, fit the action"],
  ["Arrows", "Move the chart, while it has the focus. With Shift, by one step of its grid"],
  ["P", "Ping the middle of the chart. Or Alt-click, or press and hold"],
  ["V", "Replay the last move"],
  ["Esc", "Skip the animation, put a refusal or a question away, or leave a field"],
  ["C", "Chat. /roll 2d6+1 rolls dice"],
  ["?", "This help"],
];
const GM_KEYS = [["Space", "While you overrule, and the chart has the focus: tap its middle"]];

/** Return the game's steps of play, a link to its rules, and every key. @param {Context} context */
export function helpDialog(context) {
  const { game, view, you } = context;
  const keys = [...game.KEYS, ...KEYS, ...(you.role === "gm" ? GM_KEYS : [])].map(([key, use]) => [
    h(
      "dt",
      null,
      key.split(" ").map((each) => h("kbd", null, each)),
    ),
    h("dd", null, use),
  ]);
  const reference = { href: `/rules/${view.ruleset}/`, target: "rules" };
  return [
    h("ol.steps", null, game.HOW_TO_PLAY.map(howToStep)),
    h(
      "p",
      null,
      "Drag to move the chart, and pinch or scroll to zoom. Press and hold to ping a place.",
    ),
    h("p", null, h("a.button", reference, "The full rules, with diagrams and tables")),
    h("h3", null, "Keys"),
    h("dl.keys", null, keys),
    shortcutSwitch(context),
  ];
}

/** Return a step of play, with any leading word in bold, as in `Plot. Tap a dot.`
 * @param {string} text */
function howToStep(text) {
  const [, lead = "", rest] = text.match(/^([^.]{1,12}\. )?(.*)$/s) ?? [];
  return h("li", null, h("b", null, lead), rest);
}

/** Return the checkbox that turns single-key shortcuts on and off. @param {Context} context */
export function shortcutSwitch({ ui, actions }) {
  return checkbox({
    label: "Single-key shortcuts",
    hint: "Turn them off if you dictate, or press keys by accident.",
    checked: ui.shortcuts,
    set: actions.setShortcuts,
  });
}

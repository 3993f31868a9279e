/** The regatta, as the table page needs it. */

/** @import {Context} from "./types.js" */
import { h } from "../lib/dom.js";
import { pluralize } from "../lib/text.js";

export { bounds, layers, UNIT } from "./chart/layers.js";
export { freshDraft, orders } from "./forms/orders.js";

export const HOW_TO_PLAY = [
  "Seal an order each turn. Pressing doubles your die, and costs a spar.",
];

/** Return the weather, which never changes. */
export function weather() {
  return { toward: 90, force: 0.5, rain: false, text: "A fair wind from the west" };
}

/** Return a sentence about each boat. @param {Context} context */
export function describeChart({ view }) {
  return view.sides.map(({ id }) => {
    const { name, run, spars } = view.game.boats[id];
    const secret = spars === undefined ? "" : `, with ${pluralize(spars, "spar")} to spare`;
    return `${name} has sailed ${run} of ${view.game.course} cables${secret}.`;
  });
}

/** Draw the boats' sheets, which say what the chart in words does. @param {Context} context */
export function sheet(context) {
  return describeChart(context).map((line) => h("p.standing", null, line));
}

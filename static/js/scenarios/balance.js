/** How a shipped scenario comes out when the computer plays every side. */

/** @import {SideView} from "#types/table" */
import { flag, sideClass } from "../chart/flags.js";
import { h } from "../lib/dom.js";
import { percent, pluralize } from "../lib/text.js";

/**
 * @typedef {{share: number, low: number, high: number}} Rate
 * @typedef {{lower_quartile: number, upper_quartile: number}} Length
 * @typedef {{games: number, win_rates: Record<string, Rate>, draw_rate: Rate, length: Length}}
 *   Tally
 * @typedef {{tally: Tally, turn_word: string}} Measure
 * @typedef {{name: string, rate: Rate, side?: number}} Segment
 */

/** Return the figure that shows how often each side won.
 * @param {SideView[]} sides @param {Measure} measure */
export function balanceFigure(sides, { tally, turn_word }) {
  const isAlone = sides.length === 1;
  const parts = segmentsOf(sides, tally, isAlone);
  const who = isAlone ? "A skilled computer crew" : "Computer against computer, all skilled";
  const notes = [
    `${who}: ${pluralize(tally.games, "game")}, with a margin of error of up to ${marginOfError(parts)} points.`,
    `A game usually lasts ${usualLength(tally.length, turn_word)}.`,
  ];
  return h(
    "figure.balance",
    null,
    h("figcaption.legend", null, isAlone ? "Measured difficulty" : "Measured balance"),
    h("div.shares", { "aria-hidden": true }, parts.map(shareBar)),
    h("ul", null, parts.map(legendItem)),
    h("p", null, notes.join(" ")),
  );
}

/** Return the share of each outcome, in order. Between two sides, the draws lie in the middle.
 * @param {SideView[]} sides @param {Tally} tally @param {boolean} isAlone @returns {Segment[]} */
function segmentsOf(sides, { win_rates, draw_rate }, isAlone) {
  if (isAlone) {
    return [
      { name: "Succeeded", rate: win_rates[sides[0].id], side: 0 },
      { name: "Failed", rate: draw_rate },
    ];
  }
  /** @type {Segment[]} */
  const wins = sides.map(({ id, name }, side) => ({ name, rate: win_rates[id], side }));
  const drawn = { name: "Drawn", rate: draw_rate };
  return draw_rate.share ? wins.toSpliced(sides.length === 2 ? 1 : sides.length, 0, drawn) : wins;
}

/** @param {Segment} part */
function shareBar({ rate, side }) {
  const colour = side === undefined ? { nobody: true } : sideClass(side);
  return rate.share > 0 && h("span", { class: colour, style: { "--share": rate.share } });
}

/** @param {Segment} part */
function legendItem({ name, rate, side }) {
  const share = h("b", null, percent(rate.share));
  return h("li", null, side !== undefined && flag(side), `${name} `, share);
}

/** Return the furthest that any interval reaches from its share, in percentage points.
 * @param {Segment[]} parts */
function marginOfError(parts) {
  const reaches = parts.flatMap(({ rate }) => [rate.high - rate.share, rate.share - rate.low]);
  return Math.ceil(100 * Math.max(...reaches));
}

/** Return in words how long the middle half of the games lasted.
 * @param {Length} length @param {string} word */
function usualLength({ lower_quartile: least, upper_quartile: most }, word) {
  return least === most ? pluralize(most, word) : `${least} to ${pluralize(most, word)}`;
}

/** How a shipped scenario comes out when the computer plays every side. */

/** @import {Side} from "./table/types.js" */
import { flag, sideClass } from "./chart/flags.js";
import { h } from "./dom.js";
import { counted, percent } from "./words.js";

/**
 * @typedef {{share: number, low: number, high: number}} Rate
 * @typedef {{lower_quartile: number, upper_quartile: number}} Length
 * @typedef {{games: number, win_rates: Record<string, Rate>, draw_rate: Rate, length: Length}} Tally
 * @typedef {{tally: Tally, turn_word: string}} Measure
 * @typedef {{name: string, rate: Rate, side?: number}} Part
 */

/** @param {Side[]} sides @param {Measure} measure */
export function balanceFigure(sides, { tally, turn_word }) {
  const isAlone = sides.length === 1;
  const parts = partsOf(sides, tally, isAlone);
  const who = isAlone ? "A skilled computer crew" : "Computer against computer, all skilled";
  const notes = [
    `${who}: ${counted(tally.games, "game")}, with a margin of error of up to ${margin(parts)} points.`,
    `A game usually lasts ${usualLength(tally.length, turn_word)}.`,
  ];
  return h(
    "figure.balance",
    null,
    h("figcaption.legend", null, isAlone ? "Measured difficulty" : "Measured balance"),
    h("div.shares", { "aria-hidden": true }, parts.map(stretch)),
    h("ul", null, parts.map(label)),
    h("p", null, notes.join(" ")),
  );
}

/** Between two sides, the draws lie in the middle.
 * @param {Side[]} sides @param {Tally} tally @param {boolean} isAlone @returns {Part[]} */
function partsOf(sides, { win_rates, draw_rate }, isAlone) {
  if (isAlone) {
    return [
      { name: "Succeeded", rate: win_rates[sides[0].id], side: 0 },
      { name: "Failed", rate: draw_rate },
    ];
  }
  /** @type {Part[]} */
  const wins = sides.map(({ id, name }, side) => ({ name, rate: win_rates[id], side }));
  const drawn = { name: "Drawn", rate: draw_rate };
  return draw_rate.share ? wins.toSpliced(sides.length === 2 ? 1 : sides.length, 0, drawn) : wins;
}

/** @param {Part} part */
function stretch({ rate, side }) {
  const colour = side === undefined ? { nobody: true } : sideClass(side);
  return rate.share > 0 && h("span", { class: colour, style: { "--share": rate.share } });
}

/** @param {Part} part */
function label({ name, rate, side }) {
  return h(
    "li",
    null,
    side !== undefined && flag(side),
    `${name} `,
    h("b", null, percent(rate.share)),
  );
}

/** The furthest that any interval reaches from its share. @param {Part[]} parts */
function margin(parts) {
  const reaches = parts.flatMap(({ rate }) => [rate.high - rate.share, rate.share - rate.low]);
  return Math.ceil(100 * Math.max(...reaches));
}

/** That of the middle half of the games. @param {Length} length @param {string} word */
function usualLength({ lower_quartile: least, upper_quartile: most }, word) {
  return least === most ? counted(most, word) : `${least} to ${counted(most, word)}`;
}

/** Damage over time: a small plot for each ship. */

/** @import {View} from "../table/types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { percent } from "../words.js";

/** @typedef {Record<string, Record<string, {name: string, side: string, share: number, fate: string}>>} Conditions by turn, and ship */

const [WIDTH, HEIGHT] = [150, 44];
/** Room after the last turn, so that what it cost her shows. */
const TAIL = 12;

/** @param {View} view @param {Conditions} conditions @param {string} turnWord */
export function damagePlots(view, conditions, turnWord) {
  const turns = Object.keys(conditions).map(Number);
  const last = Math.max(1, ...turns);
  const ids = new Set(Object.values(conditions).flatMap(Object.keys));

  const plots = [...ids].map((id) => {
    const readings = turns.flatMap((turn) =>
      conditions[turn][id] ? [{ turn, ...conditions[turn][id] }] : [],
    );
    const [{ name, side, turn: first }, { share, fate, turn: final }] = [
      readings[0],
      readings[readings.length - 1],
    ];
    const across = (/** @type {number} */ turn) => (turn / last) * WIDTH;
    const steps = readings
      .map((each) => `H${across(each.turn)}V${(1 - each.share) * HEIGHT}`)
      .join("");
    const d = `M${across(first)} ${HEIGHT}${steps}H${across(final) + TAIL}V${HEIGHT}Z`;
    const end = final < last ? `not seen after ${turnWord.toLowerCase()} ${final}` : fate;
    const state = `${percent(share)} left${end && `, ${end}`}`;
    const index = sideIndex(view, side);
    return h(
      "li",
      { key: id, class: sideClass(index) },
      h("p", null, flag(index), h("i", null, name), h("small", null, state)),
      h("svg", { viewBox: `0 0 ${WIDTH + TAIL} ${HEIGHT}`, "aria-hidden": true }, h("path", { d })),
    );
  });
  const scale = `Each plot runs from the start to ${turnWord.toLowerCase()} ${last}, and from a whole ship down to none.`;
  return [
    h("p.hint", null, plots.length ? scale : "No ship can be shown to you."),
    h("ul.plots", null, plots),
  ];
}

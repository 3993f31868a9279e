/** Damage over time: a small plot for each ship. */

/** @import {Condition} from "#types/core" */
/** @import {View} from "../table/types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { sideIndex } from "../game/seats.js";
import { h } from "../lib/dom.js";
import { percent } from "../lib/text.js";

/** @typedef {Record<string, Record<string, Condition>>} Conditions by turn, and then by ship */

const [WIDTH, HEIGHT] = [150, 44];
/** Room after the last turn, so that what it cost her shows. */
const TAIL = 12;

/** Return a plot of damage for each ship, under a note on how to read them.
 * @param {View} view @param {Conditions} conditions @param {string} turnWord */
export function damagePlots(view, conditions, turnWord) {
  const turns = Object.keys(conditions).map(Number);
  const last = Math.max(1, ...turns);
  const ids = new Set(Object.values(conditions).flatMap(Object.keys));
  const all = Object.values(conditions).flatMap((byShip) => Object.values(byShip));
  const secret = all.filter(({ share }) => share === null);
  const mostDamage = Math.max(0, ...secret.map(({ damage }) => damage));
  const heightOf = (/** @type {Condition} */ { share, damage }) =>
    share ?? damage / (mostDamage || 1);

  const plots = [...ids].map((id) => {
    const readings = withStartingReading(readingsOf(id, conditions));
    const [first, final] = [readings[0], readings[readings.length - 1]];
    const across = (/** @type {number} */ turn) => (turn / last) * WIDTH;
    const steps = readings
      .map((each) => `H${across(each.turn)}V${(1 - heightOf(each)) * HEIGHT}`)
      .join("");
    const d = `M${across(first.turn)} ${HEIGHT}${steps}H${across(final.turn) + TAIL}V${HEIGHT}Z`;
    const index = sideIndex(view, first.side);
    return h(
      "li",
      { key: id, class: sideClass(index) },
      h("p", null, flag(index), h("i", null, first.name)),
      h("svg", { viewBox: `0 0 ${WIDTH + TAIL} ${HEIGHT}`, "aria-hidden": true }, h("path", { d })),
      h("small", null, captionOf(final, final.in_sight && final.turn === turns.at(-1))),
    );
  });
  const scale = [
    `Each plot runs from the start to ${turnWord.toLowerCase()} ${last}.`,
    [...ids].some((id) => readingsOf(id, conditions)[0].turn > 1) &&
      "A ship that joined or was sighted later is drawn as whole until then.",
    all.length > secret.length && "What is left of a ship falls from whole to none.",
    secret.length > 0 &&
      `Where her armor is secret, the plot rises with the damage taken, up to ${mostDamage}.`,
  ]
    .filter(Boolean)
    .join(" ");
  return [
    h("p.hint", null, plots.length ? scale : "No ship can be shown to you."),
    h("ul.plots", null, plots),
  ];
}

/** Return a ship's conditions in order, up to the one in which she was last seen.
 * @param {string} id @param {Conditions} conditions */
function readingsOf(id, conditions) {
  const all = Object.entries(conditions).flatMap(([turn, byShip]) =>
    byShip[id] ? [{ turn: Number(turn), ...byShip[id] }] : [],
  );
  const isNews = (/** @type {Condition} */ { in_sight, share, fate }, /** @type {number} */ at) =>
    in_sight || at === 0 || share !== all[at - 1].share || fate !== all[at - 1].fate;
  return all.filter(isNews);
}

/** Return a ship's readings, with one in which she is whole if she has none for the start.
 * @param {(Condition & {turn: number})[]} readings */
function withStartingReading(readings) {
  const [first] = readings;
  const whole = { ...first, turn: 0, share: first.share === null ? null : 1, damage: 0 };
  return first.turn ? [whole, ...readings] : readings;
}

/** @param {Condition} condition @param {boolean} isInSight at the end of the scene */
function captionOf({ share, damage, fate }, isInSight) {
  const figure = share === null ? `${damage} damage taken` : `${percent(share)} left`;
  return `${figure}${fate && `, ${fate}`}${isInSight ? "" : " when last seen"}`;
}

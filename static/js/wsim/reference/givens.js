/** Headings, winds and hexes: as players name them, and as the referee takes them. */

/** @import {Values} from "../../reference/try-it.js" */
/** @import {Kit, Scene} from "../diagram.js" */
/** @import {Position} from "../types.js" */
import { COMPASS } from "../../chart/hex/grid.js";
import { pageData } from "../../lib/dom.js";
import { selectField, textField } from "../../reference/fields.js";

/** @type {{kit: Kit, scenes: Record<string, Scene[]>}} */
export const { kit, scenes } = pageData("reference-data");

/** Hex 5050 is the origin. */
const MIDDLE = 50;

/** @param {string} name @param {number} chosen */
export function heading(name, chosen) {
  return selectField(name, "Heading", chosen, [...COMPASS.entries()]);
}

/** Sailors name a wind for where it comes from. @param {number} toward */
export function quarter(toward) {
  return COMPASS[(toward + 3) % 6];
}

/** @param {string} name @param {string} label @param {number} toward */
export function windFrom(name, label, toward) {
  const quarters = [3, 4, 5, 0, 1, 2].map(
    (value) => /** @type {[number, string]} */ ([value, quarter(value)]),
  );
  return selectField(name, label, toward, quarters);
}

/** Short of a hurricane, in which there is nothing left to ask. @param {number} toward */
export function wind(toward) {
  const strengths = [...kit.winds.slice(0, -1).entries()];
  return [
    windFrom("toward", "Wind from", toward),
    selectField("velocity", "Velocity", 3, strengths),
  ];
}

/** @param {Values} values */
export function windOf({ toward, velocity }) {
  return { toward: Number(toward), velocity: Number(velocity) };
}

/** The fields that place a ship near the middle of the chart.
 * @param {string} ship @param {string} bow @param {number} chosen her heading */
export function place(ship, bow, chosen) {
  return [
    textField(`${ship}-bow`, "Bow in hex", {
      value: bow,
      required: true,
      inputmode: "numeric",
      pattern: "([3-6][0-9]){2}",
      title: "Four digits as printed on the chart, from 3030 to 6969",
    }),
    heading(`${ship}-heading`, chosen),
  ];
}

/** @param {Values} values @param {string} ship @returns {Position} */
export function positionOf(values, ship) {
  const label = values[`${ship}-bow`];
  const [q, row] = [label.slice(0, 2), label.slice(2)].map((digits) => Number(digits) - MIDDLE);
  return { bow: [q, row - Math.floor(q / 2)], heading: Number(values[`${ship}-heading`]) };
}

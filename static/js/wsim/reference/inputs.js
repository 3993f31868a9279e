/** Headings, winds and hexes: as players name them, and as the referee takes them. */

/** @import {Position} from "#types/wsim" */
/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {Values} from "../../reference/try-it.js" */
/** @import {Kit, Scene} from "./diagram.js" */
import { COMPASS, parseHexLabel } from "../../chart/hex/grid.js";
import { pageData } from "../../lib/dom.js";
import { selectField, textField } from "../../reference/fields.js";

/** @type {{kit: Kit, scenes: Record<string, Scene[]>}} */
export const { kit, scenes } = pageData("reference-data");

/** Return the field for a ship's heading. @param {string} name @param {number} chosen */
export function headingField(name, chosen) {
  return selectField(name, "Heading", chosen, [...COMPASS.entries()]);
}

/** Return the name of a wind, which is the point that it comes from. @param {number} toward */
export function windName(toward) {
  return COMPASS[(toward + 3) % 6];
}

/** Return the field for where a wind comes from.
 * @param {string} name @param {string} label @param {number} toward */
export function windFromField(name, label, toward) {
  const quarters = [3, 4, 5, 0, 1, 2].map(
    (value) => /** @type {[number, string]} */ ([value, windName(value)]),
  );
  return selectField(name, label, toward, quarters);
}

/** Return the fields for the wind. A hurricane is left out, since it ends the battle.
 * @param {number} toward */
export function windFields(toward) {
  const strengths = [...kit.winds.slice(0, -1).entries()];
  return [
    windFromField("toward", "Wind from", toward),
    selectField("velocity", "Velocity", 3, strengths),
  ];
}

/** Return the wind that a form's values give. @param {Values} values */
export function windOf({ toward, velocity }) {
  return { toward: Number(toward), velocity: Number(velocity) };
}

/** Return the fields that place a ship near the middle of the chart.
 * @param {string} ship @param {string} bow @param {number} chosen her heading */
export function positionFields(ship, bow, chosen) {
  return [
    textField(`${ship}-bow`, "Bow in hex", {
      value: bow,
      required: true,
      inputmode: "numeric",
      pattern: "([3-6][0-9]){2}",
      title: "Four digits as printed on the chart, from 3030 to 6969",
    }),
    headingField(`${ship}-heading`, chosen),
  ];
}

/** Return the position that a form's values give a ship.
 * @param {Values} values @param {string} ship @returns {Position} */
export function positionOf(values, ship) {
  const bow = /** @type {Hex} */ (parseHexLabel(values[`${ship}-bow`]));
  return { bow, heading: Number(values[`${ship}-heading`]) };
}

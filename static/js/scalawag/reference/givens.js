/** What the server gives the page, and the menus that are made from it. */

/** @import {Wash} from "../../chart/hex/figure.js" */
/** @import {Cell} from "../areas.js" */
/** @import {Chart} from "./chart.js" */
/** @import {Stage} from "./flow.js" */
import { pageData } from "../../lib/dom.js";
import { selectField } from "../../reference/fields.js";

/**
 * @typedef {object} Kit
 * @property {Record<string, Record<string, string>>} terms for each menu, the words for each value
 * @property {Wash[]} arcs of a ship heading north
 */

/**
 * @typedef {({type: "chart"} & Chart)
 *   | {type: "flow", stages: Stage[]}
 *   | {type: "sheet", cells: Record<string, Cell>}} Scene
 */

/** @type {{kit: Kit, scenes: Record<string, Scene[]>}} */
export const { kit, scenes } = pageData("reference-data");

/** @param {string} name @param {string} label @param {string} chosen @param {string} [kind] */
export function term(name, label, chosen, kind = name) {
  return selectField(name, label, chosen, Object.entries(kit.terms[kind]));
}

/** @param {string} value from the menu of weapons */
export function ordnanceOf(value) {
  const [weapon, pounds] = value.split(" ");
  return { weapon, pounds: Number(pounds) };
}

/** The data that the server gives the reference page, and the menus that are made from it. */

/** @import {Wash} from "../../chart/hex/figure.js" */
/** @import {Scene} from "./diagram.js" */
import { pageData } from "../../lib/dom.js";
import { selectField } from "../../reference/fields.js";

/**
 * @typedef {object} Kit
 * @property {Record<string, Record<string, string>>} terms for each menu, the words for each value
 * @property {Wash[]} arcs of a ship heading north
 */

/** @type {{kit: Kit, scenes: Record<string, Scene[]>}} */
export const { kit, scenes } = pageData("reference-data");

/** Draw a menu of one kind of the game's terms, such as the modes.
 * @param {string} name @param {string} label @param {string} chosen @param {string} [kind] */
export function termField(name, label, chosen, kind = name) {
  return selectField(name, label, chosen, Object.entries(kit.terms[kind]));
}

/** Return the kind and the pounds of a weapon. @param {string} value from the menu of weapons */
export function ordnanceOf(value) {
  const [weapon, pounds] = value.split(" ");
  return { weapon, pounds: Number(pounds) };
}

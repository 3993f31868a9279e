/** The terms, figures and diagrams that the server put in the page. */

/** @import {Point, Scene} from "./diagram.js" */
import { pageData } from "../../lib/dom.js";

/**
 * @typedef {object} Kit
 * @property {Record<string, string[]>} terms the game's words, by their kind
 * @property {Record<string, Point>} steps by direction
 * @property {[number, number]} scores the weather's lowest and highest
 */

/** @type {{kit: Kit, scenes: Record<string, Scene[]>}} */
export const { kit, scenes } = pageData("reference-data");

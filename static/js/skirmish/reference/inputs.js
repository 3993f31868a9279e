/** The data that the server put in the reference page. */

/** @import {Place} from "../types.js" */
/** @import {Scene} from "./diagram.js" */
import { pageData } from "../../lib/dom.js";

/**
 * @typedef {object} Kit
 * @property {Record<string, string[]>} terms the game's words, by their kind
 * @property {string[]} points the name of each heading
 * @property {Place[]} outline a hull, in shares of her beam and her length
 */

/** @type {{kit: Kit, scenes: Record<string, Scene[]>}} */
export const { kit, scenes } = pageData("reference-data");

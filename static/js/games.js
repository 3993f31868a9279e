/** @import {Game} from "./table/types.js" */

/** A game's scripts are in the folder that bears its id.
 * @param {string} ruleset @returns {Promise<Game>} */
export function loadGame(ruleset) {
  return import(`./${ruleset}/index.js`);
}

/** The data that the server put in the page. @param {string} id */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

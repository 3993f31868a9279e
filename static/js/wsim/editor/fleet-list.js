/** The catalogue, with the ships of any fleet list that has been loaded. */

/** @import {Build} from "#types/wsim" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {ShipChoices} from "../../editor/tools/ships.js" */
import { stockChoices } from "../../editor/tools/ships.js";
import { fetchJson, fileButton } from "../../lib/io.js";
import { sessionStore } from "../../lib/storage.js";
import { pluralize } from "../../lib/text.js";

const STORAGE_KEY = "wsim/fleet-list";

/** @type {ShipChoices} */
let listedShips = sessionStore.get(STORAGE_KEY) ?? {};

/** Return the ships that can be placed: the fleet list's, then the catalogue's.
 * @param {Editor} editor @returns {ShipChoices} */
export function catalogueChoices(editor) {
  return { ...listedShips, ...stockChoices(editor) };
}

/** Draw the button that loads a fleet list from a file. @param {Editor} editor */
export function fleetListButton(editor) {
  const take = (/** @type {File} */ file) =>
    editor.runWithNotice(() => load(editor, file), file.name);
  return fileButton("Load a fleet list", take, ".csv,.tsv,.txt,text/csv");
}

/** Load a fleet list. A scenario holds these ships' figures in full, since no other catalogue has
 * them.
 * @param {Editor} editor @param {File} file */
async function load(editor, file) {
  /** @type {{ships: {name: string, build: Build}[]}} */
  const { ships } = await fetchJson("/api/fleets", file);
  const entries = ships.map(({ name, build }, row) => {
    const label = `${name} (${build.rate} guns, from ${file.name})`;
    return /** @type {const} */ ([`listed ${row}`, { label, name, figures: build, pick: build }]);
  });
  listedShips = Object.fromEntries(entries);
  editor.setOwn({ offer: entries[0]?.[0] });
  sessionStore.trySet(STORAGE_KEY, listedShips);
  return `The catalogue now begins with ${pluralize(ships.length, "ship")} from ${file.name}.`;
}

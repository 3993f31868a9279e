/** The catalogue, with the ships of any fleet list that has been loaded. */

/** @import {Editor} from "../../editor/editor.js" */
/** @import {ShipChoices} from "../../editor/tools/ships.js" */
import { stockChoices } from "../../editor/tools/ships.js";
import { fetchJson, fileButton } from "../../lib/io.js";
import { sessionStore } from "../../lib/storage.js";
import { pluralize } from "../../lib/text.js";

const SHELF = "wsim/fleet-list";

/** @type {ShipChoices} */
let listed = sessionStore.get(SHELF) ?? {};

/** @param {Editor} editor @returns {ShipChoices} */
export function offers(editor) {
  return { ...listed, ...stockChoices(editor) };
}

/** @param {Editor} editor */
export function fleetListButton(editor) {
  const take = (/** @type {File} */ file) =>
    editor.runWithNotice(() => load(editor, file), file.name);
  return fileButton("Load a fleet list", take, ".csv,.tsv,.txt,text/csv");
}

/** A scenario holds their figures in full, since no other catalogue has them.
 * @param {Editor} editor @param {File} file */
async function load(editor, file) {
  /** @type {{ships: {name: string, build: any}[]}} */
  const { ships } = await fetchJson("/api/fleets", file);
  const entries = ships.map(({ name, build }, row) => {
    const label = `${name} (${build.rate} guns, from ${file.name})`;
    return /** @type {const} */ ([`listed ${row}`, { label, name, figures: build, pick: build }]);
  });
  listed = Object.fromEntries(entries);
  editor.setOwn({ offer: entries[0]?.[0] });
  sessionStore.trySet(SHELF, listed);
  return `The catalogue now begins with ${pluralize(ships.length, "ship")} from ${file.name}.`;
}

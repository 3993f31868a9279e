/** Draws and edits a scenario's map, which is rows of letters centred on the origin. */

/** @import {Map as MapRows, Scenario} from "#types/scalawag" */
/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Viewport} from "../../table/types.js" */
import { grid, regionOf } from "../../chart/hex/grid.js";
import { submitDraft } from "../../editor/drafts.js";
import { formForValues, tip } from "../../editor/forms.js";
import { brushTool, rowsOf } from "../../editor/tools/brush.js";
import { button } from "../../lib/controls.js";
import { cacheByIdentity } from "../../lib/data.js";
import { boardBounds, hexAt, terrainLayers } from "../chart/terrain.js";

const [WATER, ISLAND, ROCKS, SUPPLY] = ".#^S";

/** Return each hex of a map with its letter. @param {MapRows} map @returns {[Hex, string][]} */
function lettersOf(map) {
  return map.rows.flatMap((row, y) =>
    [...row].map((letter, x) => /** @type {[Hex, string]} */ ([hexAt(map, x, y), letter])),
  );
}

/** Return a map with its rows written from letters. Of two for one hex, the later counts.
 * @param {MapRows} map @param {[Hex, string][]} letters @returns {MapRows} */
function withLetters(map, letters) {
  const byHex = new Map(letters.map(([hex, letter]) => [String(hex), letter]));
  return { ...map, rows: rowsOf(map, (x, y) => byHex.get(String(hexAt(map, x, y))) ?? WATER) };
}

const layersOf = cacheByIdentity((/** @type {MapRows} */ map) => {
  const letters = lettersOf(map);
  const [islands, rocks, supply] = [ISLAND, ROCKS, SUPPLY].map((wanted) =>
    regionOf(letters.filter(([, letter]) => letter === wanted).map(([hex]) => hex)),
  );
  return terrainLayers({ width: map.width, height: map.height, islands, rocks, supply });
});

/** Draw the map and its grid. @param {Scenario} draft @param {Viewport} viewport */
export function drawTerrain({ map }, { visible, scale }) {
  const { features, margin } = layersOf(map);
  return [features, grid(visible, scale), margin];
}

/** Return the part of the chart that the map covers. @param {Scenario} draft */
export const bounds = ({ map }) => boardBounds(map);

/** The tool that paints terrain. */
export const PAINT = brushTool(
  [
    [ISLAND, "Island"],
    [ROCKS, "Rocks"],
    [SUPPLY, "Supply island"],
    [WATER, "Water"],
  ],
  (draft, hexes, letter) => {
    /** @type {[Hex, string][]} */
    const fresh = hexes.map((hex) => [hex, letter]);
    return { ...draft, map: withLetters(draft.map, [...lettersOf(draft.map), ...fresh]) };
  },
);

/** Return a scenario whose map has rows, so that one that is only a seed can be seen and painted.
 * @param {Scenario} scenario @returns {Promise<Scenario>} */
export async function prepare(scenario) {
  return scenario.map.rows.length ? scenario : (await submitDraft(scenario, "/drawn")).scenario;
}

/** Draw the form for the map's size, and the button that generates islands.
 * @param {Editor} editor */
export function mapForm(editor) {
  const resize = (/** @type {string} */ field, /** @type {number} */ to) => {
    const { map } = editor.draft;
    editor.set(["map"], withLetters({ ...map, [field]: to }, lettersOf(map)));
    editor.refit();
  };
  const generate = () => {
    const [{ most = 1 }] = editor.kit.forms.seed;
    const map = { ...editor.draft.map, rows: [], seed: Math.ceil(Math.random() * most) };
    editor.generate({ ...editor.draft, map });
  };
  return [
    formForValues(editor, "map", editor.draft.map, resize),
    button("Generate islands", generate),
    tip("They replace what is painted, and keep clear of the starts and the ships."),
  ];
}

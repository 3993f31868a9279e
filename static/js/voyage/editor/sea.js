/** The sea: drawn as rows of letters, or left to be generated for each table. */

/** @import {ShipEntry} from "#types/voyage" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
/** @import {Viewport} from "../../table/types.js" */
/** @import {Square, Tiles} from "../types.js" */
import { form, formForValues, tip } from "../../editor/forms.js";
import { brushTool, rowsOf } from "../../editor/tools/brush.js";
import { button, radioGroup } from "../../lib/controls.js";
import { cacheByIdentity } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";
import { drawMapEdge, mapBounds } from "../chart/layers.js";
import { drawMapTerrain } from "../chart/terrain.js";
import { centre, drawGrid, TERRAIN, TILE } from "../squares.js";

const [SEA, LAND, PORT] = ".#P";
const USUAL_LAND = 12;

const tiles = cacheByIdentity(tilesOf);

/** @param {Scenario} draft @returns {{width: number, height: number}} */
function sizeOf({ generate, rows }) {
  return generate ?? { width: rows[0].length, height: rows.length };
}

/** Return the rectangle round the map. @param {Scenario} draft */
export const bounds = (draft) => mapBounds(sizeOf(draft), 2);

/** Draw the map, or a caption in its place if it is generated.
 * @param {Scenario} draft @param {Viewport} viewport */
export function drawTerrain(draft, { visible, scale }) {
  const { width, height } = sizeOf(draft);
  /** @param {string} text @param {number} down @param {number} size */
  const legend = (text, down, size) => {
    const style = { "font-size": `${width * size}px` };
    const at = centre([width / 2, height / 2 + down]);
    return h("text.label.legend-text.uncharted", { ...at, style }, text);
  };
  return [
    drawMapEdge({ width, height }),
    draft.generate
      ? [
          legend("Made in secret, anew for each table", 0, 1.6),
          legend("To paint one, choose “Drawn here” in the Sea tab", width / 16, 1.1),
        ]
      : drawMapTerrain(tiles(draft.rows)),
    drawGrid(visible, scale),
  ];
}

/** @param {Scenario} draft @param {Square[]} squares @param {string} letter */
function paint(draft, squares, letter) {
  const painted = new Set(squares.map(String));
  const letterAt = (/** @type {number} */ x, /** @type {number} */ y) =>
    painted.has(`${x},${y}`) ? letter : draft.rows[y][x];
  return squares.length ? { ...draft, rows: rowsOf(sizeOf(draft), letterAt) } : draft;
}

/** The brush for terrain. A port is put down as a place, so it is not among the choices. */
export const PAINT = brushTool(
  [LAND, ...Object.keys(TERRAIN).filter((letter) => letter !== LAND && letter !== PORT)].map(
    (letter) => [letter, capitalize(TERRAIN[letter])],
  ),
  paint,
);

/** @param {Scenario} draft @returns {Square[]} */
function portsOf({ places }) {
  return Object.values(places).flatMap(({ kind, square }) => (kind === "port" ? [square] : []));
}

/** Return the draft with each port's square painted as a port, and land where one has left.
 * @param {Scenario} draft @param {Scenario} before */
export function withPorts(draft, before) {
  if (draft.generate) return draft;
  const isPortSquare = (/** @type {Square} */ [x, y]) => draft.rows[y]?.[x] === PORT;
  const ports = portsOf(draft);
  const left = portsOf(before).filter(
    (square) => isPortSquare(square) && !ports.map(String).includes(String(square)),
  );
  const unpainted = ports.filter((square) => !isPortSquare(square));
  return paint(paint(draft, left, LAND), unpainted, PORT);
}

/** Return the draft with a generated sea, and without all that was on its map.
 * @param {Editor} editor @returns {Scenario} */
function withGeneratedSea({ draft, kit }) {
  const [{ least = 0 }] = kit.forms.size;
  const [width, height] = [sizeOf(draft).width, sizeOf(draft).height].map((n) =>
    Math.max(n, least),
  );
  const known = kit.forms.calls[0].choices?.map(([key]) => key) ?? [];
  const calls = draft.aim?.calls.filter((/** @type {string} */ key) => known.includes(key));
  return {
    ...draft,
    generate: { width, height, land: USUAL_LAND, traders: [] },
    rows: [],
    places: {},
    strangers: {},
    aim: calls?.length ? { ...draft.aim, calls } : null,
    ships: draft.ships.map((/** @type {ShipEntry} */ ship) => ({ ...ship, square: null })),
  };
}

/** Replace the sea, and say which ships and calls of the aim went with the old one.
 * @param {Editor} editor @param {() => unknown} replace */
async function replaceSea(editor, replace) {
  const before = editor.draft;
  await replace();
  if (editor.draft === before) return;

  /** @type {string[]} */
  const [calls, kept] = [before.aim?.calls ?? [], editor.draft.aim?.calls ?? []];
  const lost = [
    ...Object.values(before.strangers).map(({ name }) => name),
    ...[...new Set(calls)]
      .filter((key) => !kept.includes(key))
      .map((key) => `the aim’s call at ${before.places[key]?.name || key}`),
  ];
  const remedy = before.briefing
    ? "Rewrite the briefing to suit, or Undo."
    : "Undo brings it back.";
  if (lost.length) {
    editor.setUi({ notice: { text: `The old sea is gone, with ${joinWithAnd(lost)}. ${remedy}` } });
  }
}

/** Draw the choice of a drawn or a generated sea, with the settings for it.
 * @param {Editor} editor */
export function mapForm(editor) {
  const { draft } = editor;
  const resize = (/** @type {string} */ field, /** @type {number} */ to) => {
    const size = { ...sizeOf(editor.draft), [field]: to };
    const rows = rowsOf(size, (x, y) => editor.draft.rows[y]?.[x] ?? SEA);
    editor.set(["rows"], rows);
    editor.refit();
  };
  const kinds = radioGroup({
    name: "sea",
    legend: "It is",
    chosen: draft.generate ? "generated" : "drawn",
    options: [
      { value: "drawn", label: "Drawn here" },
      { value: "generated", label: "Generated for each table" },
    ],
    choose: (to) =>
      to === "drawn"
        ? editor.generate(editor.draft)
        : replaceSea(editor, () => editor.edit(withGeneratedSea(editor))),
  });
  if (draft.generate) return [kinds, form(editor, "recipe", ["generate"])];
  return [
    kinds,
    formForValues(editor, "size", sizeOf(draft), resize),
    button("Generate islands", () =>
      replaceSea(editor, () => editor.generate(withGeneratedSea(editor))),
    ),
    tip("They replace the map, its places and its other ships."),
  ];
}

/** Return a scenario's rows of letters as tiles. @param {string[]} rows */
function tilesOf(rows) {
  /** @type {Tiles} */
  const tiles = {};
  for (const [y, row] of rows.entries()) {
    for (let x = 0; x < row.length; x += TILE) {
      const key = `${x / TILE},${Math.floor(y / TILE)}`;
      const run = row.slice(x, x + TILE).replaceAll(".", " ");
      tiles[key] = (tiles[key] ?? "") + run.padEnd(TILE);
    }
  }
  return tiles;
}

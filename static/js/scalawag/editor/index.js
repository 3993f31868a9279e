/** What the scenario editor needs of Scalawag Seas: the `Adapter` of `editor/types.js`. */

/** @import {EditorKit} from "#types/core" */
/** @import {Scenario, ShipClass} from "#types/scalawag" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {ShipChoices} from "../../editor/tools/ships.js" */
/** @import {Lookouts, Path, Piece} from "../../editor/types.js" */
/** @import {Viewport} from "../../table/types.js" */
/** @import {Settle} from "../designs/save-questions.js" */
import { centre, SPAN } from "../../chart/hex/grid.js";
import { fogBeyond } from "../../chart/hex/marks.js";
import { form, removableEntry, section, tip } from "../../editor/forms.js";
import { freeId } from "../../editor/names.js";
import { getAtPath } from "../../editor/paths.js";
import {
  coverForm,
  figuresOf,
  pickMenu,
  placedShip,
  shipPiece,
  shipTool,
  stockChoices,
} from "../../editor/tools/ships.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { fileButton } from "../../lib/io.js";
import { shipCounter } from "../chart/hull.js";
import { drawStation } from "../chart/labels.js";
import { hexAt } from "../chart/terrain.js";
import { importShip, myShips, readDesign, saveShip } from "../designs/my-ships.js";
import { replaceQuestion } from "../designs/save-questions.js";
import { mapForm, PAINT } from "./map.js";

export { bounds, drawTerrain, prepare } from "./map.js";

const TOOLS = {
  ship: shipTool({ spot: "hex", pick: "design" }, shipChoices, designSources),
  paint: PAINT,
};

/** Return the tools, for placing ships and painting the map. */
export const tools = () => TOOLS;
/** Return the weather that the editor shows, which is none. */
export const weather = () => ({ force: 0, rain: false, text: "none" });

/** Return the stock ships and my ships, as choices for a menu.
 * @param {Editor} editor @returns {ShipChoices} */
function shipChoices(editor) {
  const mine = myShips().map(({ key, design }) => {
    const label = `${design.name} (${design.tons} tons, my ship)`;
    return [`mine ${key}`, { label, name: design.name, figures: design, pick: design }];
  });
  return { ...stockChoices(editor), ...Object.fromEntries(mine) };
}

/** Draw the button that loads a design into my ships, and the link to the shipyard.
 * @param {Editor} editor */
function designSources(editor) {
  const offer = (/** @type {{name: string}} */ { name }, /** @type {string} */ key) => {
    editor.setOwn({ offer: `mine ${key}`, namesake: null });
    return `${name} is in my ships.`;
  };
  const add = async (/** @type {File} */ file) => {
    const design = await readDesign(file);
    const key = importShip(design);
    return key ? offer(design, key) : editor.setOwn({ namesake: design });
  };
  /** @type {Settle} */
  const settle = (answer) =>
    answer
      ? editor.runWithNotice(async () => offer(answer.design, saveShip(answer.design, answer.key)))
      : editor.setOwn({ namesake: null });
  const { namesake } = editor.ui.own;
  return [
    fileButton("Load a design", (file) => editor.runWithNotice(() => add(file), file.name)),
    h("a.button", { href: "/shipyard/", target: "shipyard" }, "Shipyard"),
    namesake && replaceQuestion(namesake, settle),
  ];
}

/** Return a draft with what follows from an edit: a start for each side, and fresh ids.
 * @param {Scenario} draft @param {Scenario} before */
export function normalize(draft, before) {
  return { ...draft, starts: startsOf(draft), ships: withFreshIds(draft.ships, before.ships) };
}

/** Give each renamed ship a new id, since the old one would tell the enemy her design.
 * @template {{id: string, name: string}} Ship @param {Ship[]} ships @param {Ship[]} before */
function withFreshIds(ships, before) {
  const taken = ships.map(({ id }) => id);
  const isRenamed = (/** @type {Ship} */ { id, name }) =>
    before.some((old) => old.id === id && old.name !== name);
  return ships.map((ship) => (isRenamed(ship) ? { ...ship, id: freeId(ship.name, taken) } : ship));
}

/** Return a start for each side. A new side's is half way across the map.
 * @param {Scenario} draft */
function startsOf(draft) {
  const { width, height } = draft.map;
  const starts = draft.sides.map(({ id }, index) => {
    const row = Math.floor((index * height) / draft.sides.length);
    const hex = hexAt(draft.map, Math.floor(width / 2), row);
    return [id, draft.starts[id] ?? { hex, heading: 0, fleet: [] }];
  });
  return Object.fromEntries(starts);
}

/** Return each side's start, and then each ship.
 * @param {Scenario} draft @param {EditorKit} kit @returns {Piece[]} */
export function pieces(draft, kit) {
  const ships = draft.ships.map((ship, index) => {
    const piece = shipPiece(draft, index, "in round");
    const [middle, shipClass] = [centre(ship.hex), classOf(kit, ship.design)];
    const counter = shipCounter({}, shipClass, piece.side);
    const drawing = placedShip(middle, ship.heading * 60, piece.side, counter);
    const draw = () => drawing;
    return {
      ...piece,
      figure: { middle, radius: SPAN * 0.7, headings: 6, spot: "hex", captioned: true, draw },
      form: (/** @type {Editor} */ editor) => [
        form(editor, "ship", piece.path),
        pickMenu(editor, "Design", [...piece.path, "design"], shipChoices(editor)),
        tip("Her side has her besides the ships that its captains bring."),
        coverForm(editor, piece.path),
      ],
    };
  });
  return [...draft.sides.map((_, side) => startPiece(draft, side)), ...ships];
}

/** @param {EditorKit} kit @param {unknown} pick */
function classOf(kit, pick) {
  const classes = Object.fromEntries(kit.forms.hulls[0].choices ?? []);
  return /** @type {ShipClass} */ (classes[figuresOf(kit, pick).tons]);
}

/** Return the piece that marks where a side's ships gather.
 * @param {Scenario} draft @param {number} side @returns {Piece} */
function startPiece(draft, side) {
  const { id, name } = draft.sides[side];
  const [path, middle] = [["starts", id], centre(draft.starts[id].hex)];
  const draw = (/** @type {Viewport} */ { scale }) => drawStation(middle, side, name, scale);
  return {
    path,
    side,
    name: `${name}’s start`,
    group: name,
    permanent: true,
    figure: { middle, radius: SPAN * 1.3, headings: 6, spot: "hex", draw },
    form: (editor) => [
      form(editor, "start", path),
      section("What a captain is offered", offeredFleetForm(editor, [...path, "fleet"])),
    ],
  };
}

/** Draw the menus of the ships that a side's captains are offered.
 * @param {Editor} editor @param {Path} path */
function offeredFleetForm(editor, path) {
  /** @type {unknown[]} */
  const picks = getAtPath(editor.draft, path);
  const all = shipChoices(editor);
  const another = picks.at(-1) ?? Object.values(all)[0].pick;
  return [
    picks.map((_, index) =>
      removableEntry(
        pickMenu(editor, `Ship ${index + 1}`, [...path, index], all),
        `offer ${index + 1}`,
        () => editor.set([...path, index]),
      ),
    ),
    button("Offer another ship", () => editor.set([...path, picks.length], another)),
  ];
}

/** Draw the fog round some lookouts. A start stands for the ships that will gather there.
 * @param {Scenario} draft @param {Lookouts} lookouts @param {Rect} visible */
export function drawFog(draft, { sides, ships }, visible) {
  const starts = sides.map((id) => draft.starts[id]);
  const hexes = [...starts, ...ships].map(({ hex }) => hex);
  return fogBeyond(hexes, draft.fog, visible);
}

/** Draw the forms for the map and the fog. @param {Editor} editor */
export function seaForms(editor) {
  return [section("The map", mapForm(editor)), section("Fog", form(editor, "fog", []))];
}

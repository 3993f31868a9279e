/** The pieces, forms and tool for ships, which every game's adapter builds on. */

/** @import {EditorKit, StockShip} from "#types/core" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
/** @import {Editor} from "../editor.js" */
/** @import {DraftShip, Path, Tool} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";
import { foldedSection, form, formForValues, menu, tip } from "../forms.js";
import { freeId, freeName } from "../names.js";
import { getAtPath } from "../paths.js";
import { placementTool } from "./pieces.js";

/** The ships that can be chosen. `pick` is what a scenario holds for each.
 * @typedef {Record<string, StockShip & {pick: unknown}>} ShipChoices */

const HER_OWN = "";

/** @param {Scenario} draft @param {string} side */
function sideNumber(draft, side) {
  return draft.sides.findIndex(({ id }) => id === side);
}

/** Return a ship's piece, without its `form` and `figure`.
 * @param {Scenario} draft @param {number} index @param {string} when such as `on turn` */
export function shipPiece(draft, index, when) {
  const ship = draft.ships[index];
  const side = sideNumber(draft, ship.side);
  const group = draft.sides[side]?.name ?? ship.side;
  return { path: ["ships", index], name: ship.name, side, group, ...concealment(ship, when) };
}

/** Return a piece's `note` and `concealed`, for a ship that may be hidden or arrive late.
 * @param {{hidden?: boolean, arrives?: number}} ship @param {string} when */
export function concealment({ hidden, arrives = 0 }, when) {
  const notes = [hidden && "hidden", arrives > 1 && `arrives ${when} ${arrives}`].filter(Boolean);
  return { note: notes.join(", "), concealed: notes.length > 0 };
}

/** Return a ship's drawing at a place and an angle, in her side's colour.
 * @param {import("../../chart/geometry.js").Point} at @param {number} angle @param {number} side
 * @param {Child} drawing */
export function placedShip(at, angle, side, drawing) {
  return h("g.ship", { transform: svgTransform(at, angle), class: sideClass(side) }, drawing);
}

/** Return the catalogue's ships, as choices for a menu.
 * @param {Editor} editor @returns {ShipChoices} */
export function stockChoices({ kit }) {
  const entries = Object.entries(kit.stock).map(([key, stock]) => [key, { ...stock, pick: key }]);
  return Object.fromEntries(entries);
}

/** @param {ShipChoices} choices @returns {[string, string][]} */
function labels(choices) {
  return Object.entries(choices).map(([key, { label }]) => [key, label]);
}

/** Return a ship's figures, whether the scenario holds them or their name in the catalogue.
 * @param {EditorKit} kit @param {any} pick */
export function figuresOf(kit, pick) {
  return typeof pick === "string" ? kit.stock[pick].figures : pick;
}

/** Return the menu that sets which of the offered ships is at a path.
 * @param {Editor} editor @param {string} label @param {Path} path @param {ShipChoices} choices */
export function pickMenu(editor, label, path, choices) {
  const pick = getAtPath(editor.draft, path);
  const text = JSON.stringify(pick);
  const key = Object.keys(choices).find((each) => JSON.stringify(choices[each].pick) === text);
  const options = labels(choices);
  if (!key) options.unshift([HER_OWN, pick.name ?? "Her own figures"]);
  return menu(label, key ?? HER_OWN, options, (to) => editor.set(path, choices[to].pick));
}

/** Return the form for a ship's figures. Changing any of them makes them her own.
 * @param {Editor} editor @param {Path} path */
export function figuresForm(editor, path) {
  const figures = () => figuresOf(editor.kit, getAtPath(editor.draft, path));
  const set = (/** @type {string} */ field, /** @type {unknown} */ to) =>
    editor.set(path, { ...figures(), [field]: to ?? figures()[field] });
  return foldedSection("Her figures", formForValues(editor, "figures", figures(), set));
}

/** Return the kit's `cover` form for a ship, which can hide her or make her arrive late.
 * @param {Editor} editor @param {Path} path */
export function coverForm(editor, path) {
  return h("section.part.ruled", { key: "cover" }, form(editor, "cover", path));
}

/** Return the id of the side that new ships are for. @param {Editor} editor */
function currentSide({ draft, ui }) {
  return (draft.sides.find(({ id }) => id === ui.own.side) ?? draft.sides[0]).id;
}

/** Return the menu that chooses the side that new ships are for. @param {Editor} editor */
export function sideMenu(editor) {
  /** @type {[string, string][]} */
  const sides = editor.draft.sides.map(({ id, name }) => [id, name]);
  return menu("For the side", currentSide(editor), sides, (side) => editor.setOwn({ side }));
}

/** Return the path and the fields of a new ship, which goes at the end of the list.
 * @param {Editor} editor @param {object} fields @param {string} [ownName]
 * @returns {[Path, object]} */
export function newShip(editor, fields, ownName) {
  const { ships = [], strangers = {} } = editor.draft;
  const name = freeName([...ships, ...Object.values(strangers)], ownName);
  const taken = [
    ...ships.map((/** @type {DraftShip} */ ship) => ship.id),
    ...Object.keys(strangers),
  ];
  const ship = { id: freeId(name, taken), name, side: currentSide(editor), ...fields };
  return [["ships", ships.length], ship];
}

/**
 * Return the Ship tool. A new ship heads as the last of her side does, so that a line is quickly
 * laid out.
 * @param {{spot: string, pick: string}} fields the names that this game gives them
 * @param {(editor: Editor) => ShipChoices} choicesOf
 * @param {(editor: Editor) => Child} [more] further controls
 * @returns {Tool}
 */
export function shipTool(fields, choicesOf, more) {
  const currentChoice = (/** @type {Editor} */ editor) => {
    const keys = Object.keys(choicesOf(editor));
    return keys.find((key) => key === editor.ui.own.offer) ?? keys[0];
  };
  const controls = (/** @type {Editor} */ editor) => [
    sideMenu(editor),
    menu("Ship to place", currentChoice(editor), labels(choicesOf(editor)), (offer) =>
      editor.setOwn({ offer }),
    ),
    more?.(editor),
    tip("Tap the chart to place her. Drag the arrow to turn her."),
  ];
  return placementTool({ label: "Ship", iconName: "sailboat", controls }, (editor, spot) => {
    const { pick, name } = choicesOf(editor)[currentChoice(editor)];
    const isOnSide = (/** @type {DraftShip} */ ship) => ship.side === currentSide(editor);
    const heading = editor.draft.ships?.findLast(isOnSide)?.heading ?? 0;
    return newShip(editor, { [fields.pick]: pick, [fields.spot]: spot, heading }, name);
  });
}

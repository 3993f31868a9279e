/** What the ships of every game have in common. */

/** @import {Child} from "../dom.js" */
/** @import {Scenario} from "../my-scenarios.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Path, Stock, Tool} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { placed } from "../chart/geometry.js";
import { h } from "../dom.js";
import { fold, form, formOver, menu, tip } from "./forms.js";
import { freeId, freeName } from "./names.js";
import { partAt } from "./paths.js";
import { placing } from "./pieces.js";

/** @typedef {Record<string, Stock & {pick: unknown}>} Offers `pick` is what a scenario holds */

const HER_OWN = "";

/** @param {Scenario} draft @param {string} side */
function sideNumber(draft, side) {
  return draft.sides.findIndex(({ id }) => id === side);
}

/** All of a ship's piece but her form and her figure.
 * @param {Scenario} draft @param {number} index @param {string} when such as `on turn` */
export function shipPiece(draft, index, when) {
  const ship = draft.ships[index];
  const side = sideNumber(draft, ship.side);
  const group = draft.sides[side]?.name ?? ship.side;
  return { path: ["ships", index], name: ship.name, side, group, ...concealment(ship, when) };
}

/** @param {{hidden?: boolean, arrives?: number}} ship @param {string} when */
export function concealment({ hidden, arrives = 0 }, when) {
  const notes = [hidden && "hidden", arrives > 1 && `arrives ${when} ${arrives}`].filter(Boolean);
  return { note: notes.join(", "), concealed: notes.length > 0 };
}

/** @param {import("../chart/geometry.js").Point} at @param {number} angle @param {number} side
 * @param {Child} drawing */
export function afloat(at, angle, side, drawing) {
  return h("g.ship", { transform: placed(at, angle), class: sideClass(side) }, drawing);
}

/** @param {Editor} editor @returns {Offers} */
export function stockOffers({ kit }) {
  const entries = Object.entries(kit.stock).map(([key, stock]) => [key, { ...stock, pick: key }]);
  return Object.fromEntries(entries);
}

/** @param {Offers} offers @returns {[string, string][]} */
function labels(offers) {
  return Object.entries(offers).map(([key, { label }]) => [key, label]);
}

/** A scenario holds a ship's figures, or their name in the catalogue.
 * @param {import("./types.js").Kit} kit @param {any} pick */
export function figuresOf(kit, pick) {
  return typeof pick === "string" ? kit.stock[pick].figures : pick;
}

/** @param {Editor} editor @param {string} label @param {Path} path @param {Offers} offers */
export function pickMenu(editor, label, path, offers) {
  const pick = partAt(editor.draft, path);
  const text = JSON.stringify(pick);
  const key = Object.keys(offers).find((each) => JSON.stringify(offers[each].pick) === text);
  const options = labels(offers);
  if (!key) options.unshift([HER_OWN, pick.name ?? "Her own figures"]);
  return menu(label, key ?? HER_OWN, options, (to) => editor.set(path, offers[to].pick));
}

/** Changing any of them makes them her own. @param {Editor} editor @param {Path} path */
export function figuresForm(editor, path) {
  const figures = () => figuresOf(editor.kit, partAt(editor.draft, path));
  const set = (/** @type {string} */ field, /** @type {unknown} */ to) =>
    editor.set(path, { ...figures(), [field]: to ?? figures()[field] });
  return fold("Her figures", formOver(editor, "figures", figures(), set));
}

/** @param {Editor} editor @param {Path} path */
export function coverForm(editor, path) {
  return h("section.part.ruled", { key: "cover" }, form(editor, "cover", path));
}

/** The side that new ships are for. @param {Editor} editor */
function sideInHand({ draft, ui }) {
  return (draft.sides.find(({ id }) => id === ui.own.side) ?? draft.sides[0]).id;
}

/** @param {Editor} editor */
export function sideMenu(editor) {
  /** @type {[string, string][]} */
  const sides = editor.draft.sides.map(({ id, name }) => [id, name]);
  return menu("For the side", sideInHand(editor), sides, (side) => editor.own({ side }));
}

/** The last of the list. @param {Editor} editor @param {object} fields @param {string} [ownName]
 * @returns {[Path, object]} */
export function newShip(editor, fields, ownName) {
  const { ships = [], strangers = {} } = editor.draft;
  const name = freeName([...ships, ...Object.values(strangers)], ownName);
  const taken = [...ships.map((/** @type {any} */ ship) => ship.id), ...Object.keys(strangers)];
  const ship = { id: freeId(name, taken), name, side: sideInHand(editor), ...fields };
  return [["ships", ships.length], ship];
}

/**
 * A new ship heads as the last of her side does, so that a line is quickly laid out.
 * @param {{spot: string, pick: string}} fields the names that this game gives them
 * @param {(editor: Editor) => Offers} offersOf @param {(editor: Editor) => Child} [more] controls
 * @returns {Tool}
 */
export function shipTool(fields, offersOf, more) {
  const inHand = (/** @type {Editor} */ editor) => {
    const keys = Object.keys(offersOf(editor));
    return keys.find((key) => key === editor.ui.own.offer) ?? keys[0];
  };
  const card = (/** @type {Editor} */ editor) => [
    sideMenu(editor),
    menu("Ship to place", inHand(editor), labels(offersOf(editor)), (offer) =>
      editor.own({ offer }),
    ),
    more?.(editor),
    tip("Tap the chart to place her. Drag the arrow to turn her."),
  ];
  return placing({ label: "Ship", picture: "sailboat", card }, (editor, spot) => {
    const { pick, name } = offersOf(editor)[inHand(editor)];
    const isConsort = (/** @type {any} */ ship) => ship.side === sideInHand(editor);
    const heading = editor.draft.ships?.findLast(isConsort)?.heading ?? 0;
    return newShip(editor, { [fields.pick]: pick, [fields.spot]: spot, heading }, name);
  });
}

/** Draws a ship from above, bow to the right, divided into her eight areas. */

/** @import {Props} from "../lib/dom.js" */
import { h } from "../lib/dom.js";
import { keyOf } from "../lib/keyboard.js";

/**
 * @typedef {object} Cell What is shown in one area.
 * @property {string} text
 * @property {string} [note]
 * @property {number} [harm] the share lost, from 0 to 1
 * @property {number} [plating] how heavily it is armored, from 0 to 1
 * @property {number} [guns] how many muzzles show, on the bow or a side
 * @property {boolean} [destroyed]
 * @property {boolean} [hit] just struck
 * @property {boolean} [chosen]
 * @property {() => void} [onclick]
 *
 * @typedef {{path: string, x: number, y: number, room: number, wide?: boolean}} Shape
 *   Its words are centred on `x` and `y`, in a width of `room`.
 */

const HULL =
  "M62 44Q88 30 120 25C180 16 262 14 322 32Q380 50 408 94Q380 138 322 156" +
  "C262 174 180 172 120 163Q88 158 62 144Q54 94 62 44Z";
const SEAMS = "M120 73H322M120 84H322M120 94H322M120 104H322M120 115H322";
const WAKE = "M412 76Q388 34 338 19M412 112Q388 154 338 169M50 42Q28 36 8 40M50 146Q28 152 8 148";
const SAIL = "M289 4Q332 94 289 184Q301 94 289 4Z";

/** The shape of each area. @type {Record<string, Shape>} */
const SHAPES = {
  rudder: { path: "M58 82L46 65H14Q2 65 2 94T14 123H46L58 106Z", x: 28, y: 94, room: 48 },
  aft: { path: "M62 44Q88 30 120 25V163Q88 158 62 144Q54 94 62 44Z", x: 89, y: 94, room: 56 },
  port: { path: "M120 25C180 16 262 14 322 32V62H120Z", x: 205, y: 42, room: 150, wide: true },
  starboard: {
    path: "M120 163C180 172 262 174 322 156V126H120Z",
    x: 205,
    y: 146,
    room: 150,
    wide: true,
  },
  bridge: { path: "M124 66H172Q186 66 186 94T172 122H124Z", x: 154, y: 94, room: 56 },
  bilge: { path: "M191 66H252V122H191Z", x: 221.5, y: 94, room: 56 },
  mast: { path: "M256 94a32 32 0 1 0 64 0a32 32 0 1 0-64 0Z", x: 288, y: 94, room: 50 },
  bow: { path: "M322 32Q380 50 408 94Q380 138 322 156Z", x: 356, y: 94, room: 62 },
};

const MOST_MUZZLES = 15;

/** Draw the eight areas from stern to stem, which is also the order of the Tab key.
 * @param {Record<string, Cell>} cells by area @param {Props} [props] */
export function areaDiagram(cells, props = {}) {
  const drawn = (/** @type {string[]} */ ...names) => names.map((name) => area(name, cells[name]));
  return h(
    "svg.areas",
    { viewBox: "0 0 424 188", role: "group", "aria-label": "Her eight areas", ...props },
    h("path.wake", { d: WAKE }),
    h("path.muzzles", { d: muzzles(cells) }),
    h("path.spar", { d: "M400 94H421" }),
    h("path.planking", { d: HULL }),
    h("path.seams", { d: SEAMS }),
    drawn("rudder", "aft", "port", "starboard", "bridge", "bilge"),
    !cells.mast.destroyed && [
      h("path.canvas", { d: SAIL }),
      h("path.spar.yard", { d: "M289 3Q294 94 289 185" }),
    ],
    drawn("mast", "bow"),
  );
}

/** @param {string} name @param {Cell} cell */
function area(name, cell) {
  const { text, note, harm = 0, plating = 0, destroyed, hit, chosen } = cell;
  const shape = SHAPES[name];
  const said = [`${name} ${text}`, note, destroyed && "destroyed", hit && "just hit"];
  return h(
    "g.area",
    {
      key: name,
      "data-area": name,
      "aria-label": said.filter(Boolean).join(", "),
      class: { destroyed, hit, chosen },
      style: { "--harm": String(harm), "--plating": String(plating) },
      ...(cell.onclick ? pressable(cell.onclick, chosen) : { role: "img" }),
    },
    h("path.ground", { d: shape.path }),
    h(destroyed ? "path.hatching" : "path.grain", { d: shape.path }),
    h("path.rim", { d: shape.path }),
    shape.wide ? inTwoLines(name, cell, shape) : inThreeLines(name, cell, shape),
  );
}

/** Return the props that make an area act as a button.
 * @param {() => void} onclick @param {boolean} [chosen] */
function pressable(onclick, chosen) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!["enter", " "].includes(keyOf(event))) return;
    event.preventDefault();
    onclick();
  };
  return { role: "button", tabindex: 0, "aria-pressed": Boolean(chosen), onclick, onkeydown };
}

/** @param {string} name @param {Cell} cell @param {Shape} shape */
function inThreeLines(name, { text, note }, { x, y, room }) {
  const top = y - (note ? 12 : 6);
  return [
    h("text.area-name", { x, y: top }, name),
    h("text.area-text", { x, y: top + 19, "font-size": fontSizeToFit(text, 19, room - 4) }, text),
    note &&
      h("text.area-note", { x, y: top + 33, "font-size": fontSizeToFit(note, 11, room) }, note),
  ];
}

/** @param {string} name @param {Cell} cell @param {Shape} shape */
function inTwoLines(name, { text, note }, { x, y, room }) {
  const top = y + (note ? 0 : 7);
  return [
    h(
      "text",
      { x, y: top },
      h("tspan.area-name", null, `${name} `),
      h("tspan.area-text", { dx: 3, "font-size": fontSizeToFit(text, 19, room / 2) }, text),
    ),
    note &&
      h("text.area-note", { x, y: top + 14, "font-size": fontSizeToFit(note, 11, room) }, note),
  ];
}

/** Return a font size, of at most `size`, at which words fit in a width.
 * @param {string} words @param {number} size @param {number} room */
function fontSizeToFit(words, size, room) {
  return Math.min(size, room / (0.62 * words.length)).toFixed(1);
}

/** Return the path of the guns. The hull is drawn over them, so only their muzzles show.
 * @param {Record<string, Cell>} cells */
function muzzles({ port, starboard, bow }) {
  const sheer = (/** @type {number} */ x) => 10 + ((x - 205) / 36) ** 2;
  return [
    ...spread(port.guns, 205, 150).map((x) => `M${x} ${sheer(x)}v20`),
    ...spread(starboard.guns, 205, 150).map((x) => `M${x} ${188 - sheer(x)}v-20`),
    ...spread(bow.guns, 94, 90).map((y) => `M${418 - Math.abs(y - 94) * 0.85} ${y}h-34`),
  ].join("");
}

/** Return the positions of some guns, evenly spaced about a middle.
 * @param {number | undefined} count @param {number} middle @param {number} room */
function spread(count, middle, room) {
  const length = Math.min(count ?? 0, MOST_MUZZLES);
  const gap = Math.min(30, room / length);
  return Array.from({ length }, (_, index) => middle + (index - (length - 1) / 2) * gap);
}

/** The square grid, and the tiles that charts come in. */

/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Ship, Square, Tiles} from "./types.js" */
import { overscan } from "../chart/geometry.js";
import { h } from "../lib/dom.js";

export const SQUARE = 40;
export const MILES = 12;
const TILE = 16;
const FURTHEST = 250;
const FAINTEST_GRID = 0.22;

/** In the order of a d8's faces. @type {Record<string, Square>} */
export const STEPS = {
  north: [0, -1],
  "north-east": [1, -1],
  east: [1, 0],
  "south-east": [1, 1],
  south: [0, 1],
  "south-west": [-1, 1],
  west: [-1, 0],
  "north-west": [-1, -1],
};

/** Each kind of terrain, by its letter. @type {Record<string, string>} */
export const TERRAIN = {
  ".": "sea",
  ",": "shallows",
  b: "bay",
  x: "reef",
  "@": "whirlpool",
  _: "beach",
  "#": "land",
  "^": "hill",
  P: "port",
};

/** @param {string} letter */
export const isLand = (letter) => "_#^P".includes(letter);

/** @param {Square} square @returns {Point} */
export const centre = ([x, y]) => ({ x: x * SQUARE, y: y * SQUARE });

/** @param {Point} point @returns {Square} */
export const squareAt = ({ x, y }) => [Math.round(x / SQUARE) + 0, Math.round(y / SQUARE) + 0];

/** Where a point is, to a twentieth of a square. @param {Point} point @returns {Square} */
export function spotAt({ x, y }) {
  return [Math.round((x / SQUARE) * 20) / 20, Math.round((y / SQUARE) * 20) / 20];
}

/** @param {Square} one @param {Square} other @returns {Square} */
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];

/** @param {Square} one @param {Square} other @returns {Square} */
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];

/** @param {Square} one @param {Square} other */
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** @param {Square} one @param {Square} other */
export const distance = (one, other) => Math.max(...minus(one, other).map(Math.abs));

/** @param {Square} middle @param {number} reach @returns {Square[]} */
export function within(middle, reach) {
  const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return span.flatMap((dy) => span.map((dx) => plus(middle, [dx, dy])));
}

/** `12E 3N`, from where the side set out. @param {Square} square */
export function reckoned([x, y]) {
  return `${Math.abs(x)}${x < 0 ? "W" : "E"} ${Math.abs(y)}${y > 0 ? "S" : "N"}`;
}

/** The other way: `12E 3N`, in either order, or just `3N`. @param {string} text @returns {Square | null} */
export function readReckoned(text) {
  if (!/^\s*(\d+\s*[nesw][\s,]*){1,2}$/i.test(text)) return null;

  const [north, east, south, west] = [..."nesw"].map((way) =>
    Number(text.match(new RegExp(`(\\d+)\\s*${way}`, "i"))?.[1] ?? 0),
  );
  return Math.max(north, east, south, west) <= FURTHEST ? [east - west, south - north] : null;
}

/** @type {WeakMap<Tiles, Tiles>} */
const spelt = new WeakMap();

/** A number before a letter repeats it. @param {Tiles} tiles @returns {Tiles} */
function speltOut(tiles) {
  if (!spelt.has(tiles)) {
    const spell = (/** @type {string} */ tile) =>
      tile.replace(/(\d+)(.)/g, (_, count, letter) => letter.repeat(count));
    spelt.set(
      tiles,
      Object.fromEntries(Object.entries(tiles).map(([key, tile]) => [key, spell(tile)])),
    );
  }
  return /** @type {Tiles} */ (spelt.get(tiles));
}

/** A space is blank. @param {Tiles} tiles @param {Square} square */
export function letterAt(tiles, [x, y]) {
  const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  return speltOut(tiles)[`${column},${row}`]?.[(y - row * TILE) * TILE + x - column * TILE] ?? " ";
}

/** Every square that is not blank. @param {Tiles} tiles @returns {[Square, string][]} */
export function lettersOf(tiles) {
  /** @type {[Square, string][]} */
  const all = [];
  for (const [key, tile] of Object.entries(speltOut(tiles))) {
    const [west, north] = key.split(",").map((index) => Number(index) * TILE);
    for (let index = 0; index < tile.length; index++) {
      if (tile[index] === " ") continue;
      all.push([[west + (index % TILE), north + Math.floor(index / TILE)], tile[index]]);
    }
  }
  return all;
}

/** A map as a scenario's file has it, from the north-west corner. @param {string[]} rows */
export function tilesOf(rows) {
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

/** What she has in sight in a square. @param {Ship} ship @param {Square} square */
export function seenFrom({ outlook = "", square: here }, square) {
  const side = Math.sqrt(outlook.length);
  const [x, y] = minus(square, here).map((each) => each + (side - 1) / 2);
  return x >= 0 && y >= 0 && x < side && y < side ? outlook[y * side + x] : " ";
}

/** @param {Square[]} squares */
export function squaresPath(squares) {
  const box = `m${-SQUARE / 2} ${-SQUARE / 2}h${SQUARE}v${SQUARE}h${-SQUARE}z`;
  return squares.map(([x, y]) => `M${x * SQUARE} ${y * SQUARE}${box}`).join("");
}

/** @param {Rect} visible @param {number} scale */
export function grid(visible, scale) {
  const { x, y, width, height } = overscan(visible);
  const apart = scale < FAINTEST_GRID ? SQUARE * 10 : SQUARE;
  const lines = (/** @type {number} */ from, /** @type {number} */ length) =>
    Array.from(
      { length: Math.ceil(length / apart) + 2 },
      (_, index) => (Math.floor(from / apart) + index) * apart - SQUARE / 2,
    );
  const d = [
    ...lines(x, width).map((at) => `M${at} ${y}v${height}`),
    ...lines(y, height).map((at) => `M${x} ${at}h${width}`),
  ];
  return h("path.squares", { d: d.join("") });
}

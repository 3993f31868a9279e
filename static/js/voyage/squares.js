/** The square grid, and the tiles that charts come in. */

/** @import {Direction, Sea, Ship} from "#types/voyage" */
/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Square, Tiles} from "./types.js" */
import { overscan } from "../chart/geometry.js";
import { cacheByIdentity } from "../lib/data.js";
import { h } from "../lib/dom.js";

/** The side of a square, in the chart's units. */
export const SQUARE = 40;
/** The side of a square, in miles. */
export const MILES = 12;
/** The side of a tile, in squares. */
export const TILE = 16;
const FURTHEST = 250;
const FAINTEST_GRID = 0.22;

/** The step in each direction, in the order of a d8's faces. @type {Record<Direction, Square>} */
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

/** The eight directions, clockwise from north. */
export const DIRECTIONS = /** @type {Direction[]} */ (Object.keys(STEPS));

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

/** Return whether a letter of terrain is land. @param {string} letter */
export const isLand = (letter) => "_#^P".includes(letter);

/** Return the point in the middle of a square. @param {Square} square @returns {Point} */
export const centre = ([x, y]) => ({ x: x * SQUARE, y: y * SQUARE });

/** Return the square that holds a point. @param {Point} point @returns {Square} */
export const squareAt = ({ x, y }) => [Math.round(x / SQUARE) + 0, Math.round(y / SQUARE) + 0];

/** Return a square, shifted by an offset.
 * @param {Square} one @param {Square} other @returns {Square} */
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];

/** Return the offset of one square from another.
 * @param {Square} one @param {Square} other @returns {Square} */
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];

/** Return whether two squares are the same. @param {Square} one @param {Square} other */
export const same = (one, other) => one[0] === other[0] && one[1] === other[1];

/** Return the number of steps between two squares. A diagonal counts as one.
 * @param {Square} one @param {Square} other */
export const distance = (one, other) => Math.max(...minus(one, other).map(Math.abs));

/** Return every square within some steps of the middle one.
 * @param {Square} middle @param {number} reach @returns {Square[]} */
export function within(middle, reach) {
  const span = Array.from({ length: 2 * reach + 1 }, (_, index) => index - reach);
  return span.flatMap((dy) => span.map((dx) => plus(middle, [dx, dy])));
}

/** Return whether a square is on the map. @param {Sea} sea @param {Square} square */
export const isOnMap = (sea, [x, y]) => x >= 0 && y >= 0 && x < sea.width && y < sea.height;

/** Return a square as it lies from where the side set out, such as `12E 3N`.
 * @param {Square} square */
export function formatReckoning([x, y]) {
  return `${Math.abs(x)}${x < 0 ? "W" : "E"} ${Math.abs(y)}${y > 0 ? "S" : "N"}`;
}

/** Return the square that text such as `12E 3N`, `3N 12E` or `3N` means, or null.
 * @param {string} text @returns {Square | null} */
export function parseReckoning(text) {
  if (!/^\s*(\d+\s*[nesw][\s,]*){1,2}$/i.test(text)) return null;

  const [north, east, south, west] = [..."nesw"].map((way) =>
    Number(text.match(new RegExp(`(\\d+)\\s*${way}`, "i"))?.[1] ?? 0),
  );
  return Math.max(north, east, south, west) <= FURTHEST ? [east - west, south - north] : null;
}

/** Return the tiles with their repeats written out. A number before a letter repeats it. */
const expand = cacheByIdentity((/** @type {Tiles} */ tiles) => {
  const writeOut = (/** @type {string} */ tile) =>
    tile.replace(/(\d+)(.)/g, (_, count, letter) => letter.repeat(count));
  return Object.fromEntries(Object.entries(tiles).map(([key, tile]) => [key, writeOut(tile)]));
});

/** Return the letter of a square, or a space if it is blank.
 * @param {Tiles} tiles @param {Square} square */
export function letterAt(tiles, [x, y]) {
  const [column, row] = [Math.floor(x / TILE), Math.floor(y / TILE)];
  return expand(tiles)[`${column},${row}`]?.[(y - row * TILE) * TILE + x - column * TILE] ?? " ";
}

/** Return every square that is not blank, with its letter.
 * @param {Tiles} tiles @returns {[Square, string][]} */
export function lettersOf(tiles) {
  /** @type {[Square, string][]} */
  const all = [];
  for (const [key, tile] of Object.entries(expand(tiles))) {
    const [west, north] = key.split(",").map((index) => Number(index) * TILE);
    for (let index = 0; index < tile.length; index++) {
      if (tile[index] === " ") continue;
      all.push([[west + (index % TILE), north + Math.floor(index / TILE)], tile[index]]);
    }
  }
  return all;
}

/** Return the letter of a square as a ship sees it, or a space if it is out of sight.
 * @param {Ship} ship @param {Square} square */
export function letterInSight({ outlook = "", square: here }, square) {
  const side = Math.sqrt(outlook.length);
  const [x, y] = minus(square, here).map((each) => each + (side - 1) / 2);
  return x >= 0 && y >= 0 && x < side && y < side ? outlook[y * side + x] : " ";
}

/** Return the path that fills some squares. @param {Square[]} squares */
export function squaresPath(squares) {
  const box = `m${-SQUARE / 2} ${-SQUARE / 2}h${SQUARE}v${SQUARE}h${-SQUARE}z`;
  return squares.map(([x, y]) => `M${x * SQUARE} ${y * SQUARE}${box}`).join("");
}

/** Draw the lines of the grid, or every tenth line when zoomed far out.
 * @param {Rect} visible @param {number} scale */
export function drawGrid(visible, scale) {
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

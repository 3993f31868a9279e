/** Land and water, drawn once for each version of a map or chart. */

/** @import {Tag} from "../../dom.js" */
/** @import {Square, Tiles} from "../types.js" */
import { h } from "../../dom.js";
import { isLand, letterAt, lettersOf, plus, SQUARE, squaresPath } from "../squares.js";
import { beyond, blob, curve, isHole, knots, loopsRound, scatter } from "./shore.js";

const ROUGHNESS = 0.34;
const DEPTH_LINES = [34, 20, 9];

/** @typedef {[Square, string][]} Letters */

/** @template T @param {(tiles: Tiles, origin: Square) => T} draw */
function onceEach(draw) {
  /** @type {WeakMap<Tiles, T>} */
  const drawn = new WeakMap();
  return (/** @type {Tiles} */ tiles, /** @type {Square} */ origin = [0, 0]) => {
    if (!drawn.has(tiles)) drawn.set(tiles, draw(tiles, origin));
    return /** @type {T} */ (drawn.get(tiles));
  };
}

/** The true map, on which a blank square is open sea. */
export const mapTerrain = onceEach((tiles) =>
  h(
    "g.terrain",
    null,
    features(lettersOf(tiles), () => true),
  ),
);

/** A side's chart: blank paper, with a wash wherever it has looked. */
export const chartTerrain = onceEach((tiles) => {
  const letters = lettersOf(tiles);
  const isWater = (/** @type {Square} */ square) => letterAt(tiles, square) !== " ";
  return h(
    "g.terrain",
    null,
    h("path.swept", {
      d: blob(
        letters.map(([square]) => square),
        0,
      ),
    }),
    features(letters, isWater),
  );
});

/** A side's chart, traced over the map with its origin in the right place. */
export const tracing = onceEach((tiles, origin) => {
  /** @type {Letters} */
  const letters = lettersOf(tiles).map(([square, letter]) => [plus(square, origin), letter]);
  return h(
    "g.tracing",
    null,
    h("path.looked", {
      d: blob(
        letters.map(([square]) => square),
        0,
      ),
    }),
    h("path.charted", { d: blob(squaresOf(letters, isLand), ROUGHNESS) }),
    h("path.danger", { d: stamps(letters, "x", reef) + stamps(letters, "@", whirlpool) }),
  );
});

/** @type {{tiles: Tiles, veil: Tag | null, count: number} | null} */
let last = null;

/** Paper over the squares that are new, which fades as the ink takes. @param {Tiles} tiles */
export function inking(tiles) {
  if (last?.tiles !== tiles) {
    const [before, count] = [last?.tiles ?? tiles, (last?.count ?? 0) + 1];
    const changed = Object.entries(tiles).filter(([key, tile]) => before[key] !== tile);
    const fresh = lettersOf(Object.fromEntries(changed))
      .map(([square]) => square)
      .filter((square) => letterAt(before, square) === " ");
    last = { tiles, count, veil: h("path.veil", { key: count, d: squaresPath(fresh) }) };
  }
  return last.veil;
}

/** @param {Letters} letters @param {(letter: string) => boolean} isWanted */
function squaresOf(letters, isWanted) {
  return letters.filter(([, letter]) => isWanted(letter)).map(([square]) => square);
}

/** A coast is inked only where the water off it is known. Inside a closed one, all is land.
 * @param {Letters} letters @param {(square: Square) => boolean} isWater */
function features(letters, isWater) {
  const rings = loopsRound(squaresOf(letters, isLand))
    .filter((loop) => !isHole(loop) || loop.some((edge) => isWater(beyond(edge))))
    .map((loop) => knots(loop, ROUGHNESS, (edge) => isWater(beyond(edge))));
  const land = rings.map((ring) => curve(ring)).join("");
  const shore = rings.map((ring) => curve(ring, ({ inked }) => inked)).join("");

  return [
    h("path.shallows", {
      d: blob(
        squaresOf(letters, (letter) => ",b".includes(letter)),
        0.2,
      ),
    }),
    DEPTH_LINES.map((width) => h("path.depth", { d: shore, "stroke-width": width })),
    h("path.land", { d: land }),
    h("path.shore", { d: shore }),
    h("path.grains", { d: stamps(letters, "_", (square) => grains(square, 12, 13)) }),
    h("path.grains.faint", { d: stamps(letters, ",", (square) => grains(square, 4, 16)) }),
    h("path.scrub", { d: stamps(letters, "#", scrub) }),
    h("path.hills", { d: stamps(letters, "^", hill) }),
    h("path.hachures", { d: stamps(letters, "^", hachures) }),
    h("path.haven", { d: stamps(letters, "b", anchor) }),
    h("path.danger", { d: stamps(letters, "x", reef) + stamps(letters, "@", whirlpool) }),
  ];
}

/** @param {Letters} letters @param {string} wanted @param {(square: Square) => string} stamp */
function stamps(letters, wanted, stamp) {
  return squaresOf(letters, (letter) => letter === wanted)
    .map(stamp)
    .join("");
}

/** Moves the pen to somewhere near a square's middle. @param {Square} square */
function near([x, y], spread = 0, salt = 0) {
  const off = (/** @type {number} */ axis) => (scatter(x, y, 9 + salt * 2 + axis) * 2 - 1) * spread;
  return `M${(x * SQUARE + off(0)).toFixed(0)} ${(y * SQUARE + off(1)).toFixed(0)}`;
}

/** @param {Square} square @param {number} count @param {number} spread */
function grains(square, count, spread) {
  return Array.from({ length: count }, (_, salt) => `${near(square, spread, salt)}h0`).join("");
}

/** @param {Square} square */
function scrub(square) {
  return scatter(...square, 40) > 0.55 ? `${near(square, 6)}m-4 2l-1 -4m5 4v-6m4 6l1 -4` : "";
}

/** @param {Square} square */
const hill = (square) => `${near(square, 3)}m-14 8q6 -3 12 -18q3 -3 6 3q4 11 11 15`;

/** @param {Square} square */
const hachures = (square) => `${near(square, 3)}m1 -8l-2 7m5 -3l-2 8m5 -3l-1 6m4 -2l-1 4`;

/** @param {Square} square */
const anchor = (square) => `${near(square)}m0 -6v12m-3 -9h6m-8 5q5 8 10 0`;

/** @param {Square} square */
const reef = (square) => `${near(square, 2)}m-11 -5h8m-4 -4v8m10 -2h8m-4 -4v8m-13 7h8m-4 -4v8`;

/** @param {Square} square */
const whirlpool = (square) =>
  `${near(square)}a2 2 0 0 1 4 0a4.5 4.5 0 0 1 -9 0a7 7 0 0 1 14 0a10 10 0 0 1 -20 0a13 13 0 0 1 13 -13`;

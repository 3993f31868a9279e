/** Draws land and water, once for each version of a map or chart. */

/** @import {Tag} from "../../lib/dom.js" */
/** @import {Square, Tiles} from "../types.js" */
import { cacheByIdentity, groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { isLand, letterAt, lettersOf, plus, SQUARE, squaresPath } from "../squares.js";
import {
  controlPoints,
  curvePath,
  isHole,
  loopsRound,
  noiseAt,
  outlinePath,
  squareBeyond,
} from "./outlines.js";

const ROUGHNESS = 0.34;
const PATCH = 16;
const DEPTH_LINES = [34, 20, 9];

/** @typedef {[Square, string][]} Letters */

/** Draw the true map, on which a blank square is open sea. */
export const drawMapTerrain = cacheByIdentity((/** @type {Tiles} */ tiles) =>
  h("g.terrain", null, drawFeatures(lettersOf(tiles))),
);

/** Draw a side's chart: blank paper, tinted wherever the side has looked. */
export const drawChartTerrain = cacheByIdentity((/** @type {Tiles} */ tiles) => {
  const letters = lettersOf(tiles);
  const isWater = (/** @type {Square} */ square) => letterAt(tiles, square) !== " ";
  return h(
    "g.terrain",
    null,
    h("path.swept", { d: chartedArea(letters) }),
    drawFeatures(letters, isWater),
  );
});

/** @type {WeakMap<Tiles, Tag>} */
const tracings = new WeakMap();

/** Draw a side's chart over the map, with its origin in the right place.
 * @param {Tiles} tiles @param {Square} origin */
export function drawTracing(tiles, origin) {
  if (tracings.has(tiles)) return tracings.get(tiles);

  /** @type {Letters} */
  const letters = lettersOf(tiles).map(([square, letter]) => [plus(square, origin), letter]);
  const tracing = h(
    "g.tracing",
    null,
    h("path.looked", { d: chartedArea(letters) }),
    h("path.charted", { d: outlinePath(squaresOf(letters, isLand), ROUGHNESS) }),
    h("path.danger", { d: hazardsPath(letters) }),
  );
  tracings.set(tiles, tracing);
  return tracing;
}

/** @type {{tiles: Tiles, veil: Tag | null, count: number} | null} */
let last = null;

/** Draw a cover over the newly charted squares, which fades away to show them.
 * @param {Tiles} tiles */
export function drawFadeIn(tiles) {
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

/** Return the outline of every square that is not blank. @param {Letters} letters */
const chartedArea = (letters) => outlinePath(squaresOf(letters, Boolean), 0);

/** Return the path of the reefs and whirlpools. @param {Letters} letters */
const hazardsPath = (letters) =>
  symbolsPath(letters, "x", reef) + symbolsPath(letters, "@", whirlpool);

/** @param {Letters} letters @param {(letter: string) => boolean} isWanted */
function squaresOf(letters, isWanted) {
  return letters.filter(([, letter]) => isWanted(letter)).map(([square]) => square);
}

/**
 * Draw the shallows, coasts and symbols. Each island and each patch of symbols is a path of its
 * own, so that the browser can skip those that are off the screen.
 * @param {Letters} letters @param {(square: Square) => boolean} isWater
 */
function drawFeatures(letters, isWater = () => true) {
  const coasts = coastsOf(squaresOf(letters, isLand), isWater);
  const soundings = loopsRound(squaresOf(letters, (letter) => ",b".includes(letter)));
  const patches = groupBy(letters, ([square]) =>
    String(square.map((each) => Math.floor(each / PATCH))),
  );
  return [
    h("path.shallows", {
      d: soundings.map((loop) => curvePath(controlPoints(loop, 0.2))).join(""),
    }),
    DEPTH_LINES.map((width) =>
      coasts.map(({ shore }) => h("path.depth", { d: shore, "stroke-width": width })),
    ),
    coasts.map(({ whole, isLake }) => h(isLake ? "path.lake" : "path.land", { d: whole })),
    coasts.map(({ shore, unsurveyed }) => [
      h("path.shore", { d: shore }),
      unsurveyed && h("path.unsurveyed", { d: unsurveyed }),
    ]),
    [...patches.values()].map(drawSymbols),
  ];
}

/**
 * Return the paths of each coast. It is inked only where the water off it is known, and inside a
 * closed one all is land.
 * @param {Square[]} land @param {(square: Square) => boolean} isWater
 */
function coastsOf(land, isWater) {
  const loops = loopsRound(land).filter(
    (loop) => !isHole(loop) || loop.some((edge) => isWater(squareBeyond(edge))),
  );
  const westOf = (/** @type {typeof loops[0]} */ loop) =>
    Math.min(...loop.map(({ x }) => x)) + Number(isHole(loop)) / 2;

  // From west to east, a lake is drawn after the land round it and before any island in it.
  return loops
    .map((loop) => ({ loop, west: westOf(loop) }))
    .sort((one, other) => one.west - other.west)
    .map(({ loop }) => {
      const ring = controlPoints(loop, ROUGHNESS, (edge) => isWater(squareBeyond(edge)));
      return {
        isLake: isHole(loop),
        whole: curvePath(ring),
        shore: curvePath(ring, ({ inked }) => inked),
        unsurveyed: curvePath(ring, ({ inked }) => !inked),
      };
    });
}

/** @param {Letters} letters */
function drawSymbols(letters) {
  const marks = {
    "grains.fine": symbolsPath(letters, "_", (square) => grains(square, 12, 13)),
    "grains.faint.fine": symbolsPath(letters, ",", (square) => grains(square, 4, 16)),
    "scrub.fine": symbolsPath(letters, "#", scrub),
    hills: symbolsPath(letters, "^", hill),
    "hachures.fine": symbolsPath(letters, "^", hachures),
    "haven.fine": symbolsPath(letters, "b", anchor),
    danger: hazardsPath(letters),
  };
  return Object.entries(marks).map(([kind, d]) => d && h(`path.${kind}`, { d }));
}

/** @param {Letters} letters @param {string} wanted @param {(square: Square) => string} symbol */
function symbolsPath(letters, wanted, symbol) {
  return squaresOf(letters, (letter) => letter === wanted)
    .map(symbol)
    .join("");
}

/** Return a path command that moves to somewhere near a square's middle. @param {Square} square */
function moveNear([x, y], spread = 0, salt = 0) {
  const off = (/** @type {number} */ axis) => (noiseAt(x, y, 9 + salt * 2 + axis) * 2 - 1) * spread;
  return `M${(x * SQUARE + off(0)).toFixed(0)} ${(y * SQUARE + off(1)).toFixed(0)}`;
}

/** @param {Square} square @param {number} count @param {number} spread */
function grains(square, count, spread) {
  return Array.from({ length: count }, (_, salt) => `${moveNear(square, spread, salt)}h0`).join("");
}

/** @param {Square} square */
function scrub(square) {
  return noiseAt(...square, 40) > 0.55 ? `${moveNear(square, 6)}m-4 2l-1 -4m5 4v-6m4 6l1 -4` : "";
}

/** @param {Square} square */
const hill = (square) => `${moveNear(square, 3)}m-14 8q6 -3 12 -18q3 -3 6 3q4 11 11 15`;

/** @param {Square} square */
const hachures = (square) => `${moveNear(square, 3)}m1 -8l-2 7m5 -3l-2 8m5 -3l-1 6m4 -2l-1 4`;

/** @param {Square} square */
const anchor = (square) => `${moveNear(square)}m0 -6v12m-3 -9h6m-8 5q5 8 10 0`;

/** @param {Square} square */
const reef = (square) => `${moveNear(square, 2)}m-11 -5h8m-4 -4v8m10 -2h8m-4 -4v8m-13 7h8m-4 -4v8`;

/** @param {Square} square */
const whirlpool = (square) =>
  `${moveNear(square)}a2 2 0 0 1 4 0a4.5 4.5 0 0 1 -9 0a7 7 0 0 1 14 0a10 10 0 0 1 -20 0a13 13 0 0 1 13 -13`;

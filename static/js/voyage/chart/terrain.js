/** Land and water, drawn once for each version of a map or chart. */

/** @import {Tag} from "../../lib/dom.js" */
/** @import {Square, Tiles} from "../types.js" */
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { isLand, letterAt, lettersOf, plus, SQUARE, squaresPath } from "../squares.js";
import { beyond, blob, curve, isHole, knots, loopsRound, scatter } from "./shore.js";

const ROUGHNESS = 0.34;
const PATCH = 16;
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

/** Each island, and each patch of small marks, is a path of its own. So the browser can pass over
 * those that are off the screen.
 * @param {Letters} letters @param {(square: Square) => boolean} isWater */
function features(letters, isWater) {
  const coasts = coastsOf(squaresOf(letters, isLand), isWater);
  const soundings = loopsRound(squaresOf(letters, (letter) => ",b".includes(letter)));
  const patches = groupBy(letters, ([square]) =>
    String(square.map((each) => Math.floor(each / PATCH))),
  );
  return [
    h("path.shallows", { d: soundings.map((loop) => curve(knots(loop, 0.2))).join("") }),
    DEPTH_LINES.map((width) =>
      coasts.map(({ shore }) => h("path.depth", { d: shore, "stroke-width": width })),
    ),
    coasts.map(({ whole, isLake }) => h(isLake ? "path.lake" : "path.land", { d: whole })),
    coasts.map(({ shore, unsurveyed }) => [
      h("path.shore", { d: shore }),
      unsurveyed && h("path.unsurveyed", { d: unsurveyed }),
    ]),
    [...patches.values()].map(smallMarks),
  ];
}

/** A coast is inked only where the water off it is known. Inside a closed one, all is land.
 * @param {Square[]} land @param {(square: Square) => boolean} isWater */
function coastsOf(land, isWater) {
  const loops = loopsRound(land).filter(
    (loop) => !isHole(loop) || loop.some((edge) => isWater(beyond(edge))),
  );
  const westOf = (/** @type {typeof loops[0]} */ loop) =>
    Math.min(...loop.map(({ x }) => x)) + Number(isHole(loop)) / 2;

  // From west to east, a lake is drawn after the land round it and before any island in it.
  return loops
    .map((loop) => ({ loop, west: westOf(loop) }))
    .sort((one, other) => one.west - other.west)
    .map(({ loop }) => {
      const ring = knots(loop, ROUGHNESS, (edge) => isWater(beyond(edge)));
      return {
        isLake: isHole(loop),
        whole: curve(ring),
        shore: curve(ring, ({ inked }) => inked),
        unsurveyed: curve(ring, ({ inked }) => !inked),
      };
    });
}

/** @param {Letters} letters */
function smallMarks(letters) {
  const marks = {
    "grains.fine": stamps(letters, "_", (square) => grains(square, 12, 13)),
    "grains.faint.fine": stamps(letters, ",", (square) => grains(square, 4, 16)),
    "scrub.fine": stamps(letters, "#", scrub),
    hills: stamps(letters, "^", hill),
    "hachures.fine": stamps(letters, "^", hachures),
    "haven.fine": stamps(letters, "b", anchor),
    danger: stamps(letters, "x", reef) + stamps(letters, "@", whirlpool),
  };
  return Object.entries(marks).map(([kind, d]) => d && h(`path.${kind}`, { d }));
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

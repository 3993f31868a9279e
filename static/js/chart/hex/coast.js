/** Land and shoals, drawn from their hexes as a smooth shore with depth lines. */

/** @import {Tag} from "../../lib/dom.js" */
/** @import {Point} from "../geometry.js" */
/** @import {Hex, Region} from "./grid.js" */
import { h } from "../../lib/dom.js";
import { lerpPoint, linePath } from "../geometry.js";
import { depthLines } from "../sea.js";
import { centre, hexesIn, outlines } from "./grid.js";

/** The sea bed never changes, so it is drawn once. @type {WeakMap<Region, Tag>} */
const drawn = new WeakMap();

/** Return the drawing of the land and the shoals. @param {Region} land @param {Region} shoals */
export function coast(land, shoals) {
  if (!drawn.has(land)) drawn.set(land, draw(hexesIn(land), hexesIn(shoals)));
  return drawn.get(land);
}

/** @param {Hex[]} land @param {Hex[]} shoals */
function draw(land, shoals) {
  const shore = smoothOutline(land);

  return h(
    "g.coast",
    null,
    shoals.length > 0 && [
      h("path.shoal", { d: smoothOutline([...land, ...shoals]) }),
      h("path.sand", { d: shoals.map(stipple).join("") }),
    ],
    land.length > 0 && [
      shoals.length === 0 && depthLines(shore),
      h("path.land", { d: shore }),
      h("path.scrub", { d: land.map(tuft).join("") }),
    ],
  );
}

/** @param {Hex[]} hexes */
function smoothOutline(hexes) {
  return outlines(hexes)
    .map((loop) => `${linePath(cutCorners(cutCorners(smoothZigzag(loop))))}Z`)
    .join("");
}

/** Return a loop with the zigzag of its hex edges smoothed out. @param {Point[]} loop */
function smoothZigzag(loop) {
  return loop.map((point, index) => {
    const [before, after] = [loop[(index || loop.length) - 1], loop[(index + 1) % loop.length]];
    return lerpPoint(point, lerpPoint(before, after, 0.5), 0.5);
  });
}

/** Return a loop with every corner cut. @param {Point[]} loop */
function cutCorners(loop) {
  return loop.flatMap((point, index) => {
    const next = loop[(index + 1) % loop.length];
    return [lerpPoint(point, next, 0.25), lerpPoint(point, next, 0.75)];
  });
}

/** Return a pseudo-random number from -1 to 1, which is always the same for a hex and a salt.
 * @param {Hex} hex @param {number} salt */
function scatter([q, r], salt) {
  return (Math.sin(q * 127.1 + r * 311.7 + salt * 74.7) * 43758.5) % 1;
}

/** @param {Hex} hex */
function stipple(hex) {
  const { x, y } = centre(hex);
  const grain = (/** @type {number} */ n) =>
    `M${x + scatter(hex, n) * 21} ${y + scatter(hex, n + 20) * 21}h0`;
  return Array.from({ length: 9 }, (_, n) => grain(n)).join("");
}

/** @param {Hex} hex */
function tuft(hex) {
  const { x, y } = centre(hex);
  return scatter(hex, 1) > 0.2
    ? `M${x - 12 + scatter(hex, 2) * 8} ${y + 4}q7 -12 14 -2q5 -6 10 2`
    : "";
}

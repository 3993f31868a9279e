/** Draws the map: its edge, its islands and its rocks. */

/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {Board} from "#types/scalawag" */
import { boundingBox, svgTransform } from "../../chart/geometry.js";
import { coast } from "../../chart/hex/coast.js";
import { centre, hexesIn, hexPath, SPAN } from "../../chart/hex/grid.js";
import { regionPath } from "../../chart/hex/marks.js";
import { cacheByIdentity } from "../../lib/data.js";
import { h } from "../../lib/dom.js";

const FAR = 40_000;
const CRAGS = "M-19 8l6-13l5 3l4 10ZM-5-4l5-14l6 2l5 12ZM2 16l5-11l7 1l3 10Z";
const STORES = "M-10-3h9v10h-9ZM1-3h9v10h-9ZM-4.500-14h9v10h-9Z";

/** Return the layers of a map's land and of its margin, which are drawn once for each map. */
export const terrainLayers = cacheByIdentity((/** @type {Board} */ board) => ({
  features: features(board),
  margin: margin(board),
}));

/** @typedef {Pick<Board, "width" | "height">} Size */

/** Return the hex in a column and row, counted from the north-west corner.
 * @param {Size} board @param {number} column @param {number} row @returns {Hex} */
export function hexAt({ width, height }, column, row) {
  const q = column - Math.floor(width / 2);
  return [q, row - Math.floor(height / 2) - Math.floor(q / 2)];
}

/** Return the part of the chart that a map covers. @param {Size} board */
export function boardBounds(board) {
  const corners = [hexAt(board, 0, 0), hexAt(board, board.width - 1, board.height - 1)];
  return boundingBox(corners.map(centre), SPAN * 0.8);
}

/** @param {Board} board */
function features({ islands, rocks, supply }) {
  const stamp = (/** @type {string} */ tag, /** @type {string} */ d) => (/** @type {Hex} */ hex) =>
    h(tag, { d, transform: svgTransform(centre(hex)) });
  return h(
    "g.features",
    null,
    coast([...islands, ...supply], []),
    h("path.foul", { d: hexesIn(rocks).map(hexPath).join("") }),
    hexesIn(rocks).map(stamp("path.crags", CRAGS)),
    hexesIn(supply).map(stamp("path.stores", STORES)),
  );
}

/** Draw blank paper over all that is off the map. @param {Board} board */
function margin(board) {
  const hexes = Array.from({ length: board.width * board.height }, (_, index) =>
    hexAt(board, index % board.width, Math.floor(index / board.width)),
  );
  return h("path.margin", { d: `M${-FAR} ${-FAR}H${FAR}V${FAR}H${-FAR}Z${regionPath(hexes)}` });
}

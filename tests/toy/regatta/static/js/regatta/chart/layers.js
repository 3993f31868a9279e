/** The race on the chart: a lane for each boat, and the finishing line. */

/** @import {View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { drawShip } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";

const [CABLE, LANE] = [40, 120];
const APPEARANCE = {
  halfBeam: 12,
  masts: [{ y: 20, spread: 1 }],
  guns: { ports: 0, port: 0, starboard: 0 },
  scarred: 0,
  jib: true,
  slack: false,
};

/** The scale bar's unit. */
export const UNIT = { length: CABLE, name: (/** @type {number} */ n) => pluralize(n, "cable") };

/** Return the part of the chart that holds the whole course. @param {View} view */
export function bounds({ game, sides }) {
  const width = (game.course + 12) * CABLE + 2 * LANE;
  return { x: -LANE, y: -LANE, width, height: (sides.length + 1) * LANE };
}

/** Draw the finishing line and the boats. @param {View} view */
export function layers(view) {
  const hulls = view.sides.map(({ id }, lane) => {
    const transform = svgTransform({ x: view.game.boats[id].run * CABLE, y: lane * LANE }, 90);
    return h("g.ship", { class: sideClass(lane), transform }, drawShip(APPEARANCE, lane, 0));
  });
  const d = `M${view.game.course * CABLE} ${-LANE}v${bounds(view).height}`;
  return [h("path.finishing-line", { d }), hulls];
}

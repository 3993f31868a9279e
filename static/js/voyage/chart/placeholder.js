/** What is drawn before there is a chart, and for those who may see none. */

/** @import {Craft} from "#types/voyage" */
/** @import {Viewport} from "../../table/types.js" */
/** @import {View} from "../types.js" */
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { allShips } from "../ships.js";
import { drawGrid } from "../squares.js";
import { drawHull } from "./hull.js";

const SERPENT =
  "M-70 0q10 -36 24 0M-28 0q13 -50 30 0M22 0q2 -52 26 -46l13 7l-14 3q-10 6 -9 36M-96 0q-2 -16 -14 -20";
const WAVES = [-108, -76, -44, -12, 16, 44].map((x) => `M${x} 2q4 6 9 0q4 6 9 0`).join("");

/** Draw some ships, a sea serpent and a caption in place of the chart.
 * @param {View} view @param {Viewport} viewport */
export function drawPlaceholder(view, { visible, scale }) {
  const ours = allShips(view).map(({ craft }) => ({
    craft,
    side: sideIndex(view, Object.keys(view.game.accounts)[0]),
  }));
  /** @type {{craft: Craft, side: number}[]} */
  const ships = ours.length ? ours : view.sides.map((_, side) => ({ craft: "caravel", side }));
  const tokens = ships.map((ship, index) => {
    const at = { x: (index - (ships.length - 1) / 2) * 60, y: 0 };
    return drawHull({ key: String(index), at, ...ship }, 1);
  });
  const words = ours.length ? "Here the charts end" : "Each side keeps its chart to itself";
  return h(
    "g.voyage.uncharted",
    null,
    drawGrid(visible, scale),
    h("g", { transform: "translate(0 -90) scale(3.4)" }, tokens),
    h("text.label.legend-text", { y: 30 }, words),
    h("path.serpent", { d: SERPENT + WAVES, transform: "translate(50 170) scale(1.5)" }),
  );
}

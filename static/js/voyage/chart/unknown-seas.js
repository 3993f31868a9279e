/** Before there is a chart, and for those who may see none. */

/** @import {View, Viewport} from "../../table/types.js" */
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { allShips, voyage } from "../fleet.js";
import { grid } from "../squares.js";
import { token } from "./craft.js";

const COILS =
  "M-70 0q10 -36 24 0M-28 0q13 -50 30 0M22 0q2 -52 26 -46l13 7l-14 3q-10 6 -9 36M-96 0q-2 -16 -14 -20";
const WAVES = [-108, -76, -44, -12, 16, 44].map((x) => `M${x} 2q4 6 9 0q4 6 9 0`).join("");

/** @param {View} view @param {Viewport} viewport */
export function unknownSeas(view, { visible, scale }) {
  const ours = allShips(view).map(({ craft }) => ({
    craft,
    side: sideIndex(view, Object.keys(voyage(view).accounts)[0]),
  }));
  const ships = ours.length ? ours : view.sides.map((_, side) => ({ craft: "caravel", side }));
  const tokens = ships.map((ship, index) => {
    const at = { x: (index - (ships.length - 1) / 2) * 60, y: 0 };
    return token({ key: String(index), at, ...ship }, 1);
  });
  const words = ours.length ? "Here the charts end" : "Each side keeps its chart to itself";
  return h(
    "g.voyage.uncharted",
    null,
    grid(visible, scale),
    h("g", { transform: "translate(0 -90) scale(3.4)" }, tokens),
    h("text.label.legend-text", { y: 30 }, words),
    h("path.serpent", { d: COILS + WAVES, transform: "translate(50 170) scale(1.5)" }),
  );
}

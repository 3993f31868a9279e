/** Draws a ship from the side, as on an old chart. Each faces east, afloat at the origin. */

/** @import {Craft} from "#types/voyage" */
/** @import {Point} from "../../chart/geometry.js" */
import { flagShape, sideClass } from "../../chart/flags.js";
import { ORIGIN } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";

/** @param {number} x of the mast @param {number} top @param {number} width @param {number} drop */
function squareSail(x, top, width, drop) {
  const belly = `q4 ${drop / 2} 1 ${drop}`;
  return `M${x - width / 2} ${top}h${width}${belly}q${-width / 2} -2.5 ${-width} 0q3 ${-drop / 2} -1 ${-drop}z`;
}

/** @param {number} x of the mast @param {number} size */
function lateen(x, size) {
  return `M${x + size * 0.42} -3L${x - size * 0.36} ${-size - 2}Q${x - size * 0.14} ${-size / 2} ${x - size * 0.4} -2z`;
}

/** @type {Record<Craft, {hull: string, masts: [number, number][], sails: string}>} */
const DRAWINGS = {
  canoe: { hull: "M-15 0Q0 5 15 0Q11 8 0 8Q-11 8 -15 0z", masts: [[-3, -9]], sails: "" },
  skiff: { hull: "M-12 1Q0 3 14 -1Q11 8 5 8H-10z", masts: [[1, -20]], sails: lateen(1, 19) },
  cog: {
    hull: "M-17 -5h8v5H9v-4h8L11 9H-12z",
    masts: [[0, -26]],
    sails: squareSail(0, -22, 17, 17),
  },
  caravel: {
    hull: "M-18 -4l9 1v3Q6 2 19 -3Q14 9 8 9H-13z",
    masts: [
      [5, -26],
      [-9, -19],
    ],
    sails: lateen(-9, 15) + lateen(5, 24),
  },
  carrack: {
    hull: "M-20 -8l7 1v3h5v4H9v-4l12 -3Q17 10 8 10H-14z",
    masts: [
      [0, -31],
      [12, -20],
      [-13, -21],
    ],
    sails: squareSail(0, -27, 8, 7) + squareSail(0, -19, 14, 15) + squareSail(12, -17, 8, 9),
  },
};

const SMALLEST_ON_SCREEN = 0.75;

/**
 * Draw a ship with her sails, colours and name.
 * @param {{key: string, craft: Craft, at: Point, nameAt?: Point, heading?: string, side: number, name?: string, furled?: boolean, lit?: boolean, look?: Record<string, unknown>}} ship `side` is -1 for none
 * @param {number} scale
 */
export function drawHull(
  { key, craft, at, nameAt = ORIGIN, heading = "", side, name, furled, lit, look },
  scale,
) {
  const { hull, masts, sails } = DRAWINGS[craft];
  const [[mainX, mainTop]] = masts;
  const size = Math.max(1, SMALLEST_ON_SCREEN / scale);
  return h(
    "g.craft",
    {
      key,
      class: { ...sideClass(side), ...look },
      transform: `translate(${at.x} ${at.y}) scale(${size})`,
    },
    lit && h("circle.glow", { r: 24, cy: -6 }),
    h(
      "g",
      { transform: heading.endsWith("west") ? "scale(-1 1)" : null },
      h("path.wake", { d: "M-23 10q3 3 6 0q3 3 6 0M9 11q3 3 6 0q3 3 6 0" }),
      h("path.mast", { d: masts.map(([x, top]) => `M${x} 3V${top}`).join("") }),
      !furled && h("path.canvas", { d: sails }),
      h("path.timber", { d: hull }),
      side >= 0 &&
        h("path.colours", {
          d: flagShape(side),
          transform: `translate(${mainX} ${mainTop}) scale(.5)`,
        }),
    ),
    name && h("text.label", { x: nameAt.x / size, y: 24 + nameAt.y }, name),
  );
}

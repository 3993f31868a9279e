/** The sides' flags, which differ in shape as well as in colour. */

import { h } from "../lib/dom.js";

/** Each is hoisted at the origin, and flies toward +x. */
const SHAPES = [
  "M0 -6H18L12 0L18 6H0Z",
  "M0 -6.5L20 0L0 6.5Z",
  "M0 -6H16V6H0Z",
  "M0 -6H12L19 0L12 6H0Z",
  "M0 -6.5H19L0 6.5Z",
  "M0 -6H11A6 6 0 0 1 11 6H0Z",
  "M0 -6H18V-2H8V2H18V6H0Z",
  "M0 0L9 -7L18 0L9 7Z",
];

/** Return the SVG path of a side's flag. @param {number} side its place in the scenario */
export function flagShape(side) {
  return SHAPES[side % SHAPES.length];
}

/** Return the class that sets `--side` to a side's colour. @param {number} side */
export function sideClass(side) {
  return { [`side-${side}`]: true };
}

/** Return a side's flag, to stand beside a name. @param {number} side */
export function flag(side) {
  return h(
    "svg.flag",
    { viewBox: "-2 -9 23 20", "aria-hidden": true, class: sideClass(side) },
    h("path.staff", { d: "M-.5 -8V11" }),
    h("path.bunting", { d: flagShape(side) }),
  );
}

/** What both games on hexes draw over their chart. */

/** @import {Props} from "../../lib/dom.js" */
/** @import {Point, Rect} from "../geometry.js" */
/** @import {Hex} from "./grid.js" */
import { h } from "../../lib/dom.js";
import { linePath, svgTransform, toward } from "../geometry.js";
import { fogOver } from "../sea.js";
import { COMPASS, centre, outlines, SPAN } from "./grid.js";

const coarsePointer = matchMedia("(pointer: coarse)");

/** Return the SVG path round some hexes. @param {Hex[]} hexes */
export function regionPath(hexes) {
  return outlines(hexes)
    .map((loop) => `${linePath(loop)}Z`)
    .join("");
}

/**
 * Return an arrow to tap for a heading. It keeps its size on screen at any zoom.
 * @param {Point & {angle: number}} pose @param {string} title @param {number} scale
 * @param {Props} props
 */
export function headingHandle(pose, title, scale, props) {
  const at = toward(pose, pose.angle, Math.max(27, (coarsePointer.matches ? 40 : 28) / scale));
  return knob({ ...at, angle: pose.angle }, title, scale, props);
}

/**
 * Return a round handle with an arrow, which is larger on a touch screen.
 * @param {Point & {angle: number}} at @param {string} title @param {number} scale
 * @param {Props} props
 */
export function knob(at, title, scale, props) {
  const [radius, reach] = coarsePointer.matches ? [15, 22] : [12, 13];
  return h(
    "g.handle",
    { key: title, transform: `${svgTransform(at, at.angle)} scale(${1 / scale})`, ...props },
    h("title", null, title),
    h("circle.hit-area", { r: reach }),
    h("circle", { r: radius }),
    h("path", { d: "M0 6V-6M-5 -1.500L0 -6.500L5 -1.500" }),
  );
}

/** Return fog over all that is out of the lookouts' range.
 * @param {Hex[]} lookouts @param {number} range @param {Rect} visible */
export function fogBeyond(lookouts, range, visible) {
  const clear = lookouts.map((hex) => {
    const corners = COMPASS.map((_, side) => toward(centre(hex), side * 60, (range + 0.55) * SPAN));
    return `${linePath(corners)}Z`;
  });
  return fogOver(clear.join(""), visible);
}

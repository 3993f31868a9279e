/** What both games on hexes draw over their chart. */

/** @import {Props} from "../dom.js" */
/** @import {Point, Rect} from "./geometry.js" */
/** @import {Hex} from "./hexes.js" */
import { h } from "../dom.js";
import { fogOver } from "./fog.js";
import { line, placed, toward } from "./geometry.js";
import { COMPASS, centre, outlines, SPAN } from "./hexes.js";

const fingers = matchMedia("(pointer: coarse)");

/** The path round some hexes. @param {Hex[]} hexes */
export function regionPath(hexes) {
  return outlines(hexes)
    .map((loop) => `${line(loop)}Z`)
    .join("");
}

/** An arrow to tap for a heading. It keeps its size on screen, whatever the zoom.
 * @param {Point & {angle: number}} pose @param {string} title @param {number} scale @param {Props} props */
export function headingHandle(pose, title, scale, props) {
  const at = toward(pose, pose.angle, Math.max(27, (fingers.matches ? 40 : 28) / scale));
  return knob({ ...at, angle: pose.angle }, title, scale, props);
}

/** @param {Point & {angle: number}} at @param {string} title @param {number} scale @param {Props} props */
export function knob(at, title, scale, props) {
  const [radius, reach] = fingers.matches ? [15, 22] : [12, 13];
  return h(
    "g.handle",
    { key: title, transform: `${placed(at, at.angle)} scale(${1 / scale})`, ...props },
    h("title", null, title),
    h("circle.catch", { r: reach }),
    h("circle", { r: radius }),
    h("path", { d: "M0 6V-6M-5 -1.500L0 -6.500L5 -1.500" }),
  );
}

/** @param {Hex[]} lookouts @param {number} range @param {Rect} visible */
export function fogBeyond(lookouts, range, visible) {
  const clear = lookouts.map((hex) => {
    const corners = COMPASS.map((_, side) => toward(centre(hex), side * 60, (range + 0.55) * SPAN));
    return `${line(corners)}Z`;
  });
  return fogOver(clear.join(""), visible);
}

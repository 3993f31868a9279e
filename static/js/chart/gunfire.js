/** Smoke, shot and splinters. A `share` is how far through its animation each one is. */

/** @import {Point} from "./geometry.js" */
import { h } from "../lib/dom.js";
import { clamp, lerpPoint, linePath, ORIGIN, svgTransform, toward } from "./geometry.js";

/** The share of a broadside for which its shot is in the air. */
export const FLIGHT = 0.22;

/** Return the flashes and drifting smoke of a broadside.
 * @param {Point[]} muzzles @param {number} outward the angle that they point at
 * @param {{toward: number, distance: number}} blown by the wind @param {number} share */
export function smoke(muzzles, outward, blown, share) {
  return muzzles.map((muzzle, index) => {
    const age = clamp(share * 1.2 - ((index * 5) % 6) * 0.03, 0, 1);
    const ejected = toward(muzzle, outward, (16 + (index % 3) * 7) * age ** 0.3);
    const { x, y } = toward(ejected, blown.toward, age * blown.distance);
    const radius = (11 + (index % 2) * 5) * age ** 0.35;
    return [
      h("circle.smoke", { cx: x, cy: y, r: radius, opacity: 0.9 * (1 - age ** 2) }),
      age > 0 &&
        age < 0.07 &&
        h("path.flash", { d: "M-3 0L0 -17L3 0Z", transform: svgTransform(muzzle, outward) }),
    ];
  });
}

/** Return the shot that is in the air between the muzzles and the target.
 * @param {Point[]} muzzles @param {Point} target @param {number} share of their flight */
export function balls(muzzles, target, share) {
  return muzzles.map((muzzle, index) => {
    const { x, y } = lerpPoint(muzzle, toward(target, index * 60, 9), share);
    return h("circle.ball", { cx: x, cy: y, r: 2 });
  });
}

/** Return the splinters that fly from a hit. @param {Point} at @param {number} share */
export function burst(at, share) {
  const rays = Array.from({ length: 11 }, (_, index) => {
    const reach = (22 + (index % 3) * 8) * share ** 0.5;
    return linePath([toward(ORIGIN, index * 33, reach * 0.6), toward(ORIGIN, index * 33, reach)]);
  });
  return h("path.splinters", { d: rays.join(""), transform: svgTransform(at), opacity: 1 - share });
}

/** Return words that rise from a ship and fade.
 * @param {Point} at @param {string} text @param {number} share @param {number} scale */
export function risingText({ x, y }, text, share, scale) {
  const transform = `${svgTransform({ x, y: y - (14 + share * 26) / scale })} scale(${1 / scale})`;
  return h("text.label.damage", { transform, opacity: Math.min(1, 4 * (1 - share)) }, text);
}

/** The reference page's diagrams of open water. */

/** @import {Pose} from "#types/skirmish" */
/** @import {Place} from "../types.js" */
import { h } from "../../lib/dom.js";
import { kit } from "./inputs.js";

/**
 * @typedef {{kind: string, points: Place[]}} Shape
 * @typedef {object} Scene
 * @property {number} span the side of the square that is shown
 * @property {Place} middle
 * @property {Shape[]} [areas]
 * @property {Shape[]} [lines]
 * @property {Pose[]} [counters]
 * @property {{text: string, at: Place, kind: string}[]} [notes]
 * @property {number} [wind] the heading that it blows from
 * @property {Place} [vane] where its arrow is, if not in the corner
 */

/** Every scene is scaled to this, so that lettering is one size in all of them. */
const SIDE = 360;
const CORNER = [34, 34];
const COUNTER = { beam: 11, length: 30 };

/** Draw one panel of a diagram. @param {Scene} scene */
export function diagram({ span, middle, areas = [], lines = [], counters = [], ...rest }) {
  const { notes = [], wind, vane } = rest;
  const scaled = (/** @type {Place} */ [x, y]) => [
    SIDE * (0.5 + (x - middle[0]) / span),
    SIDE * (0.5 - (y - middle[1]) / span),
  ];
  const shape = (/** @type {string} */ tag, /** @type {Shape} */ { kind, points }) =>
    h(`${tag}.${kind}`, { points: points.map(scaled).join(" ") });

  return h(
    "svg.sea-diagram",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, "aria-hidden": true },
    areas.map((area) => shape("polygon", area)),
    lines.map((line) => shape("polyline", line)),
    counters.map(({ x, y, heading }) => counter(scaled([x, y]), heading)),
    notes.map(({ text, at, kind }) => {
      const [x, y] = scaled(at);
      return h(`text.as-${kind}`, { x, y }, text);
    }),
    wind !== undefined && windArrow(wind, vane ? scaled(vane) : CORNER),
  );
}

/** @param {number} heading */
function turnedTo(heading) {
  return `rotate(${(360 * heading) / kit.points.length})`;
}

/** @param {number[]} at @param {number} heading */
function counter(at, heading) {
  const points = kit.outline.map(([across, ahead]) => [
    across * COUNTER.beam,
    -ahead * COUNTER.length,
  ]);
  const transform = `translate(${at}) ${turnedTo(heading)}`;
  return h("polygon.ours", { points: points.join(" "), transform });
}

/** @param {number} from @param {number[]} at */
function windArrow(from, at) {
  return h(
    "g.blowing",
    { transform: `translate(${at})` },
    h("path", { d: "M-1.5-20h3V8h5L0 20-6.5 8h5Z", transform: turnedTo(from) }),
    h("text", { y: 31 }, "wind"),
  );
}

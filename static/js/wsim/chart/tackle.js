/** What holds ships (fouled rigging, grapples and anchors), and the boarders who cross. */

/** @import {Ship} from "#types/wsim" */
/** @import {View} from "../types.js" */
import { bearing, lerpPoint, linePath, svgTransform, toward } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";
import { allShips, shipById } from "../ships.js";
import { colourOf } from "./hull.js";
import { placedAt, poseOf } from "./poses.js";

/** Draw every ship's fouls, grapples, anchor and boarders. @param {View} view */
export function tackle(view) {
  const drawn = allShips(view).map((ship) => {
    // Each pair is drawn once, by the ship whose id sorts first.
    const later = (/** @type {string[]} */ ids) =>
      ids.filter((id) => ship.id < id).map((id) => shipById(view, id));
    return [
      later(ship.fouled ?? []).map((other) => tangle(ship, other)),
      later(Object.keys(ship.grapples ?? {})).map((other) => grapples(ship, other)),
      ship.anchor && anchor(ship),
      ship.parties?.map(({ target }) => target && boarders(view, ship, shipById(view, target))),
    ];
  });
  return h("g.tackle", null, drawn);
}

/** Return the nearest points of two ships' keels. @param {Ship} ship @param {Ship} other */
function nearestPoints(ship, other) {
  const keel = (/** @type {Ship} */ { position }) =>
    [26, 0, 52].map((aft) => toward(poseOf(position), position.heading * 60, -aft));
  const spans = keel(ship).flatMap((from) => keel(other).map((to) => ({ from, to })));
  const length = (/** @type {typeof spans[number]} */ { from, to }) =>
    Math.round(Math.hypot(from.x - to.x, from.y - to.y) / 10);
  return spans.reduce((best, span) => (length(span) < length(best) ? span : best));
}

/** @param {Ship} ship @param {Ship} other */
function tangle(ship, other) {
  const { from, to } = nearestPoints(ship, other);
  const knots = Array.from({ length: 9 }, (_, index) =>
    toward(lerpPoint(from, to, index / 8), index * 160, 7),
  );
  return h("path.tangle", { d: linePath(knots) });
}

/** @param {Ship} ship @param {Ship} other */
function grapples(ship, other) {
  const { from, to } = nearestPoints(ship, other);
  const count = Math.min(4, ship.grapples?.[other.id] ?? 0);
  const ropes = Array.from({ length: count }, (_, index) => {
    const x = (index - (count - 1) / 2) * 11;
    return `M${x} 17V-17M${x - 4} 13q4 7 8 0M${x - 4} -13q4 -7 8 0`;
  });
  return h("path.grapnel", {
    d: ropes.join(""),
    transform: svgTransform(lerpPoint(from, to, 0.5), bearing(from, to)),
  });
}

/** @param {Ship} ship */
function anchor(ship) {
  const cable = "M3 -18Q14 -22 21 -32";
  const iron = "M21 -32v-15M17 -35h8M14.500 -42q1.500 -5 6.500 -6q5 1 6.500 6";
  const working = ship.anchor !== "down";
  return h("path.anchor", {
    d: cable + iron,
    transform: placedAt(ship.position),
    class: { working },
  });
}

/** @param {View} view @param {Ship} ship @param {Ship} target */
function boarders(view, ship, target) {
  const { from, to } = nearestPoints(ship, target);
  return h("path.boarders", {
    d: "M-4 14V-2H-10L0 -16L10 -2H4V14Z",
    transform: svgTransform(lerpPoint(from, to, 0.5), bearing(from, to)),
    class: colourOf(view, ship),
  });
}

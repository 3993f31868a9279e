/** What is out of sight, on the chart: fog, last-seen marks, unseen ships and reinforcements. */

/** @import {Sighting} from "#types/skirmish" */
/** @import {Point, Rect} from "../../chart/geometry.js" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { fogOver } from "../../chart/sea.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { chartPose, FOOT } from "../compass.js";
import { allShips, isAfloat } from "../ships.js";
import { unseenWords } from "../wording.js";
import { hullOutline, UNKNOWN_SIZE } from "./hull.js";

/** Draw the fog, which is clear around our ships or, if we have none, around all.
 * @param {View} view @param {Rect} visible */
export function drawFog(view, visible) {
  const { fog, ours } = view.game;
  if (!fog) return null;

  const afloat = allShips(view).filter(isAfloat);
  const lookouts = afloat.filter(({ id }) => id in ours);
  const clear = (lookouts.length ? lookouts : afloat).map(({ pose, length }) =>
    circleOfSight(chartPose(pose), length, fog),
  );
  return fogOver(clear.join(""), visible);
}

/** Return the SVG path round all that a ship can see in a fog.
 * @param {Point} middle @param {number} length hers, in feet @param {number} fog in feet */
export function circleOfSight({ x, y }, length, fog) {
  const r = (fog + length / 2) * FOOT;
  return `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
}

/** Return the marks of ships that were last seen, and of ours that are still to come.
 * @param {View} view */
export function absentShips(view) {
  const { last_seen, ours } = view.game;
  const lost = Object.entries(last_seen).map(([id, mark]) => {
    const note = `last seen in round ${mark.round}`;
    return { id, ...UNKNOWN_SIZE, ...mark, kind: "last-seen", note };
  });
  const coming = Object.values(ours)
    .filter(({ arrives }) => arrives)
    .map((ship) => ({ ...ship, kind: "expected", note: `arrives in round ${ship.arrives}` }));
  return [...lost, ...coming];
}

/** Draw the marks of absent ships, and a ring round each ship that some side cannot see.
 * @param {View} view @param {(ship: Sighting) => ChartPose} poseOf */
export function drawConcealment(view, poseOf) {
  const tint = (/** @type {string} */ side) => sideClass(sideIndex(view, side));
  const marks = absentShips(view).map(({ id, side, pose, kind }) => {
    const transform = svgTransform(chartPose(pose), chartPose(pose).angle);
    const props = { key: id, "data-absent": id, class: tint(side), transform };
    return h(`g.${kind}`, props, hullOutline(view.game.ours[id] ?? UNKNOWN_SIZE));
  });
  const unseen = allShips(view)
    .filter((ship) => isAfloat(ship) && unseenWords(view, ship))
    .map((ship) => {
      const [at, rx, ry] = [poseOf(ship), ship.beam * FOOT * 1.2, ship.length * FOOT * 0.72];
      const props = { key: ship.id, "data-unseen": ship.id, class: tint(ship.side) };
      return h("g.veiled", props, h("ellipse", { rx, ry, transform: svgTransform(at, at.angle) }));
    });
  return h("g.absent", null, marks, unseen);
}

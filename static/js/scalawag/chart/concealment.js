/** Draws the fog, and the marks of ships that are hidden, lost to sight or still to come. */

/** @import {Sighting} from "#types/scalawag" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { fogBeyond } from "../../chart/hex/marks.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { absentShips, allShips, poseTransform, shipsAfloat } from "../ships.js";
import { describeConcealment } from "../wording.js";
import { hullOutline } from "./hull.js";

/** Draw the fog beyond our ships' sight or, if we have none, beyond that of every ship.
 * @param {View} view @param {Rect} visible */
export function drawFog(view, visible) {
  const { fog, sheets } = view.game;
  const ours = shipsAfloat(view).filter(({ id }) => id in sheets);
  const lookouts = (ours.length ? ours : shipsAfloat(view)).map(({ pose }) => pose.hex);
  return fog > 0 && fogBeyond(lookouts, fog, visible);
}

/** Draw an outline for each absent ship, and a ring round each that some side cannot see.
 * @param {View} view @param {(ship: Sighting) => ChartPose} poseNow */
export function drawConcealment(view, poseNow) {
  const outlines = absentShips(view).map(({ id, side, pose }) => {
    const props = { key: id, "data-absent": id, class: sideClass(sideIndex(view, side)) };
    return h("g", { ...props, transform: poseTransform(pose) }, hullOutline());
  });
  const concealed = allShips(view).filter((ship) => describeConcealment(view, ship));
  const rings = concealed.map((ship) => {
    const { id, side } = ship;
    const props = { key: id, "data-unseen": id, class: sideClass(sideIndex(view, side)) };
    const transform = svgTransform(poseNow(ship));
    return h("g.veiled", props, h("ellipse", { rx: 32, ry: 32, transform }));
  });
  return h("g.absent", null, outlines, rings);
}

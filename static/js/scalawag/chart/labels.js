/** Draws the names of the ships, and the flags of the sides' stations. */

/** @import {Sighting} from "#types/scalawag" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {View, Viewport} from "../types.js" */
import { flagShape, sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { SPAN } from "../../chart/hex/grid.js";
import { boxBeyond, claimBox, letterSize, textExtent, textProps } from "../../chart/labels.js";
import { audienceName, sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { absentShips, chartPose, isSinking, shipsAfloat } from "../ships.js";
import { describeConcealment } from "../wording.js";

/** Draw where each side will gather, until its ships are there.
 * @param {View} view @param {number} scale */
export function drawStations(view, scale) {
  const { muster, stations: all } = view.game;
  return Object.entries(muster ? all : {}).map(([side, { pose }]) =>
    drawStation(chartPose(pose), sideIndex(view, side), audienceName(view, side), scale),
  );
}

/** Draw one side's station, as a ring with a flag and a name.
 * @param {Point} at @param {number} side @param {string} name @param {number} scale */
export function drawStation(at, side, name, scale) {
  return h(
    "g.station",
    { key: side, class: sideClass(side), transform: svgTransform(at) },
    h("circle", { r: SPAN * 1.3 }),
    h(
      "g",
      { transform: `scale(${Math.max(1.6, 0.8 / scale)})` },
      h("path.staff", { d: "M-8 -15V12" }),
      h("path.bunting", { d: flagShape(side), transform: "translate(-8 -8)" }),
      scale > 0.25 && h("text.label", { y: 26, style: { "font-size": "13px" } }, name),
    ),
  );
}

/** Draw each ship's name where it hides least, with a note if she is sinking or concealed.
 * @param {View} view @param {(ship: Sighting) => ChartPose} poseNow @param {Viewport} viewport */
export function drawLabels(view, poseNow, { scale, visible }) {
  const all = [
    ...shipsAfloat(view).map((ship) => ({
      ...ship,
      at: poseNow(ship),
      note: isSinking(view, ship) ? "sinking" : describeConcealment(view, ship),
    })),
    ...absentShips(view).map((mark) => ({ ...mark, at: chartPose(mark.pose) })),
  ];
  const taken = all.map(({ at }) => ({ x: at.x - 24, y: at.y - 24, width: 48, height: 48 }));
  const labels = all.map(({ id, name, side, at, note }) => {
    const words = note ? `${name}, ${note}` : name;
    const extent = textExtent(words, letterSize(scale));
    const boxes = [180, 0, 90, 270].map((angle) => boxBeyond(at, angle, 30, extent));
    const box = claimBox(boxes, taken, visible);
    const props = { key: id, class: sideClass(sideIndex(view, side)), ...textProps(box) };
    return h("text.label", props, words);
  });
  return h("g.captions", null, labels);
}

/** Names, stations, and what is out of sight. */

/** @import {Point, Rect} from "../../chart/geometry.js" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {View, Viewport} from "../../table/types.js" */
/** @import {Pose, Sighting} from "../types.js" */
import { flagShape, sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { SPAN } from "../../chart/hex/grid.js";
import { fogBeyond } from "../../chart/hex/marks.js";
import { boxBeyond, clearestBox, letterSize, textExtent, textProps } from "../../chart/labels.js";
import { audienceName, sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import { allShips, fight, isAfloat, isSinking, lieOf } from "../fleet.js";
import { outline } from "./hull.js";

/** @typedef {{id: string, name: string, side: string, pose: Pose, note: string}} Mark */

/** @param {View} view @param {string} side */
const tint = (view, side) => sideClass(sideIndex(view, side));

/** @param {View} view @param {Rect} visible */
export function fogWash(view, visible) {
  const { fog, sheets } = fight(view);
  const afloat = allShips(view).filter((ship) => isAfloat(view, ship));
  const ours = afloat.filter(({ id }) => id in sheets);
  const lookouts = (ours.length ? ours : afloat).map(({ pose }) => pose.hex);
  return fog > 0 && fogBeyond(lookouts, fog, visible);
}

/** Ships that were here, and ships that will be. @param {View} view @returns {Mark[]} */
export function absentShips(view) {
  const { last_seen, sheets } = fight(view);
  const coming = Object.values(sheets).filter(({ arrives }) => arrives);
  return [
    ...Object.entries(last_seen).map(([id, mark]) => ({
      id,
      ...mark,
      note: `last seen in round ${mark.round}`,
    })),
    ...coming.map((ship) => ({ ...ship, note: `arrives in round ${ship.arrives}` })),
  ];
}

/** Who cannot see her, if we know of anyone. @param {View} view @param {Sighting} ship */
export function unseenWords(view, { id }) {
  const { unseen_by, sheets } = fight(view);
  const blind = joinWithAnd((unseen_by[id] ?? []).map((side) => audienceName(view, side)));
  if (sheets[id]?.hidden) return "hidden";
  return blind && `unseen by ${blind}`;
}

/** @param {View} view @param {(ship: Sighting) => ChartPose} lieNow */
export function absentMarks(view, lieNow) {
  const marks = absentShips(view).map(({ id, side, pose }) => {
    const transform = svgTransform(lieOf(pose), lieOf(pose).angle);
    return h("g", { key: id, "data-absent": id, class: tint(view, side), transform }, outline());
  });
  const veils = allShips(view)
    .filter((ship) => unseenWords(view, ship))
    .map((ship) => {
      const props = { key: ship.id, "data-unseen": ship.id, class: tint(view, ship.side) };
      return h(
        "g.veiled",
        props,
        h("ellipse", { rx: 32, ry: 32, transform: svgTransform(lieNow(ship)) }),
      );
    });
  return h("g.absent", null, marks, veils);
}

/** Where each side will gather, until its ships are there. @param {View} view @param {number} scale */
export function stations(view, scale) {
  const { muster, stations: all } = fight(view);
  return Object.entries(muster ? all : {}).map(([side, { pose }]) =>
    stationFlag(lieOf(pose), sideIndex(view, side), audienceName(view, side), scale),
  );
}

/** @param {Point} at @param {number} side @param {string} name @param {number} scale */
export function stationFlag(at, side, name, scale) {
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

/** @param {View} view @param {(ship: Sighting) => ChartPose} lieNow @param {Viewport} viewport */
export function names(view, lieNow, { scale, visible }) {
  const all = [
    ...allShips(view)
      .filter((ship) => isAfloat(view, ship))
      .map((ship) => ({
        ...ship,
        lie: lieNow(ship),
        note: isSinking(view, ship) ? "sinking" : unseenWords(view, ship),
      })),
    ...absentShips(view).map((mark) => ({ ...mark, lie: lieOf(mark.pose) })),
  ];
  const taken = all.map(({ lie }) => ({ x: lie.x - 24, y: lie.y - 24, width: 48, height: 48 }));
  const labels = all.map(({ id, name, side, lie, note }) => {
    const words = note ? `${name}, ${note}` : name;
    const extent = textExtent(words, letterSize(scale));
    const box = clearestBox(
      [180, 0, 90, 270].map((angle) => boxBeyond(lie, angle, 30, extent)),
      taken,
      visible,
    );
    taken.push(box);
    return h("text.label", { key: id, class: tint(view, side), ...textProps(box) }, words);
  });
  return h("g.captions", null, labels);
}

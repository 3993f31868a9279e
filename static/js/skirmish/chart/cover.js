/** What is out of sight, on the chart: fog, last-seen marks, unseen ships and reinforcements. */

/** @import {Rect} from "../../chart/geometry.js" */
/** @import {View} from "../../table/types.js" */
/** @import {Lie} from "../compass.js" */
/** @import {Pose, Sighting} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { fogOver } from "../../chart/sea.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { FOOT, lieOf } from "../compass.js";
import { allShips, isAfloat, skirmish } from "../fleet.js";
import { unseenWords } from "../wording.js";
import { outline } from "./hull.js";

/** A mark does not say how big she was. */
const ANY_SIZE = { length: 50, beam: 15 };

/** @param {View} view @param {Rect} visible */
export function fogWash(view, visible) {
  const { fog, ours } = skirmish(view);
  if (!fog) return null;

  const afloat = allShips(view).filter(isAfloat);
  const lookouts = afloat.filter(({ id }) => id in ours);
  const clear = (lookouts.length ? lookouts : afloat).map((ship) => {
    const [{ x, y }, r] = [lieOf(ship.pose), (fog + ship.length / 2) * FOOT];
    return `M${x - r} ${y}a${r} ${r} 0 0 1 ${2 * r} 0a${r} ${r} 0 0 1 ${-2 * r} 0Z`;
  });
  return fogOver(clear.join(""), visible);
}

/** Ships that were here, and ships that will be.
 * @param {View} view @returns {{id: string, name: string, side: string, pose: Pose, kind: string, note: string}[]} */
export function absentShips(view) {
  const { last_seen, ours } = skirmish(view);
  const lost = Object.entries(last_seen).map(([id, mark]) => {
    return { id, ...mark, kind: "last-seen", note: `last seen in round ${mark.round}` };
  });
  const coming = Object.values(ours)
    .filter(({ arrives }) => arrives)
    .map((ship) => ({ ...ship, kind: "expected", note: `arrives in round ${ship.arrives}` }));
  return [...lost, ...coming];
}

/** @param {View} view @param {(ship: Sighting) => Lie} lieNow */
export function absentMarks(view, lieNow) {
  const tint = (/** @type {string} */ side) => sideClass(sideIndex(view, side));
  const marks = absentShips(view).map(({ id, side, pose, kind }) => {
    const transform = svgTransform(lieOf(pose), lieOf(pose).angle);
    const props = { key: id, "data-absent": id, class: tint(side), transform };
    return h(`g.${kind}`, props, outline(skirmish(view).ours[id] ?? ANY_SIZE));
  });
  const veils = allShips(view)
    .filter((ship) => isAfloat(ship) && unseenWords(view, ship))
    .map((ship) => {
      const [lie, rx, ry] = [lieNow(ship), ship.beam * FOOT * 1.2, ship.length * FOOT * 0.72];
      const props = { key: ship.id, "data-unseen": ship.id, class: tint(ship.side) };
      return h(
        "g.veiled",
        props,
        h("ellipse", { rx, ry, transform: svgTransform(lie, lie.angle) }),
      );
    });
  return h("g.absent", null, marks, veils);
}

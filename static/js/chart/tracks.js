/** Where each ship went in a whole battle, for its report. */

/** @import {Entry, View} from "../table/types.js" */
/** @import {Point} from "./geometry.js" */
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { sideClass } from "./flags.js";
import { line } from "./geometry.js";

/**
 * @param {View} view @param {Entry[]} log @param {number} scale
 * @param {{pointOf: (position: any) => Point, sideOf: (ship: string) => string | undefined}} game
 */
export function battleTracks(view, log, scale, { pointOf, sideOf }) {
  const legs = [...legsByShip(log)];
  const drawn = legs.map(([id, sailed]) => {
    const side = sideOf(id);
    const start = pointOf(sailed[0][0]);
    return h(
      "g",
      { key: id, "data-track": id, class: side ? sideClass(sideIndex(view, side)) : {} },
      h("path", { d: sailed.map((leg) => line(leg.map(pointOf))).join("") }),
      h("circle", { cx: start.x, cy: start.y, r: 3.5 / scale }),
    );
  });
  const points = legs.flatMap(([, sailed]) => sailed.flat().map(pointOf));
  return { layer: h("g.battle-tracks", null, drawn), points };
}

/** Legs are not joined, for she may have gone unseen between them. @param {Entry[]} log */
function legsByShip(log) {
  /** @type {Map<string, unknown[][]>} */
  const legs = new Map();
  for (const [id, leg] of log.flatMap((entry) => Object.entries(entry.tracks ?? {}))) {
    legs.set(id, [...(legs.get(id) ?? []), leg]);
  }
  return legs;
}

/** Where each ship went in a whole battle, for its report. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Entry, View} from "../table/types.js" */
import { sideClass } from "../chart/flags.js";
import { linePath } from "../chart/geometry.js";
import { h } from "../lib/dom.js";
import { sideIndex } from "./seats.js";

/**
 * Return the layer of every ship's track, and the points that it passes through.
 * @template P a position, as the game writes it in the `tracks` of an event
 * @param {View} view @param {Entry[]} log @param {number} scale
 * @param {{pointOf: (position: P) => Point, sideOf: (ship: string) => string | undefined}} game
 */
export function battleTracks(view, log, scale, { pointOf, sideOf }) {
  const legs = /** @type {[string, P[][]][]} */ ([...legsByShip(log)]);
  const drawn = legs.map(([id, sailed]) => {
    const side = sideOf(id);
    const start = pointOf(sailed[0][0]);
    return h(
      "g",
      { key: id, "data-track": id, class: side ? sideClass(sideIndex(view, side)) : {} },
      h("path", { d: sailed.map((leg) => linePath(leg.map(pointOf))).join("") }),
      h("circle", { cx: start.x, cy: start.y, r: 3.5 / scale }),
    );
  });
  const points = legs.flatMap(([, sailed]) => sailed.flat().map(pointOf));
  return { layer: h("g.battle-tracks", null, drawn), points };
}

/** Return the legs that each ship sailed. They are not joined, because she may have gone unseen
 * between them.
 * @param {Entry[]} log */
function legsByShip(log) {
  /** @type {Map<string, unknown[][]>} */
  const legs = new Map();
  for (const [id, leg] of log.flatMap((entry) => Object.entries(entry.tracks ?? {}))) {
    legs.set(id, [...(legs.get(id) ?? []), leg]);
  }
  return legs;
}

/** Where each ship went in the whole battle, for its report. */

/** @import {Entry, View} from "../table/types.js" */
/** @import {Position} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { line } from "../chart/geometry.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { battle, poseOf } from "./fleet.js";

/** @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  const legs = [...legsByShip(log)];
  const drawn = legs.map(([id, sailed]) => {
    const side = sideOf(view, id);
    const start = poseOf(sailed[0][0]);
    return h(
      "g",
      { key: id, "data-track": id, class: side ? sideClass(sideIndex(view, side)) : {} },
      h("path", { d: sailed.map((leg) => line(leg.map(poseOf))).join("") }),
      h("circle", { cx: start.x, cy: start.y, r: 3.5 / scale }),
    );
  });
  const points = legs.flatMap(([, sailed]) => sailed.flat().map(poseOf));
  return { layer: h("g.battle-tracks", null, drawn), points };
}

/** Legs are not joined, for she may have gone unseen between them. @param {Entry[]} log */
function legsByShip(log) {
  /** @type {Map<string, Position[][]>} */
  const legs = new Map();
  for (const [id, leg] of log.flatMap((entry) => Object.entries(entry.tracks ?? {}))) {
    legs.set(id, [...(legs.get(id) ?? []), leg]);
  }
  return legs;
}

/** The side that she began on, if the view still knows of her. @param {View} view @param {string} id */
function sideOf(view, id) {
  const { sea, last_seen } = battle(view);
  const ship = sea.ships[id] ?? sea.withdrawn[id];
  return ship?.prisoners?.side ?? ship?.side ?? last_seen?.[id]?.side;
}

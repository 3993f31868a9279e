/** @import {Entry, View} from "../table/types.js" */
import { battleTracks } from "../game/tracks.js";
import { battle, poseOf } from "./fleet.js";

/** For a report. @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  return battleTracks(view, log, scale, { pointOf: poseOf, sideOf: (id) => sideOf(view, id) });
}

/** The side that she began on, if the view still knows of her. @param {View} view @param {string} id */
function sideOf(view, id) {
  const { sea, last_seen } = battle(view);
  const ship = sea.ships[id] ?? sea.withdrawn[id];
  return ship?.prisoners?.side ?? ship?.side ?? last_seen?.[id]?.side;
}

/** When each event of a round is shown, and where the ships are meanwhile. */

/** @import {Entry, Lens} from "../table/types.js" */
/** @import {Lie} from "./compass.js" */
/** @import {Sighting} from "./types.js" */
import { apart, between, clamp, signed } from "../chart/geometry.js";
import { lieOf } from "./compass.js";

/** @typedef {{entry: Entry, share: number}} Playing below 0 it is to come, and above 1 it is past */

/** How long each holds the stage, and how long it lasts, in milliseconds. @type {Record<string, number[]>} */
const TIMES = {
  moved: [700, 700],
  tacked: [500, 1400],
  touched: [400, 700],
  fired: [700, 2200],
  saved: [500, 1500],
  left: [900, 1400],
};
const MOST_SHOWN = 8;
/** A swing of one degree takes as long as sailing so far on the chart. */
const PER_DEGREE = 0.6;

/** @param {Entry[]} entries */
function cues(entries) {
  let clock = 0;
  return entries
    .filter(({ kind }) => kind in TIMES)
    .map((entry) => {
      const [start, [hold, length]] = [clock, TIMES[entry.kind]];
      clock += hold;
      return { entry, start, length };
    });
}

/** @param {Entry[]} entries */
export function duration(entries) {
  return Math.max(0, ...cues(entries).map(({ start, length }) => start + length));
}

/** The last few things that were seen to happen. @param {Entry[]} log */
export function latestScene(log) {
  const first = log.filter(({ kind }) => kind in TIMES).at(-MOST_SHOWN);
  return first ? log.slice(log.indexOf(first)) : log;
}

/** @param {Lens["playback"]} playback @returns {Playing[]} */
export function progress(playback) {
  if (!playback) return [];
  return cues(playback.entries).map(({ entry, start, length }) => ({
    entry,
    share: (playback.elapsed - start) / length,
  }));
}

/** @param {Sighting} ship @param {Playing[]} events @returns {Lie} */
export function lieNow(ship, events) {
  const move = events.find(({ entry, share }) => share < 1 && entry.tracks?.[ship.id]);
  if (!move) return lieOf(ship.pose);

  const share = clamp(move.share, 0, 1);
  return along(move.entry.tracks[ship.id].map(lieOf), share * share * (3 - 2 * share));
}

/** @param {Lie[]} track @param {number} share @returns {Lie} */
function along(track, share) {
  const steps = track.slice(1).map((to, index) => {
    const [from, swing] = [track[index], signed(to.angle - track[index].angle)];
    return { from, to, swing, length: apart(from, to) + Math.abs(swing) * PER_DEGREE };
  });
  let left = share * steps.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, swing, length } of steps) {
    if (left < length) {
      return { ...between(from, to, left / length), angle: from.angle + (swing * left) / length };
    }
    left -= length;
  }
  return track[track.length - 1];
}

/** From 0, before she is seen to strike, sink or escape, to 1. @param {Sighting} ship @param {Playing[]} events */
export function goneBy(ship, events) {
  const leaving = events.find(({ entry }) => entry.kind === "left" && entry.ship === ship.id);
  return ship.standing ? clamp(leaving?.share ?? 1, 0, 1) : 0;
}

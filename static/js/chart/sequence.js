/** Playing events back one after another, for a game in which ships take turns. */

/** @import {Entry, Lens} from "../table/types.js" */
/** @import {Point} from "./geometry.js" */
import { apart, between, clamp, signed } from "./geometry.js";

/** @typedef {Point & {angle: number}} Lie where a ship is on the chart, and how she points */
/** @typedef {{entry: Entry, share: number}} Playing below 0 it is to come, and above 1 it is past */

/** A swing of one degree takes as long as sailing so far on the chart. */
const PER_DEGREE = 0.6;

/**
 * @param {Record<string, number[]>} times by kind of event, the milliseconds for which it holds the
 *   stage, and those for which it lasts
 * @param {number} mostShown
 */
export function sequence(times, mostShown) {
  const shown = (/** @type {Entry[]} */ entries) => entries.filter(({ kind }) => kind in times);

  /** @param {Entry[]} entries */
  function cues(entries) {
    let clock = 0;
    return shown(entries).map((entry) => {
      const [start, [hold, length]] = [clock, times[entry.kind]];
      clock += hold;
      return { entry, start, length };
    });
  }

  return {
    /** @param {Entry[]} entries */
    duration: (entries) => Math.max(0, ...cues(entries).map(({ start, length }) => start + length)),

    /** @param {Entry[]} log */
    latestScene(log) {
      const first = shown(log).at(-mostShown);
      return first ? log.slice(log.indexOf(first)) : log;
    },

    /** @param {Lens["playback"]} playback @returns {Playing[]} */
    progress: (playback) =>
      cues(playback?.entries ?? []).map(({ entry, start, length }) => ({
        entry,
        share: ((playback?.elapsed ?? 0) - start) / length,
      })),
  };
}

/** @template P
 * @param {{id: string, pose: P}} ship @param {Playing[]} events @param {(pose: P) => Lie} lieOf
 * @returns {Lie} */
export function underWay(ship, events, lieOf) {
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

/** How far through its animation an event of a ship's is. 1 if it is not being shown.
 * @param {string} ship @param {string} kind @param {Playing[]} events */
export function shareOf(ship, kind, events) {
  const playing = events.find(({ entry }) => entry.kind === kind && entry.ship === ship);
  return clamp(playing?.share ?? 1, 0, 1);
}

/** Animates events one after another, for a game in which ships take turns. */

/** @import {Entry, GameTypes, Viewport} from "../table/types.js" */
/** @import {Point} from "./geometry.js" */
import { clamp, distanceBetween, lerpPoint, signedAngle } from "./geometry.js";

/** @typedef {Point & {angle: number}} ChartPose Where a ship is on the chart, and how she
 *   points. */

/**
 * An event, and how far through its animation it is. Below 0 it is to come, and above 1 it is past.
 * @template [E=GameTypes["event"]]
 * @typedef {{entry: Entry<E>, share: number}} TimedEvent
 */

/** A swing of one degree takes as long as sailing this far on the chart. */
const PER_DEGREE = 0.6;

/**
 * Return a game's `duration` and `replayEntries`, and `progress`, which says how far through its
 * animation each event is.
 * @param {Record<string, number[]>} times by kind of event, the milliseconds until the next may
 *   begin, and those for which it lasts
 * @param {number} mostShown the most events that Replay animates
 */
export function createTimeline(times, mostShown) {
  /** @template {Entry} E @param {E[]} entries */
  const shown = (entries) => entries.filter(({ kind }) => kind in times);

  /** @template {Entry} E @param {E[]} entries */
  function schedule(entries) {
    let clock = 0;
    return shown(entries).map((entry) => {
      const [start, [hold, length]] = [clock, times[entry.kind]];
      clock += hold;
      return { entry, start, length };
    });
  }

  return {
    /** @param {Entry[]} entries */
    duration: (entries) =>
      Math.max(0, ...schedule(entries).map(({ start, length }) => start + length)),

    /** @template {Entry} E @param {E[]} log */
    replayEntries(log) {
      const first = shown(log).at(-mostShown);
      return first ? log.slice(log.indexOf(first)) : log;
    },

    /** @template {GameTypes["event"]} E
     * @param {Viewport<E>["playback"]} playback @returns {TimedEvent<E>[]} */
    progress: (playback) =>
      schedule(playback?.entries ?? []).map(({ entry, start, length }) => ({
        entry,
        share: ((playback?.elapsed ?? 0) - start) / length,
      })),
  };
}

/**
 * Return where to draw a ship, which may be part way along a move that is being animated.
 * @template P
 * @param {{id: string, pose: P}} ship @param {TimedEvent[]} events
 * @param {(pose: P) => ChartPose} toChartPose
 * @returns {ChartPose}
 */
export function animatedPose(ship, events, toChartPose) {
  const move = events.find(({ entry, share }) => share < 1 && entry.tracks?.[ship.id]);
  if (!move) return toChartPose(ship.pose);

  const share = clamp(move.share, 0, 1);
  return poseAlong(move.entry.tracks[ship.id].map(toChartPose), share * share * (3 - 2 * share));
}

/** @param {ChartPose[]} track @param {number} share @returns {ChartPose} */
function poseAlong(track, share) {
  const steps = track.slice(1).map((to, index) => {
    const [from, swing] = [track[index], signedAngle(to.angle - track[index].angle)];
    return { from, to, swing, length: distanceBetween(from, to) + Math.abs(swing) * PER_DEGREE };
  });
  let left = share * steps.reduce((sum, { length }) => sum + length, 0);
  for (const { from, to, swing, length } of steps) {
    if (left < length) {
      return { ...lerpPoint(from, to, left / length), angle: from.angle + (swing * left) / length };
    }
    left -= length;
  }
  return track[track.length - 1];
}

/** Return how far through its animation a ship's event is, or 1 if it is not being shown.
 * @param {string} ship @param {string} kind @param {TimedEvent[]} events */
export function eventProgress(ship, kind, events) {
  const playing = events.find(({ entry }) => entry.kind === kind && entry.ship === ship);
  return clamp(playing?.share ?? 1, 0, 1);
}

/** When each event of a turn is shown, and where the ships are meanwhile. */

/** @import {Position, Ship} from "#types/wsim" */
/** @import {Entry, Viewport} from "../types.js" */
/** @import {Pose} from "./poses.js" */
import { lerpPoint, signedAngle } from "../../chart/geometry.js";
import { poseOf } from "./poses.js";

/**
 * @typedef {{entry: Entry, start: number, length: number}} Cue When an event is shown.
 * @typedef {import("../../chart/timeline.js").TimedEvent<Entry>} TimedEvent
 */

/** @type {Record<string, number>} */
const DURATIONS_MS = {
  moved: 1300,
  collided: 700,
  drifted: 600,
  fired: 2200,
  discharged: 2200,
  melee: 900,
};
const STAGGER_MS = 160;
const MAX_STAGGER_MS = 1200;

/** Return when each animated entry is shown. Like events run together, a moment apart.
 * @param {Entry[]} entries @returns {Cue[]} */
function cues(entries) {
  /** @type {Cue[]} */
  const all = [];
  let [groupStart, groupSize] = [0, 0];
  for (const entry of entries.filter(isAnimated)) {
    const last = all.at(-1);
    if (last && group(last.entry) !== group(entry))
      [groupStart, groupSize] = [last.start + last.length, 0];
    const start = groupStart + Math.min(groupSize++ * STAGGER_MS, MAX_STAGGER_MS);
    all.push({ entry, start, length: DURATIONS_MS[entry.kind] });
  }
  return all;
}

/** Return whether an entry has ships' tracks. @param {Entry} entry */
export function isMove(entry) {
  return entry.kind === "moved" || entry.kind === "drifted";
}

/** @param {Entry} entry */
function isAnimated(entry) {
  return isMove(entry) ? Object.keys(entry.tracks).length > 0 : entry.kind in DURATIONS_MS;
}

/** Return whether an entry is a broadside, at a ship or into the sea. @param {Entry} entry */
export function isGunfire(entry) {
  return entry.kind === "fired" || entry.kind === "discharged";
}

/** @param {Entry} entry */
function group(entry) {
  return isGunfire(entry) ? "gunfire" : entry.kind;
}

/** Return how long the entries take to play, in milliseconds. @param {Entry[]} entries */
export function duration(entries) {
  return Math.max(0, ...cues(entries).map(({ start, length }) => start + length));
}

/** Return the last move, and all that has followed it. @param {Entry[]} log */
export function replayEntries(log) {
  const lastMove = log.findLastIndex(({ kind }) => kind === "moved");
  return log.slice(Math.max(0, lastMove));
}

/** Return each event with how far through it the playback is.
 * @param {Viewport["playback"]} playback */
export function progress(playback) {
  if (!playback) return [];
  return cues(playback.entries).map(({ entry, start, length }) => ({
    entry,
    share: (playback.elapsed - start) / length,
  }));
}

/** Return where to draw her, which may be part way along a move.
 * @param {Ship} ship @param {TimedEvent[]} events @returns {Pose} */
export function animatedPose(ship, events) {
  for (const { entry, share } of events) {
    if (share >= 1 || !isMove(entry) || !entry.tracks[ship.id]) continue;

    const points = Math.max(...Object.values(entry.tracks).map((track) => track.length - 1));
    const done = Math.max(0, share);
    return poseAlong(entry.tracks[ship.id], done * done * (3 - 2 * done) * points);
  }
  return poseOf(ship.position);
}

/** @param {Position[]} track @param {number} point @returns {Pose} */
function poseAlong(track, point) {
  const at = (/** @type {number} */ index) => poseOf(track[Math.min(index, track.length - 1)]);
  const [from, to, share] = [at(Math.floor(point)), at(Math.floor(point) + 1), point % 1];
  return {
    ...lerpPoint(from, to, share),
    angle: from.angle + signedAngle(to.angle - from.angle) * share,
  };
}

/** Return whether a broadside at her has yet to land.
 * @param {Ship} ship @param {TimedEvent[]} events */
export function stillUnderFire(ship, events) {
  return events.some(
    ({ entry, share }) => entry.kind === "fired" && entry.target === ship.id && share < 0.5,
  );
}

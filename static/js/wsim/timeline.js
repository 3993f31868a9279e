/** When each event of a turn is shown, and where the ships are meanwhile. */

/** @import {Entry, Viewport} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Position, Ship} from "./types.js" */
import { clamp, lerpPoint, signedAngle } from "../chart/geometry.js";
import { poseOf } from "./fleet.js";

/** @typedef {{entry: Entry, start: number, length: number}} Cue */

/** @type {Record<string, number>} */
const LENGTHS = {
  moved: 1300,
  collided: 700,
  drifted: 600,
  fired: 2200,
  discharged: 2200,
  melee: 900,
};
const GUNFIRE = ["fired", "discharged"];
const RIPPLE_MS = 160;
const LONGEST_RIPPLE_MS = 1200;

/** Like events run together, a moment apart. @param {Entry[]} entries @returns {Cue[]} */
function cues(entries) {
  /** @type {Cue[]} */
  const all = [];
  let [groupStart, groupSize] = [0, 0];
  for (const entry of entries.filter(isAnimated)) {
    const last = all.at(-1);
    if (last && group(last.entry) !== group(entry))
      [groupStart, groupSize] = [last.start + last.length, 0];
    const start = groupStart + Math.min(groupSize++ * RIPPLE_MS, LONGEST_RIPPLE_MS);
    all.push({ entry, start, length: LENGTHS[entry.kind] });
  }
  return all;
}

/** @param {Entry} entry */
function isAnimated({ kind, tracks }) {
  return kind in LENGTHS && (!tracks || Object.keys(tracks).length > 0);
}

/** @param {Entry} entry */
function group({ kind }) {
  return GUNFIRE.includes(kind) ? "gunfire" : kind;
}

/** @param {Entry[]} entries */
export function duration(entries) {
  return Math.max(0, ...cues(entries).map(({ start, length }) => start + length));
}

/** The last move, and all that has followed it. @param {Entry[]} log */
export function replayEntries(log) {
  return log.slice(
    Math.max(
      0,
      log.findLastIndex(({ kind }) => kind === "moved"),
    ),
  );
}

/** Each event with how far through it we are: below 0 it is to come, above 1 it is past.
 * @param {Viewport["playback"]} playback */
export function progress(playback) {
  if (!playback) return [];
  return cues(playback.entries).map(({ entry, start, length }) => ({
    entry,
    share: (playback.elapsed - start) / length,
  }));
}

/** @param {Ship} ship @param {ReturnType<typeof progress>} events @returns {Pose} */
export function poseNow(ship, events) {
  const move = events.find(({ entry, share }) => share < 1 && entry.tracks?.[ship.id]);
  if (!move) return poseOf(ship.position);

  /** @type {Position[][]} */
  const tracks = Object.values(move.entry.tracks);
  const points = Math.max(...tracks.map((track) => track.length - 1));
  const share = clamp(move.share, 0, 1);
  return along(move.entry.tracks[ship.id], share * share * (3 - 2 * share) * points);
}

/** @param {Position[]} track @param {number} point @returns {Pose} */
function along(track, point) {
  const at = (/** @type {number} */ index) => poseOf(track[Math.min(index, track.length - 1)]);
  const [from, to, share] = [at(Math.floor(point)), at(Math.floor(point) + 1), point % 1];
  return {
    ...lerpPoint(from, to, share),
    angle: from.angle + signedAngle(to.angle - from.angle) * share,
  };
}

/** @param {Ship} ship @param {ReturnType<typeof progress>} events */
export function stillUnderFire(ship, events) {
  return events.some(({ entry, share }) => entry.target === ship.id && share < 0.5);
}

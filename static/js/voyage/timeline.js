/** Where the ships are shown while a day's run is played back. */

/** @import {Entry, Viewport} from "../table/types.js" */
/** @import {Ship, Square} from "./types.js" */
import { lerp } from "../chart/geometry.js";

const SQUARE_MS = 130;
const FIX_MS = 800;

/** @param {Entry} entry */
const isRun = (entry) => Boolean(entry.path);

/** @param {Entry} entry */
const lengthOf = ({ kind, path }) => (kind === "fixed" ? FIX_MS : (path.length - 1) * SQUARE_MS);

/** Each ship's runs follow one another. @param {Entry[]} entries */
export function duration(entries) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const run of entries.filter(isRun))
    totals[run.ship] = (totals[run.ship] ?? 0) + lengthOf(run);
  return Math.max(0, ...Object.values(totals));
}

/** From the start of the last day's runs. @param {Entry[]} log */
export function replayEntries(log) {
  const day = log.findLast(({ kind }) => kind === "sailed")?.turn ?? log.at(-1)?.turn ?? 0;
  return log.filter(({ turn }) => turn >= day);
}

/** @param {Entry[]} log */
export function headlines(log) {
  const today = log.at(-1)?.turn ?? 0;
  const told = ["sighted", "fixed", "weathered", "entry", "ruling"];
  return log.filter(({ kind, turn }) => turn >= today - 1 && told.includes(kind)).slice(-2);
}

/** On her own chart, and perhaps between squares.
 * @param {Ship} ship @param {Viewport["playback"]} playback @returns {Square} */
export function shownAt(ship, playback) {
  let elapsed = playback?.elapsed ?? 0;
  for (const run of playback?.entries.filter((entry) => isRun(entry) && entry.ship === ship.id) ??
    []) {
    if (elapsed < lengthOf(run)) {
      const along = (elapsed / lengthOf(run)) * (run.path.length - 1);
      const [from, to] = run.path.slice(Math.floor(along));
      return [lerp(from[0], to[0], along % 1), lerp(from[1], to[1], along % 1)];
    }
    elapsed -= lengthOf(run);
  }
  return ship.square;
}

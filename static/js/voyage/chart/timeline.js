/** Where the ships are shown while a day's run is played back. */

/** @import {Fixed, Sailed, Ship} from "#types/voyage" */
/** @import {Entry, Square, Viewport} from "../types.js" */
import { lerp } from "../../chart/geometry.js";

const SQUARE_MS = 130;
const FIX_MS = 800;

/** Return the entries that move a ship on her chart. @param {Entry[]} entries */
const movesIn = (entries) => entries.filter((entry) => "path" in entry);

/** @param {Sailed | Fixed} move */
const durationOf = ({ kind, path }) => (kind === "fixed" ? FIX_MS : (path.length - 1) * SQUARE_MS);

/** Return the milliseconds that some entries take to show. Each ship's moves follow one another.
 * @param {Entry[]} entries */
export function duration(entries) {
  /** @type {Record<string, number>} */
  const totals = {};
  for (const move of movesIn(entries))
    totals[move.ship] = (totals[move.ship] ?? 0) + durationOf(move);
  return Math.max(0, ...Object.values(totals));
}

/** Return the log from the start of the last day on which a ship sailed. @param {Entry[]} log */
export function replayEntries(log) {
  const day = log.findLast(({ kind }) => kind === "sailed")?.turn ?? log.at(-1)?.turn ?? 0;
  return log.filter(({ turn }) => turn >= day);
}

/** Return the last two notable entries of today and yesterday. @param {Entry[]} log */
export function headlines(log) {
  const today = log.at(-1)?.turn ?? 0;
  const kinds = ["sighted", "fixed", "weathered", "entry", "ruling"];
  return log.filter(({ kind, turn }) => turn >= today - 1 && kinds.includes(kind)).slice(-2);
}

/** Return where to draw a ship on her own chart, which may be between squares.
 * @param {Ship} ship @param {Viewport["playback"]} playback @returns {Square} */
export function animatedSquare(ship, playback) {
  let elapsed = playback?.elapsed ?? 0;
  for (const move of movesIn(playback?.entries ?? []).filter((move) => move.ship === ship.id)) {
    if (elapsed < durationOf(move)) {
      const along = (elapsed / durationOf(move)) * (move.path.length - 1);
      const [from, to] = move.path.slice(Math.floor(along));
      return [lerp(from[0], to[0], along % 1), lerp(from[1], to[1], along % 1)];
    }
    elapsed -= durationOf(move);
  }
  return ship.square;
}

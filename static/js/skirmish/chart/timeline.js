/** When each event of a round is shown, and where the ships are meanwhile. */

/** @import {Sighting} from "#types/skirmish" */
/** @import {TimedEvent} from "../types.js" */
import { animatedPose, createTimeline, eventProgress } from "../../chart/timeline.js";
import { chartPose } from "../compass.js";

/** By kind of event, the milliseconds before the next begins, and those for which it lasts. */
const TIMES = {
  moved: [700, 700],
  tacked: [500, 1400],
  touched: [400, 700],
  fired: [700, 2200],
  saved: [500, 1500],
  left: [900, 1400],
};
const MOST_SHOWN = 8;

export const { duration, replayEntries, progress } = createTimeline(TIMES, MOST_SHOWN);

/** Return where to draw a ship, which may be part way through a move that is playing.
 * @param {Sighting} ship @param {TimedEvent[]} events */
export function currentPose(ship, events) {
  return animatedPose(ship, events, chartPose);
}

/** Return how far a ship is through being seen to strike, sink or escape, from 0 to 1.
 * @param {Sighting} ship @param {TimedEvent[]} events */
export function leavingProgress(ship, events) {
  return ship.standing ? eventProgress(ship.id, "left", events) : 0;
}

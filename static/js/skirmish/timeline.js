/** When each event of a round is shown, and where the ships are meanwhile. */

/** @import {TimedEvent} from "../chart/timeline.js" */
/** @import {Sighting} from "./types.js" */
import { animatedPose, createTimeline, eventProgress } from "../chart/timeline.js";
import { lieOf } from "./compass.js";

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

/** @param {Sighting} ship @param {TimedEvent[]} events */
export function lieNow(ship, events) {
  return animatedPose(ship, events, lieOf);
}

/** From 0, before she is seen to strike, sink or escape, to 1. @param {Sighting} ship @param {TimedEvent[]} events */
export function goneBy(ship, events) {
  return ship.standing ? eventProgress(ship.id, "left", events) : 0;
}

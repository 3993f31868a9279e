/** When each event of a round is animated. */

import { createTimeline } from "../../chart/timeline.js";

/** For each kind of event, the milliseconds until the next one starts, and those that it lasts. */
const TIMES = { moved: [900, 900], fired: [420, 1700], sunk: [900, 1600] };
const MOST_SHOWN = 12;

export const { duration, replayEntries, progress } = createTimeline(TIMES, MOST_SHOWN);

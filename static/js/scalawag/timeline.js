/** When each event of a round is shown. */

import { createTimeline } from "../chart/timeline.js";

const TIMES = { moved: [900, 900], fired: [420, 1700], sunk: [900, 1600] };
const MOST_SHOWN = 12;

export const { duration, replayEntries, progress } = createTimeline(TIMES, MOST_SHOWN);

/** When each event of a round is shown. */

import { sequence } from "../chart/sequence.js";

const TIMES = { moved: [900, 900], fired: [420, 1700], sunk: [900, 1600] };
const MOST_SHOWN = 12;

export const { duration, latestScene, progress } = sequence(TIMES, MOST_SHOWN);

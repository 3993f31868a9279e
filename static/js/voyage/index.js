/** What the table page needs of a voyage. `Game` in table/types.js describes each export. */

/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, View} from "./types.js" */
import { lazyImport } from "../game/lazy-import.js";
import { capitalize } from "../lib/text.js";
import { allShips, hasOrders } from "./ships.js";
import { MILES, SQUARE } from "./squares.js";

export { chartInput } from "./chart/input.js";
export { bounds, layers } from "./chart/layers.js";
export { duration, headlines, replayEntries } from "./chart/timeline.js";
export { adviceToDraft, freshDraft } from "./draft.js";
export { orders } from "./forms/orders.js";
export { KEYS, onKey } from "./keys.js";
export { promptContent } from "./prompt.js";
export { sheet } from "./sheet.js";
export { hasOrders, pieceAt } from "./ships.js";
export { centre as pointOf, squareAt as spotAt } from "./squares.js";
export { overlay } from "./tools/palette.js";

const chartText = lazyImport(() => import("./chart-text.js"));

/** Return the chart in words, once its script has loaded. @param {Context} context */
export const describeChart = (context) => chartText(context)?.describeChart(context);
/** Fetch the sea terms. */
export const glossary = () => import("./glossary.js");

export const KEPT_ON_REWIND = ["tool", "place", "stranger", "folds"];
export const TURN = "Day";
export const HAS_BATTLES = true;
/** Return true, because no side is told whether a rival has answered. */
export const hidesReadiness = () => true;
export const PING_UNIT = SQUARE;
export const UNIT = {
  length: SQUARE,
  name: (/** @type {number} */ count) => `${count * MILES} miles`,
};

export const HOW_TO_PLAY = [
  "Steer. Tap the chart to lay a course, and again to add a leg. Then seal. She follows it day after day, until something happens or you belay.",
  "Look. Your chart inks itself in as coasts come into sight. At each new sighting the move pauses, and you can turn toward it.",
  "Doubt. By compass, the navigator's secret check may fail, and then she is not where your chart shows her. Steering for something in sight is always safe. A known port gives you a fix.",
  "Land. In a coast's square you can anchor, beach or dock, and send a party up a hill to see further.",
  "Shelter. In a storm, ride it out or sail on. The odds are shown first, and a bay or a beach betters them.",
];

const FORCES = { still: 0, favourable: 0.35, stormy: 1 };

/** Return the weather for the chart and the compass rose. @param {View} view @returns {Weather} */
export function weather(view) {
  const { weather: word, season, truth } = view.game;
  const isDark = allShips(view).some(
    ({ run }) => run && (run.made ?? 0) > (run.dark_after ?? Infinity),
  );
  const notes = [season && `${capitalize(season)} season`, truth && `score ${truth.score}`];
  return {
    force: FORCES[word],
    rain: word === "stormy",
    night: isDark && !truth,
    text: capitalize(word),
    note: notes.filter(Boolean).join(", "),
  };
}

/** Return the day, for the header. @param {View} view */
export function stepName(view) {
  const { turn, options } = view.game;
  if (view.status === "over") return `Ended on day ${turn}`;
  return options.day_limit ? `Day ${turn} of ${options.day_limit}` : `Day ${turn}`;
}

/** Return why the draft is illegal. On a small screen the form that says so is out of sight.
 * @param {Context} context */
export function warning(context) {
  const { error, rule } = context.fault ?? {};
  return (hasOrders(context) && error?.replace(`(Rule: ${rule?.title}.)`, "")) || null;
}

export const TRACKS_LEGEND =
  "A dashed track is as the crew believed it, and a solid one as it was.";

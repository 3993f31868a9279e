/** Wooden Ships & Iron Men, as the table page needs it. */

/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, Entry, View} from "./types.js" */
import { lazyImport } from "../game/lazy-import.js";
import { isMove, replayEntries } from "./chart/timeline.js";
import { fogWords } from "./wording.js";

export { pointOf, SPOT_NAMES, spotAt, UNIT } from "../chart/hex/grid.js";
export { pieceAt } from "./chart/input.js";
export { bounds, layers, tracks } from "./chart/layers.js";
export { duration, replayEntries } from "./chart/timeline.js";
export { clashWarning as warning, freshDraft, sealQuestion, updateDraft } from "./draft.js";
export { orders } from "./forms/orders.js";
export { KEYS, onKey } from "./keys.js";
export { sheet } from "./sheet.js";
export { closeUpBounds, hasOrders } from "./ships.js";

const GALE = 5;
/** The highest velocity of the wind. */
export const HURRICANE = 7;

export const HOW_TO_PLAY = [
  "Plot. Tap a dot to send your ship there, then an arrow to choose her heading. The ring round her gives her speed on each heading: she is fastest with the wind on her quarter, and cannot sail into it.",
  "Seal. Nobody sees your plot until every captain has sealed. Then all the ships move at once.",
  "Fire. Guns bear only to the sides, over the pale fields. Close range hits harder, and so does a rake: firing from ahead or astern, where she cannot answer.",
  "Board. Come alongside and grapple, then send a party across. Keep one of your own to meet hers.",
  "Win. A ship strikes her colours when her last hull box is crossed off.",
];

/** Fetch the battle's sea terms. */
export const glossary = () => import("./glossary.js");

const descriptionModule = lazyImport(() => import("./chart-text.js"));

/** Return the chart in words, or undefined while its script is being fetched.
 * @param {Context} context */
export function describeChart(context) {
  return descriptionModule(context)?.describeChart(context);
}

/** Return the public entries since the last move. @param {Entry[]} log */
export function headlines(log) {
  return replayEntries(log).filter((entry) => entry.rule && !entry.secret_to && !isMove(entry));
}

/** Return the wind and the fog, for the wind rose. @param {View} view @returns {Weather} */
export function weather(view) {
  const { sea, weather: report } = view.game;
  const changes = report.next_roll && view.status !== "over";
  return {
    toward: sea.wind.toward * 60,
    force: sea.wind.velocity / HURRICANE,
    rain: sea.wind.velocity >= GALE,
    text: report.text,
    note: fogWords(view) ?? (changes ? `It may change on turn ${report.next_roll}` : undefined),
  };
}

/** Return the turn and the step, for the header. @param {View} view */
export function stepName(view) {
  const { turn, step, sea } = view.game;
  return step === "over"
    ? `Ended on turn ${turn}`
    : `Turn ${turn} of ${sea.options.turn_limit} · ${step}`;
}

/** Return whether a side is kept from knowing that another has sealed. @param {View} view */
export const hidesReadiness = (view) => Boolean(view.game.fog);

export const TRACKS_LEGEND = "Each track begins at a dot.";

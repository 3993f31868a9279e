/** What the table page needs of a skirmish: the `Game` contract of `table/types.js`. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, Entry, View} from "./types.js" */
import { lazyImport } from "../game/lazy-import.js";
import { battleTracks } from "../game/tracks.js";
import { capitalize } from "../lib/text.js";
import { replayEntries } from "./chart/timeline.js";
import { chartPose, downwind, FOOT, inFeet, placeAt, WIND_FORCES } from "./compass.js";
import { planOf } from "./draft.js";
import { shipAt } from "./ships.js";
import { leadWords } from "./wording.js";

export { bounds, closeUpBounds } from "./chart/bounds.js";
export { chartInput } from "./chart/input.js";
export { layers } from "./chart/layers.js";
export { overlay } from "./chart/overlay.js";
export { duration, replayEntries } from "./chart/timeline.js";
export { pointOf } from "./compass.js";
export { freshDraft, sealQuestion, updateDraft } from "./draft.js";
export { orders } from "./forms/orders.js";
export { KEYS, onKey } from "./keys.js";
export { promptContent } from "./prompt.js";
export { sheet } from "./sheet.js";
export { hasOrders } from "./ships.js";

const HEADLINE_KINDS = ["fired", "saved", "tacked", "touched", "left", "wind"];
const SCALE_BAR_FEET = 25;

const chartTextModule = lazyImport(() => import("./chart-text.js"));

/** Return the chart in words, or undefined while its script is on the way.
 * @param {Context} context */
export const describeChart = (context) => chartTextModule(context)?.describeChart(context);
/** Fetch the game's sea terms. */
export const glossary = () => import("./glossary.js");

export const TURN = "Round";
export const MOVES_IN_SEQUENCE = true;
export const PING_UNIT = FOOT;
export const TRACKS_LEGEND = "Each track begins at a dot.";
export const UNIT = {
  length: SCALE_BAR_FEET * FOOT,
  name: (/** @type {number} */ count) => inFeet(count * SCALE_BAR_FEET),
};

export const HOW_TO_PLAY = [
  "Plot. Ships move one at a time. Drag yours along the path that you want, or tap a heading on her ring, which gives her speed on each. The worst heading that she meets slows the rest of her move.",
  "Go about. To get through the wind she must tack, which is a roll. If it succeeds, the headings that she only swings through do not slow her, and if it fails she lies in irons and goes astern. Hauling round, with her stern through the wind, is safe but costs sea room.",
  "Fire. Each of her four arcs can fire at any point of the move, and then takes rounds to reload. Close range hits more often, and a shot through the bow or stern hits harder.",
  "Seal. The move is made, the dice are rolled, and she drifts downwind. When nothing will happen for a while, hold course.",
  "Win. Sink the enemy or make her strike. In a chase the quarry wins by getting clear.",
];

/** Return the cautions about the plotted move, for the prompt. @param {Context} context */
export function warning(context) {
  return (!context.fault && planOf(context)?.cautions.join(" ")) || null;
}

/** Return the notable entries of this round and the last. @param {Entry[]} log */
export function headlines(log) {
  const isHeadline = (/** @type {Entry} */ { kind, turn }) =>
    HEADLINE_KINDS.includes(kind) && turn >= (log.at(-1)?.turn ?? 0) - 1;
  return replayEntries(log).filter(isHeadline);
}

/** Return the wind for the rose, with any lead, drift and fog as its note.
 * @param {View} view @returns {Weather} */
export function weather(view) {
  const { wind, wind_text, drift, fog } = view.game;
  const notes = [
    leadWords(view),
    drift > 0 && `Drift ${inFeet(drift)}`,
    fog > 0 && `Fog at ${inFeet(fog)}`,
  ];
  return {
    toward: downwind(wind),
    force: WIND_FORCES[wind.strength],
    rain: wind.strength === "gale",
    text: capitalize(wind_text.replace(/^a /, "")),
    note: notes.filter(Boolean).join(" · ") || undefined,
  };
}

/** Return the round's name, for the header. @param {View} view */
export function stepName(view) {
  const { turn, step, options } = view.game;
  return step === "over" ? `Ended in round ${turn}` : `Round ${turn} of ${options.round_limit}`;
}

/** Return whether no side is told who has answered, as in a fog. @param {View} view */
export const hidesReadiness = (view) => view.game.fog > 0;

/** Return the whole feet east and north by which the GM's forms give a point.
 * @param {Point} point */
export const spotAt = (point) => placeAt(point).map(Math.round);

/** Return the GM's control and key for the ship at a point, or null.
 * @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const ship = shipAt(view, point);
  return ship ? { piece: "ship", key: ship.id } : null;
}

/** Return every ship's track through the whole fight, for its report.
 * @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  const { ships, last_seen } = view.game;
  const sideOf = (/** @type {string} */ id) => (ships[id] ?? last_seen[id])?.side;
  return battleTracks(view, log, scale, { pointOf: chartPose, sideOf });
}

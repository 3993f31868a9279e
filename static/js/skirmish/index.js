/** Skirmishes, as the table page needs them. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, Entry, View} from "../table/types.js" */
import { lazyImport } from "../game/lazy-import.js";
import { battleTracks } from "../game/tracks.js";
import { capitalize } from "../lib/text.js";
import { downwind, FOOT, inFeet, lieOf, placeAt } from "./compass.js";
import { planOf } from "./draft.js";
import { shipAt, skirmish } from "./fleet.js";
import { replayEntries } from "./timeline.js";
import { leadWords } from "./wording.js";

export { bounds, layers } from "./chart/layers.js";
export { pointOf } from "./compass.js";
export { KEYS, onKey, overlay, promptContent } from "./controls.js";
export { freshDraft, sealQuestion, updateDraft } from "./draft.js";
export { chartInput } from "./dragging.js";
export { closeUpBounds, hasOrders } from "./fleet.js";
export { orders } from "./forms/orders.js";
export { sheet } from "./sheet.js";
export { duration, replayEntries } from "./timeline.js";

/** @type {Record<string, number>} */
export const FORCES = { calm: 0, light: 0.16, moderate: 0.45, strong: 0.66, gale: 1 };
const NEWS = ["fired", "saved", "tacked", "touched", "left", "wind"];
const SCALE_BAR_FEET = 25;

const descriptionModule = lazyImport(() => import("./account.js"));

/** @param {Context} context */
export const describeChart = (context) => descriptionModule(context)?.describeChart(context);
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

/** @param {Context} context */
export function warning(context) {
  return (!context.fault && planOf(context)?.cautions.join(" ")) || null;
}

/** @param {Entry[]} log */
export function headlines(log) {
  const isNews = (/** @type {Entry} */ { kind, turn }) =>
    NEWS.includes(kind) && turn >= (log.at(-1)?.turn ?? 0) - 1;
  return replayEntries(log).filter(isNews);
}

/** @param {View} view @returns {Weather} */
export function weather(view) {
  const { wind, wind_text, drift, fog } = skirmish(view);
  const notes = [
    leadWords(view),
    drift > 0 && `Drift ${inFeet(drift)}`,
    fog > 0 && `Fog at ${inFeet(fog)}`,
  ];
  return {
    toward: downwind(wind),
    force: FORCES[wind.strength],
    rain: wind.strength === "gale",
    text: capitalize(wind_text.replace(/^a /, "")),
    note: notes.filter(Boolean).join(" · ") || undefined,
  };
}

/** @param {View} view */
export function stepName(view) {
  const { turn, step, options } = skirmish(view);
  return step === "over" ? `Ended in round ${turn}` : `Round ${turn} of ${options.round_limit}`;
}

/** @param {View} view */
export const hidesReadiness = (view) => skirmish(view).fog > 0;

/** @param {Point} point */
export const spotAt = (point) => placeAt(point).map(Math.round);

/** @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const ship = shipAt(view, point);
  return ship ? { piece: "ship", key: ship.id } : null;
}

/** @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  const { ships, last_seen } = skirmish(view);
  const sideOf = (/** @type {string} */ id) => (ships[id] ?? last_seen[id])?.side;
  return battleTracks(view, log, scale, { pointOf: lieOf, sideOf });
}

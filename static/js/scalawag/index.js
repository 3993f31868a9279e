/** What the table page needs of Scalawag Seas: the `Game` of `table/types.js`. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, Entry, View} from "./types.js" */
import { spotAt } from "../chart/hex/grid.js";
import { lazyImport } from "../game/lazy-import.js";
import { battleTracks } from "../game/tracks.js";
import { allShips, chartPose, isOrdering } from "./ships.js";
import { describeWeather } from "./wording.js";

export { pointOf, SPOT_NAMES, spotAt, UNIT } from "../chart/hex/grid.js";
export { bounds, layers } from "./chart/layers.js";
export { duration, replayEntries } from "./chart/timeline.js";
export { adviceToDraft, freshDraft, sealQuestion, updateDraft } from "./draft.js";
export { orders, sealLabel, warning } from "./forms/orders.js";
export { KEYS, onKey } from "./keys.js";
export { sheet } from "./sheet.js";
export { hasOrders } from "./ships.js";

export const TURN = "Round";
export const MOVES_IN_SEQUENCE = true;
export const TRACKS_LEGEND = "Each track begins at a dot.";

export const HOW_TO_PLAY = [
  "Bring. Choose your ships in secret: from stock, or built in the shipyard. Enemies learn their tonnage, and nothing more until they fire or are hit.",
  "Move. The order is rolled each round. Choose a mode, tap a shaded hex, and then an arrow for her heading. Going far makes her harder to hit, and a faster mode spoils her own aim.",
  "Fire. Weapons bear ahead and abeam, over the pale fields. Each fires once a round, and spends a round of shot whether it hits or not.",
  "Resupply. A corvette or a cruiser that ends her move on an island with crates takes on more shot. Rocks and islands give cover to those that can enter them.",
  "Win. A ship sinks when her bridge or her bilge is destroyed. The last side afloat wins.",
];

/** Fetch the game's sea terms. */
export const glossary = () => import("./glossary.js");

const chartTextModule = lazyImport(() => import("./chart-text.js"));

/** Return the chart in words, or undefined until its script has loaded. @param {Context} context */
export function describeChart(context) {
  return chartTextModule(context)?.describeChart(context);
}

/** Return what sank, was saved or was destroyed lately, or else the last hit. Whatever came before
 * the GM's last ruling is left out, since the ruling may have undone it.
 * @param {Entry[]} log */
export function headlines(log) {
  const lately = log
    .slice(log.findLastIndex(({ kind }) => kind === "ruling") + 1)
    .filter(({ turn }) => turn >= (log.at(-1)?.turn ?? 0) - 1);
  const losses = lately.filter(
    ({ kind, rule }) =>
      kind === "sunk" || (kind === "noted" && ["modes", "sinking"].includes(rule?.id ?? "")),
  );
  const hits = lately.filter((entry) => entry.kind === "fired" && entry.wounds.length);
  return losses.length ? losses.slice(-2) : hits.slice(-1);
}

/** Return the weather, with a note of the options that change play.
 * @param {View} view @returns {Weather} */
export function weather(view) {
  const { fog, options } = view.game;
  const notes = [
    options.unlimited_ammunition && "Unlimited shot",
    options.wrecked_mounts && "Wrecked mounts",
    options.open_sheets && "Open sheets",
  ];
  const text = describeWeather(fog);
  return { force: 0.2, rain: false, text, note: notes.filter(Boolean).join(" · ") || undefined };
}

/** Return the round and the phase, in words. @param {View} view */
export function stepName(view) {
  const { turn, step, phase, options } = view.game;
  if (step === "over") return `Ended in round ${turn}`;
  if (phase === "fleets") return "Choosing fleets";
  return `Round ${turn} of ${options.round_limit} · ${phase}`;
}

/** Return whether we are choosing a fleet, which needs no chart. @param {Context} context */
export const needsTallPanel = (context) => isOrdering(context, "bring");

/** Return the ship at a point, for the GM to overrule. @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const all = [...allShips(view), ...Object.values(view.game.sheets)];
  const ship = all.find(({ pose }) => String(pose.hex) === String(spotAt(point)));
  return ship ? { piece: "ship", key: ship.id } : null;
}

/** Draw every ship's track, for a report.
 * @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  const { ships, last_seen } = view.game;
  const sideOf = (/** @type {string} */ id) => (ships[id] ?? last_seen[id])?.side;
  return battleTracks(view, log, scale, { pointOf: chartPose, sideOf });
}

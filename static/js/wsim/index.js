/** Wooden Ships & Iron Men, as the table page needs it. */

/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, Entry, View} from "../table/types.js" */
import { SPAN } from "../chart/hex/grid.js";
import { lazyImport } from "../game/lazy-import.js";
import { keyOf } from "../lib/keyboard.js";
import { pluralize } from "../lib/text.js";
import { fogWords } from "./cover.js";
import { allShips, battle, choose, chosenShip, ourShips } from "./fleet.js";
import { replayEntries } from "./timeline.js";

export { pointOf, SPOT_NAMES, spotAt } from "../chart/hex/grid.js";
export { clashWarning as warning, freshDraft, sealQuestion, updateDraft } from "./draft.js";
export { closeUpBounds, hasOrders } from "./fleet.js";
export { bounds, layers } from "./layers.js";
export { orders } from "./orders.js";
export { pieceAt } from "./places.js";
export { sheet } from "./sheet.js";
export { duration, replayEntries } from "./timeline.js";
export { tracks } from "./tracks.js";

const GALE = 5;
export const HURRICANE = 7;

export const TURN = "Turn";
export const PING_UNIT = 1;

export const UNIT = {
  length: SPAN,
  name: (/** @type {number} */ count) => pluralize(count, "hex", "hexes"),
};

export const HOW_TO_PLAY = [
  "Plot. Tap a dot to send your ship there, then an arrow to choose her heading. The ring round her gives her speed on each heading: she is fastest with the wind on her quarter, and cannot sail into it.",
  "Seal. Nobody sees your plot until every captain has sealed. Then all the ships move at once.",
  "Fire. Guns bear only to the sides, over the pale fields. Close range hits harder, and so does a rake: firing from ahead or astern, where she cannot answer.",
  "Board. Come alongside and grapple, then send a party across. Keep one of your own to meet hers.",
  "Win. A ship strikes her colours when her last hull box is crossed off.",
];

/** @type {[string, string][]} */
export const KEYS = [
  ["1–7 L R B", "Type a plot: hexes ahead, turn left, turn right, back sails"],
  ["S", "At anchor, pivot on the stern"],
  ["Backspace", "Take back the last step of the plot"],
  ["N", "Choose the next ship. With Shift, the one before"],
];

export const glossary = () => import("./glossary.js");

const descriptionModule = lazyImport(() => import("./account.js"));

/** @param {Context} context */
export function describeChart(context) {
  return descriptionModule(context)?.describeChart(context);
}

/** @param {Entry[]} log */
export function headlines(log) {
  return replayEntries(log).filter((entry) => entry.rule && !entry.secret_to && !entry.tracks);
}

/** @param {View} view @returns {Weather} */
export function weather(view) {
  const { sea, weather: report } = battle(view);
  const changes = report.next_roll && view.status !== "over";
  return {
    toward: sea.wind.toward * 60,
    force: sea.wind.velocity / HURRICANE,
    rain: sea.wind.velocity >= GALE,
    text: report.text,
    note: fogWords(view) ?? (changes ? `It may change on turn ${report.next_roll}` : undefined),
  };
}

/** @param {View} view */
export function stepName(view) {
  const { turn, step, sea } = battle(view);
  return step === "over"
    ? `Ended on turn ${turn}`
    : `Turn ${turn} of ${sea.options.turn_limit} · ${step}`;
}

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const key = keyOf(event);
  if (/^([0-9lrbs]|backspace)$/.test(key)) {
    // The key then lands in the field: after a lone ship's plot, and in place of a fleet's default.
    const field = /** @type {HTMLInputElement | null} */ (document.getElementById("plot"));
    if (field) context.actions.setUi({ tab: "orders" });
    queueMicrotask(() => {
      field?.focus();
      if (ourShips(context).length > 1) field?.select();
    });
  } else if (key === "n") {
    const ships = ourShips(context).length > 1 ? ourShips(context) : allShips(context.view);
    const step = event.shiftKey ? ships.length - 1 : 1;
    const place = ships.findIndex(({ id }) => id === chosenShip(context)?.id);
    if (ships.length) choose(context, ships[(Math.max(0, place) + step) % ships.length]);
    queueMicrotask(() => /** @type {any} */ (event.target).select?.());
  }
}

/** @param {View} view */
export const hidesReadiness = (view) => Boolean(battle(view).fog);

export const TRACKS_LEGEND = "Each track begins at a dot.";

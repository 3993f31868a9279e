/** Scalawag Seas, as the table page needs it. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, Entry, View} from "../table/types.js" */
import { SPAN, spotAt } from "../chart/hex/grid.js";
import { lazyImport } from "../game/lazy-import.js";
import { battleTracks } from "../game/tracks.js";
import { keyOf } from "../lib/keyboard.js";
import { pluralize } from "../lib/text.js";
import { addStep, courseOf, isPlotted, MODES, setMode, shotsOf, takeHelm } from "./draft.js";
import { allShips, chosenShip, closeTo, fight, isOrdering, lieOf, movingShip } from "./fleet.js";
import { fleetForm } from "./forms/fleet.js";
import { gunsForm } from "./forms/guns.js";
import { helmForm } from "./forms/helm.js";
import { weatherWords } from "./wording.js";

export { pointOf, SPOT_NAMES, spotAt } from "../chart/hex/grid.js";
export { bounds, layers } from "./chart/layers.js";
export { adviceToDraft, freshDraft, sealQuestion, updateDraft } from "./draft.js";
export { hasOrders } from "./fleet.js";
export { sheet } from "./sheet.js";
export { duration, replayEntries } from "./timeline.js";

/** @type {Record<string, string>} */
const STEP_KEYS = { a: "F", b: "B", l: "L", r: "R", backspace: "" };

export const TURN = "Round";
export const MOVES_IN_SEQUENCE = true;
export const PING_UNIT = 1;
export const TRACKS_LEGEND = "Each track begins at a dot.";
export const UNIT = {
  length: SPAN,
  name: (/** @type {number} */ count) => pluralize(count, "hex", "hexes"),
};

export const HOW_TO_PLAY = [
  "Bring. Choose your ships in secret: from stock, or built in the shipyard. Enemies learn their tonnage, and nothing more until they fire or are hit.",
  "Move. The order is rolled each round. Choose a mode, tap a shaded hex, and then an arrow for her heading. Going far makes her harder to hit, and a faster mode spoils her own aim.",
  "Fire. Weapons bear ahead and abeam, over the pale fields. Each fires once a round, and spends a round of shot whether it hits or not.",
  "Resupply. A corvette or a cruiser that ends her move on an island with crates takes on more shot. Rocks and islands give cover to those that can enter them.",
  "Win. A ship sinks when her bridge or her bilge is destroyed. The last side afloat wins.",
];

/** @type {[string, string][]} */
export const KEYS = [
  ["1 2 3", "Cruising, full steam, flanking"],
  ["A B L R", "A step ahead or astern. Turn to port or starboard"],
  ["Backspace", "Take back the last step"],
  ["N Z", "Choose the next ship. Close up on her"],
];

/** @param {Context} context */
export function orders(context) {
  const ship = movingShip(context);
  if (ship) return helmForm(context, ship);
  return isOrdering(context, "fire")
    ? gunsForm(context)
    : isOrdering(context, "bring") && fleetForm(context);
}

/** @param {Context} context */
export function sealLabel(context) {
  if (movingShip(context)) {
    return (courseOf(context)?.passage.steps ?? isPlotted(context.draft?.command))
      ? "Move"
      : "Stay";
  }
  if (!isOrdering(context, "fire")) return "Seal";
  if (context.draft?.command.more) return "Fire these";
  return shotsOf(context).length ? "Fire all" : "Pass";
}

export const glossary = () => import("./glossary.js");

const descriptionModule = lazyImport(() => import("./account.js"));

/** @param {Context} context */
export function describeChart(context) {
  return descriptionModule(context)?.describeChart(context);
}

/** @param {Context} context */
export function warning(context) {
  return courseOf(context)?.cautions.join(" ") || null;
}

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const [key, moving] = [keyOf(event), movingShip(context)];
  const [mode, ship] = [MODES[Number(key) - 1], moving ?? chosenShip(context)];
  if (moving && key in STEP_KEYS) addStep(context, STEP_KEYS[key]);
  if (moving && mode) setMode(context, mode);
  if (ship && key === "z") context.camera.closeUp(closeTo(ship.pose.hex));
  if (ship && key === "n") chooseNext(context, ship.id);
}

/** Of those that have yet to move, if there is a choice. @param {Context} context @param {string} id */
function chooseNext(context, id) {
  const after = (/** @type {string[]} */ ids, /** @type {string} */ one) =>
    ids[(ids.indexOf(one) + 1) % ids.length];
  const { choices, ships } = fight(context.view);
  if (movingShip(context) && Object.keys(choices).length > 1)
    takeHelm(context, after(Object.keys(choices), id));
  else context.actions.setUi({ chosen: after(Object.keys(ships), chosenShip(context)?.id ?? id) });
}

/** Return what sank, was saved or was destroyed lately, or else the last hit. Whatever came before
 * the GM's last ruling is left out, since the ruling may have undone it.
 * @param {Entry[]} log */
export function headlines(log) {
  const lately = log
    .slice(log.findLastIndex(({ kind }) => kind === "ruling") + 1)
    .filter(({ turn }) => turn >= (log.at(-1)?.turn ?? 0) - 1);
  const grave = lately.filter(
    ({ kind, rule }) =>
      kind === "sunk" || (kind === "noted" && ["modes", "sinking"].includes(rule?.id ?? "")),
  );
  return grave.length ? grave.slice(-2) : lately.filter(({ wounds }) => wounds?.length).slice(-1);
}

/** @param {View} view @returns {Weather} */
export function weather(view) {
  const { fog, options } = fight(view);
  const notes = [
    options.unlimited_ammunition && "Unlimited shot",
    options.wrecked_mounts && "Wrecked mounts",
    options.open_sheets && "Open sheets",
  ];
  const text = weatherWords(fog);
  return { force: 0.2, rain: false, text, note: notes.filter(Boolean).join(" · ") || undefined };
}

/** @param {View} view */
export function stepName(view) {
  const { turn, step, phase, options } = fight(view);
  if (step === "over") return `Ended in round ${turn}`;
  return phase === "fleets"
    ? "Choosing fleets"
    : `Round ${turn} of ${options.round_limit} · ${phase}`;
}

/** A close-up lasts for one order, and then the whole map is shown again. */
export const closeUpBounds = () => null;

/** @param {Context} context */
export const needsTallPanel = (context) => isOrdering(context, "bring");

export const hidesReadiness = () => false;

/** @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const all = [...allShips(view), ...Object.values(fight(view).sheets)];
  const ship = all.find(({ pose }) => String(pose.hex) === String(spotAt(point)));
  return ship ? { piece: "ship", key: ship.id } : null;
}

/** @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  const { ships, last_seen } = fight(view);
  const sideOf = (/** @type {string} */ id) => (ships[id] ?? last_seen[id])?.side;
  return battleTracks(view, log, scale, { pointOf: lieOf, sideOf });
}

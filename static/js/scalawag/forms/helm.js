/** The form for a move: which ship, her mode, her steps, and what would come of it. */

/** @import {Mode, MovePreview, Ship} from "#types/scalawag" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { COMPASS, hexLabel } from "../../chart/hex/grid.js";
import { faultNote } from "../../game/forms.js";
import { button, icon, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd, pluralize } from "../../lib/text.js";
import {
  addStep,
  bestAims,
  drafted,
  finishMoving,
  isPlotted,
  MODES,
  modeOf,
  movePreview,
  otherMoves,
  setMode,
  showRefusal,
  stepsOf,
  switchShip,
} from "../draft.js";
import { modeChoice, shipName } from "../ships.js";
import { describeOdds, inWords } from "../wording.js";
import { wreckedMountsNote } from "./guns.js";

/** Draw the form for one ship's move. @param {Context} context @param {Ship} ship */
export function helmForm(context, ship) {
  const { view, draft, actions } = context;
  const { choices, classes } = view.game;
  const [preview, waiting] = [movePreview(context), Object.keys(choices)];
  // Undo cannot take back a plot that she began her draft with.
  const isRestored = !draft?.history.length && isPlotted(drafted(context, "move"));
  const plotted = otherMoves(context).map((move) => shipName(view, move.ship));
  const othersNote = `${joinWithAnd(plotted)} will also move as plotted, if you leave the rest.`;
  const size = `${ship.tons}-ton ${classes[ship.id]}`;
  const shortcuts = [
    isRestored && button("Clear her move", () => actions.edit({ do: "move", ship: ship.id })),
    waiting.length > 1 &&
      button("Leave the rest where they are", () => finishMoving(context), { key: "rest" }),
  ].filter(Boolean);
  return [
    waiting.length > 1 && shipButtons(context, ship, waiting),
    h("h2.title", null, `${ship.name}'s move`, h("small", null, size)),
    modeRadios(context, ship),
    stepButtons(context, modeChoice(view, ship.id, modeOf(context)).steps),
    faultNote(context),
    preview && [moveSummary(context, ship, preview), bestShots(context, preview)],
    wreckedMountsNote(view, ship),
    plotted.length > 0 && h("p.hint.other-plots", null, othersNote),
    shortcuts.length > 0 && h("div.shortcuts", null, shortcuts),
  ];
}

/** Draw a button for each ship that has yet to move.
 * @param {Context} context @param {Ship} ship @param {string[]} waiting */
function shipButtons(context, ship, waiting) {
  const choose = (/** @type {string} */ id) =>
    button(shipName(context.view, id), () => switchShip(context, id), {
      key: id,
      "aria-pressed": id === ship.id,
    });
  return h("div.roster", { role: "group", "aria-label": "Yet to move" }, waiting.map(choose));
}

/** @param {Context} context @param {Ship} ship */
function modeRadios(context, ship) {
  const options = MODES.map((mode) => {
    const { points, barred } = modeChoice(context.view, ship.id, mode);
    return { value: mode, label: `${capitalize(inWords(mode))} ${points}`, restriction: barred };
  });
  const choose = (/** @type {Mode} */ mode) => setMode(context, mode);
  const legend = "Mode, and its points";
  return radioGroup({ name: "mode", legend, chosen: modeOf(context), options, choose });
}

/** Draw a button for each step. One that is not allowed stays pressable, so that it can say why.
 * @param {Context} context @param {string} allowed */
function stepButtons(context, allowed) {
  const step = (/** @type {string} */ letter, /** @type {Child} */ label) => {
    const isBarred = !allowed.includes(letter);
    const press = () =>
      isBarred
        ? showRefusal(context, { steps: stepsOf(context) + letter })
        : addStep(context, letter);
    return button(label, press, { "aria-disabled": isBarred });
  };
  return h(
    "div.steps",
    null,
    step("L", [icon("corner-up-left"), "Port"]),
    step("F", [icon("arrow-up"), "Ahead"]),
    step("B", "Astern"),
    step("R", ["Starboard", icon("corner-up-right")]),
  );
}

/** Draw the sentences that say where a move ends, and what it costs and gains.
 * @param {Context} context @param {Ship} ship @param {MovePreview} preview */
function moveSummary(context, ship, { passage, evasion, resupplies }) {
  const { hex, heading } = passage.track[passage.track.length - 1];
  const { points } = modeChoice(context.view, ship.id, modeOf(context));
  const sentences = [
    passage.steps
      ? `To ${hexLabel(hex)}, heading ${COMPASS[heading]}: ${passage.cost} of ${pluralize(points, "point")}.`
      : "Tap a pink hex, or steer step by step. Dotted lines are the other modes' reach, and the pale fields her arcs.",
    evasion > 0 && `Enemies will need ${evasion} more to hit her.`,
    resupplies && "She will take on supplies.",
  ];
  return h("p.outcome", { "aria-live": "polite" }, sentences.filter(Boolean).join(" "));
}

/** Draw the best shot that each battery would have, if nobody else moved.
 * @param {Context} context @param {MovePreview} preview */
function bestShots({ view }, { batteries, out_of_shot }) {
  const lines = batteries.flatMap((battery) => {
    const [best] = bestAims(battery);
    if (!best) return [];
    const guns = `${capitalize(battery.mount)}, ${battery.ready.length} × ${battery.name}`;
    const odds = h("b", null, describeOdds(best.odds));
    return h("p", null, `${guns} at ${shipName(view, best.target)}: `, odds);
  });
  const hint = h("p.hint", null, out_of_shot ?? "Nothing would bear from there.");
  return h("div.bearing", null, lines.length ? lines : hint);
}

/** A move: which ship, her mode, her steps, and what would come of it. */

/** @import {Context} from "../../table/types.js" */
/** @import {Course, Ship} from "../types.js" */
import { COMPASS, hexLabel } from "../../chart/hex/grid.js";
import { faultNote } from "../../game/forms.js";
import { button, icon, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd, pluralize } from "../../lib/text.js";
import {
  addStep,
  courseOf,
  finishMoving,
  isPlotted,
  MODES,
  modeOf,
  otherPlots,
  setMode,
  stepsOf,
  takeHelm,
  whyNot,
} from "../draft.js";
import { fight, nameOf } from "../fleet.js";
import { prospect, spoken } from "../wording.js";
import { wreckedMounts } from "./mounts.js";

/** @param {Context} context @param {Ship} ship */
export function helmForm(context, ship) {
  const { view, draft, actions } = context;
  const { choices, classes } = fight(view);
  const [course, waiting] = [courseOf(context), Object.keys(choices)];
  // Undo cannot take back a plot that she began her draft with.
  const isRestored = !draft?.history.length && isPlotted(draft?.command);
  const plotted = otherPlots(context).map((move) => nameOf(view, move.ship));
  const shortcuts = [
    isRestored && button("Clear her move", () => actions.edit({ do: "move", ship: ship.id })),
    waiting.length > 1 &&
      button("Leave the rest where they are", () => finishMoving(context), { key: "rest" }),
  ].filter(Boolean);
  return [
    waiting.length > 1 && whichShip(context, ship, waiting),
    h(
      "h2.title",
      null,
      `${ship.name}'s move`,
      h("small", null, `${ship.tons}-ton ${classes[ship.id]}`),
    ),
    modes(context, ship),
    stepButtons(context, choices[ship.id][modeOf(context)].steps),
    faultNote(context),
    course && [outcome(context, ship, course), bearing(context, course)],
    wreckedMounts(view, ship),
    plotted.length > 0 &&
      h(
        "p.hint.other-plots",
        null,
        `${joinWithAnd(plotted)} will also move as plotted, if you leave the rest.`,
      ),
    shortcuts.length > 0 && h("div.shortcuts", null, shortcuts),
  ];
}

/** @param {Context} context @param {Ship} ship @param {string[]} waiting */
function whichShip(context, ship, waiting) {
  const choose = (/** @type {string} */ id) =>
    button(nameOf(context.view, id), () => takeHelm(context, id), {
      key: id,
      "aria-pressed": id === ship.id,
    });
  return h("div.roster", { role: "group", "aria-label": "Yet to move" }, waiting.map(choose));
}

/** @param {Context} context @param {Ship} ship */
function modes(context, ship) {
  const options = MODES.map((mode) => {
    const { points, barred } = fight(context.view).choices[ship.id][mode];
    return { value: mode, label: `${capitalize(spoken(mode))} ${points}`, restriction: barred };
  });
  const choose = (/** @type {(typeof MODES)[number]} */ mode) => setMode(context, mode);
  return radioGroup({
    name: "mode",
    legend: "Mode, and its points",
    chosen: modeOf(context),
    options,
    choose,
  });
}

/** A barred step stays pressable, so that it can say why.
 * @param {Context} context @param {string} allowed */
function stepButtons(context, allowed) {
  const step = (/** @type {string} */ letter, /** @type {any} */ label) => {
    const isBarred = !allowed.includes(letter);
    const press = () =>
      isBarred ? whyNot(context, { steps: stepsOf(context) + letter }) : addStep(context, letter);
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

/** @param {Context} context @param {Ship} ship @param {Course} course */
function outcome(context, ship, { passage, evasion, resupplies }) {
  const { hex, heading } = passage.track[passage.track.length - 1];
  const { points } = fight(context.view).choices[ship.id][modeOf(context)];
  const sentences = [
    passage.steps
      ? `To ${hexLabel(hex)}, heading ${COMPASS[heading]}: ${passage.cost} of ${pluralize(points, "point")}.`
      : "Tap a pink hex, or steer step by step. Dotted lines are the other modes' reach, and the pale fields her arcs.",
    evasion > 0 && `Enemies will need ${evasion} more to hit her.`,
    resupplies && "She will take on supplies.",
  ];
  return h("p.outcome", { "aria-live": "polite" }, sentences.filter(Boolean).join(" "));
}

/** The best shot of each battery, if nobody else moved. @param {Context} context @param {Course} course */
function bearing({ view }, { batteries, out_of_shot }) {
  const lines = batteries.flatMap(({ mount, name, ready, shots }) => {
    const all = Object.entries(shots).flatMap(([target, byAmmo]) =>
      Object.values(byAmmo).map((odds) => ({ target, odds })),
    );
    const [best] = all.toSorted((one, other) => other.odds.expected - one.odds.expected);
    if (!best) return [];
    const guns = `${capitalize(mount)}, ${ready.length} × ${name}`;
    return h(
      "p",
      null,
      `${guns} at ${nameOf(view, best.target)}: `,
      h("b", null, prospect(best.odds)),
    );
  });
  return h(
    "div.bearing",
    null,
    lines.length ? lines : h("p.hint", null, out_of_shot ?? "Nothing would bear from there."),
  );
}

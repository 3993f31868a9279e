/** The form for a ship's plot. */

/** @import {PlotPreview, Secrets, Ship, Step} from "#types/wsim" */
/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { COMPASS } from "../../chart/hex/grid.js";
import { passButtons } from "../../game/posts.js";
import { button, checkbox, icon, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { hasModifier, keyOf } from "../../lib/keyboard.js";
import { pluralize } from "../../lib/text.js";
import {
  amend,
  followPatch,
  isAtFault,
  isBlank,
  isLeftAlone,
  leaderOf,
  plotOf,
  plotPreview,
  setAnchor,
  setPlot,
} from "../draft.js";
import { choicesOf, chooseShip, ourShips, shipById, shipName } from "../ships.js";
import { ANCHOR_ORDERS } from "../wording.js";

/** @type {Record<Step, {iconName: string, label: string}>} */
const STEP_BUTTONS = {
  L: { iconName: "corner-up-left", label: "Left" },
  1: { iconName: "arrow-up", label: "Ahead" },
  R: { iconName: "corner-up-right", label: "Right" },
  B: { iconName: "pause", label: "Back sails" },
  S: { iconName: "anchor", label: "Pivot on stern" },
};
/** @type {Step[]} */
const UNDER_WAY = ["L", "1", "R", "B"];
/** @type {Step[]} */
const AT_ANCHOR = ["S", "L", "R"];

/** Draw her plot's field, its buttons and its outcome, and her anchor orders.
 * @param {Context} context @param {Ship} ship */
export function helmForm(context, ship) {
  const preview = plotPreview(context, ship);
  const { held } = choicesOf(context.view, ship);
  const steps = (ship.anchor ? AT_ANCHOR : UNDER_WAY).map((step) =>
    stepButton(context, ship, preview, step),
  );
  const passing = context.view.game.passing?.[ship.id] ?? { post: ship.post };
  const hasOthers = ourShips(context).some(
    (other) => other !== ship && !passing.along?.includes(other.name),
  );
  const pass = passButtons(context, passing, hasOthers);
  const outcome = held?.reason ?? (preview && describeOutcome(context, ship, preview));
  return [
    !held && plotField(context, ship, preview),
    !held && h("div.steps", null, steps),
    h("div.shortcuts", null, !held && shortcuts(context, ship), pass),
    h("p.outcome", { "aria-live": "polite" }, !isAtFault(context, ship) && outcome),
    ship.fouled && unfoulForm(context, ship),
    anchorChoice(context, ship),
  ];
}

/** @param {Context} context @param {Ship} ship @param {PlotPreview | undefined} preview */
function plotField(context, ship, preview) {
  const leader = leaderOf(context, ship);
  const used = isBlank(context, ship) ? 0 : (preview?.spent ?? 0);
  const points = Array.from({ length: preview?.budget ?? 0 }, (_, index) =>
    h("i", { class: { spent: index < used } }),
  );
  const spent = `${used} of ${pluralize(points.length, "point")} spent`;
  const follows = leader && `Follows ${shipName(context.view, leader)}: ${preview?.plot ?? ""}`;

  return h(
    "div.plot",
    null,
    h("input", {
      id: "plot",
      "aria-label": `${ship.name}'s plot`,
      "aria-invalid": isAtFault(context, ship),
      "data-takes": "0123456789lrbs ",
      placeholder: follows || `Tap a dot, or type ${ship.anchor ? "L or SRR" : "L1R1"}`,
      autocomplete: "off",
      autocapitalize: "characters",
      enterkeyhint: "done",
      spellcheck: "false",
      maxlength: 40,
      value: isBlank(context, ship) ? "" : plotOf(context, ship),
      oninput: (/** @type {EventOn} */ event) => setPlot(context, ship, event.target.value),
      onkeydown: (/** @type {KeyboardEvent} */ event) => onEnter(context, ship, event),
    }),
    h("span.points", { role: "img", "aria-label": spent }, points),
  );
}

/** On Enter, go on to the next ship that needs a plot, or seal after the last one.
 * @param {Context} context @param {Ship} ship @param {KeyboardEvent} event */
function onEnter(context, ship, event) {
  if (keyOf(event) !== "enter" || event.repeat || hasModifier(event)) return;

  const ships = ourShips(context);
  const needsPlot = (/** @type {Ship} */ other) =>
    !leaderOf(context, other) && !other.anchor && !choicesOf(context.view, other).held;
  const next = ships.slice(ships.indexOf(ship) + 1).find(needsPlot);
  if (!next || context.fault) {
    context.actions.seal();
    return;
  }
  chooseShip(context, next);
  queueMicrotask(() => /** @type {HTMLInputElement} */ (event.target).select());
}

/** Draw the button that adds a step to her plot. A barred one stays pressable, so that it can say
 * why.
 * @param {Context} context @param {Ship} ship @param {PlotPreview | undefined} preview
 * @param {Step} step */
function stepButton(context, ship, preview, step) {
  const { iconName, label } = STEP_BUTTONS[step];
  // A ship begins with her points spent on holding course, which her first order replaces.
  const afresh =
    leaderOf(context, ship) ||
    isBlank(context, ship) ||
    (isLeftAlone(context, ship) && /[LR]/.test(step));
  // Presses can come faster than the server judges them.
  const isJudged = preview?.plot === (plotOf(context, ship).toUpperCase() || "0");
  const bar = isJudged && !afresh ? preview?.barred[step] : undefined;
  const press = () => {
    if (bar) context.actions.setUi({ notice: { error: bar.reason, rule: bar.rule } });
    else setPlot(context, ship, afresh ? step : appendStep(plotOf(context, ship), step));
  };
  return button([icon(iconName), label], press, { key: step, "aria-disabled": Boolean(bar) });
}

/** Return a plot with one more step. `L1` and another hex ahead is `L2`.
 * @param {string} plot @param {string} step */
function appendStep(plot, step) {
  if (plot === "0") return step;
  const hexes = step === "1" && plot.match(/[1-8]$/)?.[0];
  return hexes ? plot.slice(0, -1) + (Number(hexes) + 1) : plot + step;
}

/** @param {Context} context @param {Ship} ship */
function shortcuts(context, ship) {
  const { hold_course, same_as_last, ship_ahead } = choicesOf(context.view, ship);
  const plot = (/** @type {string} */ label, /** @type {string} */ text) =>
    button(label, () => setPlot(context, ship, text), { key: label });
  const follow = (/** @type {string} */ leader) =>
    button(
      `Follow ${shipName(context.view, leader)}`,
      () => amend(context, followPatch(ship, leader)),
      { "aria-pressed": leaderOf(context, ship) === leader },
    );

  return [
    plot("Clear", ""),
    hold_course && hold_course !== "0" && plot("Hold course", hold_course),
    same_as_last && same_as_last !== "0" && plot(`As last turn: ${same_as_last}`, same_as_last),
    ship_ahead && follow(ship_ahead),
  ];
}

/** @param {Context} context @param {Ship} ship @param {PlotPreview} preview */
function describeOutcome(context, ship, { track, budget, spent, drifts, land_ahead, plot }) {
  const heading = COMPASS[track[track.length - 1].heading];
  if (ship.anchor) {
    return /[LR]/.test(plot)
      ? `She pivots to head ${heading}, and cannot fire or load.`
      : "She lies at anchor.";
  }

  const sails = isLeftAlone(context, ship) ? "She holds her course, and ends" : "She ends";
  const ending = track.length === 1 ? "She stays where she is" : `${sails} heading ${heading}`;
  const unspent =
    track.length > 1 && spent < budget
      ? `, with ${pluralize(budget - spent, "point")} unspent`
      : "";
  const drift = drifts ? ", and drifts a hex downwind" : "";
  return `${ending}${unspent}${drift}.${land_ahead ? " Land is close ahead." : ""}`;
}

/** Draw her standing order to unfoul: a box for each foul, or one for any that is to come.
 * @param {Context} context @param {Ship} ship */
export function unfoulForm(context, ship) {
  const order =
    context.draft?.command.unfoul?.[ship.id] ?? context.view.game.secrets[ship.id].unfoul;
  const give = (/** @type {Secrets["unfoul"]} */ unfoul) =>
    amend(context, { unfoul: { [ship.id]: unfoul } });
  const isKeeping = typeof order === "object" && "keep" in order;
  const { fouled } = ship;
  if (!fouled) {
    const checked = order === true || isKeeping;
    return checkbox({ label: "If she fouls, try to get clear", checked, set: give });
  }

  const isTried = (/** @type {string} */ id) => {
    if (isKeeping) return !order.keep.includes(id);
    return Array.isArray(order) ? order.includes(id) : order;
  };
  return fouled.map((other) =>
    checkbox({
      label: `Try each turn to unfoul from ${shipById(context.view, other).name}`,
      checked: isTried(other),
      set: (tries) => give({ keep: fouled.filter((id) => !(id === other ? tries : isTried(id))) }),
    }),
  );
}

/** @param {Context} context @param {Ship} ship */
function anchorChoice(context, ship) {
  const orders = choicesOf(context.view, ship).anchor ?? [];
  const options = orders.map((value) => ({ value, label: ANCHOR_ORDERS[value] }));
  return (
    options.length > 0 &&
    radioGroup({
      name: "anchor",
      legend: "Anchor",
      chosen: context.draft?.command.anchor?.[ship.id] ?? "none",
      options: [{ value: "none", label: ship.anchor ? "As she is" : "Stowed" }, ...options],
      choose: (order) => setAnchor(context, ship, order === "none" ? null : order),
    })
  );
}

/** The form for a ship's plot. */

/** @import {Context} from "../table/types.js" */
/** @import {PlotPreview, Ship} from "./types.js" */
import { COMPASS } from "../chart/hexes.js";
import { button, checkbox, icon } from "../controls.js";
import { h } from "../dom.js";
import { counted } from "../words.js";
import { amend, plotOf, plotPreview, setPlot } from "./draft.js";
import { battle } from "./fleet.js";

const STEPS = [
  { step: "L", picture: "corner-up-left", label: "Left" },
  { step: "1", picture: "arrow-up", label: "Ahead" },
  { step: "R", picture: "corner-up-right", label: "Right" },
  { step: "B", picture: "pause", label: "Back sails" },
];

/** @param {Context} context @param {Ship} ship */
export function helmForm(context, ship) {
  const preview = plotPreview(context, ship);
  const held = battle(context.view).choices?.[ship.id].held;
  return [
    plotField(context, ship, preview),
    h(
      "div.steps",
      null,
      STEPS.map((step) => stepButton(context, ship, preview, step)),
    ),
    !context.fault && h("p.outcome", null, held?.reason ?? (preview && outcome(preview))),
    ship.fouled && unfouling(context, ship),
  ];
}

/** @param {Context} context @param {Ship} ship @param {PlotPreview | undefined} preview */
function plotField(context, ship, preview) {
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && !event.repeat) context.act.seal();
  };
  const points = Array.from({ length: preview?.budget ?? 0 }, (_, index) =>
    h("i", { class: { spent: index < (preview?.spent ?? 0) } }),
  );
  const spent = `${preview?.spent ?? 0} of ${counted(points.length, "point")} spent`;

  return h(
    "div.plot",
    null,
    h("input", {
      id: "plot",
      "aria-label": `${ship.name}'s plot`,
      "aria-invalid": Boolean(context.fault),
      placeholder: "Tap a dot, or type L1R1",
      autocomplete: "off",
      autocapitalize: "characters",
      spellcheck: "false",
      maxlength: 40,
      value: plotOf(context, ship),
      oninput: (/** @type {any} */ event) => setPlot(context, ship, event.target.value),
      onkeydown,
    }),
    h("span.points", { role: "img", "aria-label": spent, title: spent }, points),
  );
}

/** A barred step stays pressable, so that it can say why.
 * @param {Context} context @param {Ship} ship @param {PlotPreview | undefined} preview
 * @param {typeof STEPS[number]} choice */
function stepButton(context, ship, preview, { step, picture, label }) {
  const bar = preview?.barred[step];
  const press = () => {
    context.act.ui({ notice: bar ? `${bar.reason} (Rule: ${bar.rule.title}.)` : null });
    if (!bar) setPlot(context, ship, extended(plotOf(context, ship), step));
  };
  return button([icon(picture), label], press, {
    key: step,
    "aria-disabled": Boolean(bar),
    title: bar?.reason,
  });
}

/** `L1` and another hex ahead is `L2`. @param {string} plot @param {string} step */
function extended(plot, step) {
  if (plot === "0") return step;
  const hexes = step === "1" && plot.match(/[1-8]$/)?.[0];
  return hexes ? plot.slice(0, -1) + (Number(hexes) + 1) : plot + step;
}

/** @param {PlotPreview} preview */
function outcome({ track, budget, spent, drifts }) {
  const heading = COMPASS[track[track.length - 1].heading];
  const ending = track.length === 1 ? "She stays where she is" : `She ends heading ${heading}`;
  const unspent =
    track.length > 1 && spent < budget ? `, with ${counted(budget - spent, "point")} unspent` : "";
  return `${ending}${unspent}${drifts ? ", and drifts a hex downwind" : ""}.`;
}

/** @param {Context} context @param {Ship} ship */
function unfouling(context, ship) {
  return checkbox({
    label: "Try to unfoul each turn",
    checked:
      context.draft?.command.unfoul?.[ship.id] ?? battle(context.view).secrets[ship.id].unfoul,
    set: (tries) => amend(context, { unfoul: { [ship.id]: tries } }),
  });
}

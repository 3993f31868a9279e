/** The tools that lie on the chart: the ruler, and the button for a close-up. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context} from "../types.js" */
import { bearing, lerpPoint, linePath, toward } from "../../chart/geometry.js";
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { describeLine } from "../compass.js";
import { chosenShip, movingShip } from "../ships.js";
import { leadWords } from "../wording.js";
import { closeUpOf } from "./bounds.js";
import { drawNote } from "./plans.js";

/** Return the chart's buttons, with the ruler's reading or a quarry's lead.
 * @param {Context} context */
export function overlay(context) {
  const { measuring, ruler } = context.ui.own;
  const reading = ruler ? describeLine(ruler[0], ruler[1]) : "Drag across the chart to measure.";
  const lead = leadWords(context.view);
  const pressed = { "aria-pressed": Boolean(measuring) };
  return h(
    "div.chart-buttons",
    null,
    iconButton("ruler", "Ruler", () => toggleRuler(context), pressed),
    iconButton("locate-fixed", "Close up on the ship", () => closeUpOnChosen(context)),
    measuring ? h("output", null, reading) : lead && h("p.lead", null, lead),
  );
}

/** Take out the ruler, or put it away. @param {Context} context */
export function toggleRuler({ ui, actions }) {
  actions.setOwn({ measuring: !ui.own.measuring, ruler: null });
}

/** Close up on the ship that is moving, or else on the chosen one. @param {Context} context */
export function closeUpOnChosen(context) {
  const ship = movingShip(context) ?? chosenShip(context);
  if (ship) context.camera.closeUp(closeUpOf(context, ship));
}

/** Draw the ruler, with its length and direction. @param {Point[]} ends @param {number} scale */
export function drawRuler([from, to], scale) {
  const angle = bearing(from, to);
  const tick = (/** @type {Point} */ at) =>
    linePath([-90, 90].map((side) => toward(at, angle + side, 7 / scale)));
  return h(
    "g.ruler",
    null,
    h("path", { d: linePath([from, to]) + tick(from) + tick(to) }),
    drawNote(lerpPoint(from, to, 0.5), describeLine(from, to), scale),
  );
}

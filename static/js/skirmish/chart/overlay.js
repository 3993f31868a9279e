/** The controls that lie on the chart: the ruler's button and reading, and the close-up's button. */

/** @import {Context} from "../types.js" */
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { describeLine } from "../compass.js";
import { chosenShip, movingShip } from "../ships.js";
import { leadWords } from "../wording.js";
import { closeUpOf } from "./close-up.js";

/** Return the chart's buttons, with the ruler's reading or a quarry's lead.
 * @param {Context} context */
export function overlay(context) {
  const { measuring, ruler } = context.ui.own;
  const reading = ruler ? describeLine(ruler[0], ruler[1]) : "Drag across the chart to measure.";
  const lead = leadWords(context.view);
  return h(
    "div.instruments",
    null,
    iconButton("ruler", "Ruler", () => toggleRuler(context), {
      "aria-pressed": Boolean(measuring),
    }),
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

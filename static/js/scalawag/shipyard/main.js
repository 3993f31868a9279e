/** Starts the shipyard's page. */

import { h, queryOne, render } from "../../lib/dom.js";
import { armorSection } from "./armor.js";
import { hullSection } from "./hull.js";
import { openDialog } from "./open-dialog.js";
import { printSheet } from "./print.js";
import { ShipyardState } from "./state.js";
import { statusBar } from "./status-bar.js";
import { surveySection } from "./survey.js";
import { toolbar } from "./toolbar.js";
import { weaponsSection } from "./weapons.js";

const root = queryOne("#shipyard");
const state = new ShipyardState(draw);

function draw() {
  const { survey } = state;
  root.setAttribute("aria-busy", String(state.isSurveying));
  render(root, [
    toolbar(state),
    survey &&
      h(
        "div.shipyard-body",
        null,
        hullSection(state),
        armorSection(state, survey),
        weaponsSection(state, survey),
        surveySection(state.design, survey),
      ),
    statusBar(state),
    openDialog(state),
    survey && printSheet(state.finished, survey),
  ]);
}

// Another tab may change my ships, or the unsaved drafts.
addEventListener("storage", draw);
state.resurvey();

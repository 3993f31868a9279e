/** The shipyard's page. */

import { h, queryOne, render } from "../../lib/dom.js";
import { armorSection } from "./armor.js";
import { toolbar, verdictBar } from "./bars.js";
import { hullSection } from "./hull.js";
import { paperSheet } from "./paper.js";
import { shelfDialog } from "./shelves.js";
import { surveySection } from "./survey.js";
import { weaponsSection } from "./weapons.js";
import { Yard } from "./yard.js";

const root = queryOne("#shipyard");
const yard = new Yard(draw);

function draw() {
  const { survey } = yard;
  root.setAttribute("aria-busy", String(yard.surveying));
  render(root, [
    toolbar(yard),
    survey &&
      h(
        "div.slipway",
        null,
        hullSection(yard),
        armorSection(yard, survey),
        weaponsSection(yard, survey),
        surveySection(yard.design, survey),
      ),
    verdictBar(yard),
    shelfDialog(yard),
    survey && paperSheet(yard.finished, survey),
  ]);
}

// Another tab may change my ships, or the unsaved drafts.
addEventListener("storage", draw);
yard.resurvey();

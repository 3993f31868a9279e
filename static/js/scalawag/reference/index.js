/** The reference page of Scalawag Seas. */

/** @import {Scene} from "./givens.js" */
import { mountReference } from "../../reference/mount.js";
import { areasDrawing } from "../areas.js";
import { SHIP } from "./building.js";
import { chart } from "./chart.js";
import { flow } from "./flow.js";
import { scenes } from "./givens.js";
import { ARC, INITIATIVE, MOVE, SHOT } from "./trials.js";

/** @param {Scene} scene */
function diagram(scene) {
  if (scene.type === "flow") return flow(scene.stages);
  return scene.type === "sheet" ? areasDrawing(scene.cells) : chart(scene);
}

mountReference(scenes, diagram, {
  "scalawag.ship": SHIP,
  "scalawag.initiative": INITIATIVE,
  "scalawag.move": MOVE,
  "scalawag.arc": ARC,
  "scalawag.shot": SHOT,
});

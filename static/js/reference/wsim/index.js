/** The reference page of Wooden Ships & Iron Men. */

/** @import {Scene} from "../../wsim/diagram.js" */
import { diagram } from "../../wsim/diagram.js";
import { openReference } from "../page.js";
import { FIELD, MOVE, PLOT } from "./charted.js";
import { kit, scenes } from "./givens.js";
import { ATTEMPT, MELEE, SHOT, WIND } from "./rolled.js";

openReference(scenes, (/** @type {Scene} */ scene) => diagram(scene, kit), {
  "wsim.shot": SHOT,
  "wsim.field": FIELD,
  "wsim.plot": PLOT,
  "wsim.move": MOVE,
  "wsim.melee": MELEE,
  "wsim.wind": WIND,
  "wsim.attempt": ATTEMPT,
});

/** The reference page of Wooden Ships & Iron Men. */

/** @import {Scene} from "./diagram.js" */
import { mountReference } from "../../reference/mount.js";
import { diagram } from "./diagram.js";
import { kit, scenes } from "./inputs.js";
import { ATTEMPT, FIELD, MELEE, MOVE, PLOT, SHOT, WIND } from "./try-it.js";

mountReference(scenes, (/** @type {Scene} */ scene) => diagram(scene, kit), {
  "wsim.shot": SHOT,
  "wsim.field": FIELD,
  "wsim.plot": PLOT,
  "wsim.move": MOVE,
  "wsim.melee": MELEE,
  "wsim.wind": WIND,
  "wsim.attempt": ATTEMPT,
});

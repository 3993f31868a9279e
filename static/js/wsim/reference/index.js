/** The reference page of Wooden Ships & Iron Men. */

/** @import {Scene} from "../diagram.js" */
import { mountReference } from "../../reference/mount.js";
import { diagram } from "../diagram.js";
import { FIELD, MOVE, PLOT } from "./charted.js";
import { kit, scenes } from "./givens.js";
import { ATTEMPT, MELEE, SHOT, WIND } from "./rolled.js";

mountReference(scenes, (/** @type {Scene} */ scene) => diagram(scene, kit), {
  "wsim.shot": SHOT,
  "wsim.field": FIELD,
  "wsim.plot": PLOT,
  "wsim.move": MOVE,
  "wsim.melee": MELEE,
  "wsim.wind": WIND,
  "wsim.attempt": ATTEMPT,
});

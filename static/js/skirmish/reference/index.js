/** The reference page of Skirmishes. */

import { mountReference } from "../../reference/mount.js";
import { diagram } from "./diagram.js";
import { scenes } from "./inputs.js";
import { MOVE, SAVE, TACK, VOLLEY } from "./try-it.js";

mountReference(scenes, diagram, {
  "skirmish.move": MOVE,
  "skirmish.tack": TACK,
  "skirmish.volley": VOLLEY,
  "skirmish.save": SAVE,
});

/** The reference page of Voyages. */

import { mountReference } from "../../reference/mount.js";
import { diagram } from "./diagram.js";
import { scenes } from "./inputs.js";
import { MOVE, SIGHT, STORM, WEATHER } from "./try-it.js";

mountReference(scenes, diagram, {
  "voyage.weather": WEATHER,
  "voyage.sight": SIGHT,
  "voyage.move": MOVE,
  "voyage.storm": STORM,
});

/** Starts the reference page of Scalawag Seas. */

import { mountReference } from "../../reference/mount.js";
import { diagram } from "./diagram.js";
import { scenes } from "./inputs.js";
import { TRY_IT_FORMS } from "./try-it.js";

mountReference(scenes, diagram, TRY_IT_FORMS);

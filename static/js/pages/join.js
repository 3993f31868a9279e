/** The page that asks for a name before taking a seat. */

import { rememberName } from "../lib/remember-name.js";

rememberName(document.forms[0]);

import { rememberName } from "./name.js";

rememberName(document.forms[0]);

/** The player's aid, whose only control is Print. */

import { queryOne } from "../lib/dom.js";

queryOne("#print").onclick = () => print();

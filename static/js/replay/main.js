/** The replay page: one of a table's scenes, turn by turn. */

import { pageData } from "../lib/dom.js";
import { startReplay } from "./page.js";

/** @type {{table: string, ruleset: string, seat: number, scene: number}} */
const boot = pageData("boot");

/** @param {number} turn @param {boolean} everything */
function load(turn, everything) {
  const query = `seat=${boot.seat}&scene=${boot.scene}&turn=${turn}&all=${Number(everything)}`;
  return fetch(`/api/tables/${boot.table}/replay?${query}`)
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer. Try again." }));
}

await startReplay({ ...boot, load, tableUrl: `/t/${boot.table}?seat=${boot.seat}` });

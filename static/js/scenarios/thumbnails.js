/** A scenario's small chart, with the scripts and styles that it takes to draw it. */

/** @import {View} from "../table/types.js" */
import { staticChart } from "../chart/static-chart.js";
import { loadGame } from "../game/load.js";
import { h } from "../lib/dom.js";

const SIZE = { width: 360, height: 220 };

/** @type {Map<string, Promise<unknown>>} */
const sheets = new Map();

/** @param {string} name its path under `css/` */
function loadStyles(name) {
  if (!sheets.has(name)) {
    const link = document.createElement("link");
    link.rel = "stylesheet";
    link.href = new URL(`../../css/${name}`, import.meta.url).href;
    const settled = new Promise((done) => Object.assign(link, { onload: done, onerror: done }));
    sheets.set(name, settled);
    document.head.append(link);
  }
  return sheets.get(name);
}

/** Load a game's scripts and styles, and return a view's small chart. @param {View} view */
export async function thumbnail(view) {
  const styles = ["chart/index.css", `${view.ruleset}/chart.css`].map(loadStyles);
  const [game] = await Promise.all([loadGame(view.ruleset), ...styles]);
  return h(`span.game-${view.ruleset}`, null, staticChart(game, view, SIZE));
}

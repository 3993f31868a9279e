/** A finished scene's report: its chart with every track, and damage over time. */

/** @import {Entry, View} from "../table/types.js" */
/** @import {Conditions} from "./damage.js" */
import { flag } from "../chart/flags.js";
import { boundingBox } from "../chart/geometry.js";
import { staticChart } from "../chart/static-chart.js";
import { loadGame } from "../game/load.js";
import { takesPart } from "../game/seats.js";
import { h, pageData, queryOne, render } from "../lib/dom.js";
import { copyToClipboard } from "../lib/io.js";
import { damagePlots } from "./damage.js";

/** The chart's size. It is smaller on a phone, so that its names are not shrunk past reading. */
const SIZE = innerWidth < 600 ? { width: 420, height: 280 } : { width: 900, height: 600 };

/** @type {{view: View, log: Entry[], conditions: Conditions, link: string}} */
const { view, log, conditions, link } = pageData("boot");
const game = await loadGame(view.ruleset);

function trackChart() {
  const { x, y, width, height } = game.bounds(view);
  const corners = [
    { x, y },
    { x: x + width, y: y + height },
  ];
  const subject = boundingBox([...corners, ...(game.tracks?.(view, log, 1).points ?? [])], 40);
  return staticChart(game, view, SIZE, subject, (scale) => game.tracks?.(view, log, scale).layer);
}

/** @type {string[]} */
const scores = log.findLast(({ kind }) => kind === "ended")?.why ?? [];

render(
  queryOne("#scores"),
  scores.map((line) => h("li", null, line)),
);
render(queryOne("#tracks"), trackChart());
render(queryOne("#key"), [
  view.sides.map((side, index) => takesPart(side) && h("span", null, flag(index), side.name, " ")),
  game.TRACKS_LEGEND,
]);
render(queryOne("#damage"), damagePlots(view, conditions, game.TURN));

queryOne("#print").onclick = () => print();
queryOne("#share").onclick = async () => {
  await copyToClipboard(link, queryOne("#share"));
  queryOne("#share").textContent = "Link copied";
};

/** A finished scene's report: its chart with every track, and damage over time. */

/** @import {Entry, View} from "../table/types.js" */
/** @import {Conditions} from "./damage.js" */
import { flag } from "../chart/flags.js";
import { around } from "../chart/geometry.js";
import { still } from "../chart/still.js";
import { toClipboard } from "../clipboard.js";
import { h, render } from "../dom.js";
import { one } from "../elements.js";
import { loadGame, pageData } from "../games.js";
import { takesPart } from "../table/people.js";
import { damagePlots } from "./damage.js";

/** A phone's is smaller, so that its names are not shrunk past reading. */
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
  const subject = around([...corners, ...(game.tracks?.(view, log, 1).points ?? [])], 40);
  return still(game, view, SIZE, subject, (scale) => game.tracks?.(view, log, scale).layer);
}

/** @type {string[]} */
const scores = log.findLast(({ kind }) => kind === "ended")?.why ?? [];

render(
  one("#scores"),
  scores.map((line) => h("li", null, line)),
);
render(one("#tracks"), trackChart());
render(one("#key"), [
  view.sides.map((side, index) => takesPart(side) && h("span", null, flag(index), side.name, " ")),
  game.TRACKS_KEY,
]);
render(one("#damage"), damagePlots(view, conditions, game.TURN));

one("#print").onclick = () => print();
one("#share").onclick = async () => {
  await toClipboard(link, one("#share"));
  one("#share").textContent = "Link copied";
};

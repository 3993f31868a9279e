/** The table on a TV or a stream: the chart, the latest log entries, and no controls. */

/** @import {Context} from "./types.js" */
import { flag } from "../chart/flags.js";
import { sinceFreshStart } from "../game/log.js";
import { seatsOnSide, turnsBehind } from "../game/seats.js";
import { h } from "../lib/dom.js";
import { attempt, errorBoundary } from "../lib/errors.js";
import { joinWithAnd, pluralize } from "../lib/text.js";
import { connectionBanner } from "./panels/banners.js";
import { chart } from "./panels/chart.js";
import { resultCard } from "./panels/ending.js";
import { countdown, progressText } from "./panels/header.js";

const LINES = 4;

/** Return the whole page of a big screen. @param {Context} context */
export function bigScreen(context) {
  const { view, ui } = context;
  return h(
    "main.big-screen",
    { "data-step": view.step },
    errorBoundary("The chart", () => h("div.stage", { inert: true }, chart(context))),
    attempt(() => heading(context)),
    h(
      "div.banners",
      null,
      connectionBanner(ui),
      view.status === "over" && !ui.playback && attempt(() => resultCard(context)),
    ),
    h("div.ticker", { role: "log" }, !ui.playback && attempt(() => tickerLines(context))),
  );
}

/** @param {Context} context */
function heading(context) {
  const { view, game } = context;
  const { text, note } = game.weather(view);
  const behind =
    turnsBehind(context) > 0 && `${pluralize(turnsBehind(context), "turn")} behind the game`;
  const sides = view.sides.map((side, index) => {
    const names = seatsOnSide(view, side.id).map(({ name }) => name);
    const players = h("small", null, joinWithAnd(names));
    return h("li", { key: side.id }, flag(index), `${side.name} `, players);
  });
  return h(
    "header",
    null,
    h("h1", null, view.scenario.title),
    h("p", null, [progressText(context), text, note, behind].filter(Boolean).join(" · ")),
    h("ul", null, sides),
    countdown(context),
  );
}

/** Return the ticker's lines, back as far as the last fresh start. @param {Context} context */
function tickerLines({ log }) {
  return log
    .slice(-sinceFreshStart(log).length - 1)
    .filter(({ kind }) => kind !== "notice")
    .slice(-LINES)
    .map(({ n, kind, name, text }) =>
      h("p", { key: n }, kind === "say" ? `${name}: ${text}` : text),
    );
}

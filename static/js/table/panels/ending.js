/** How a scene ended, and the ways to look back on it. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { flag } from "../../chart/flags.js";
import { confirmButton } from "../../game/forms.js";
import { audienceName, sideIndex } from "../../game/seats.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** Return the scene's result with its links, once the last animation has ended.
 * @param {Context} context */
export function endingBanner(context) {
  const { view, ui, actions } = context;
  if (ui.playback || ui.missed || ui.dismissedEnding === view.step) return null;
  const hide = () => actions.setUi({ dismissedEnding: view.step });
  return resultCard(
    context,
    sceneLinks(context, view.scene, button("Hide", hide, { key: "hide" })),
  );
}

/** Return the card that says who won, and on what points.
 * @param {Context} context @param {Child} [links] */
export function resultCard({ view, you, log }, links) {
  const tally = log.findLast(({ kind }) => kind === "ended")?.why ?? [];
  const points = tally.map((line) => h("p", null, line));
  const { winner = "", title } = view.game.result ?? {};
  const victory = () =>
    winner === you.side ? "Victory" : `Victory to ${audienceName(view, winner)}`;
  return h(
    "div.title-box",
    null,
    winner && flag(sideIndex(view, winner)),
    h("h2", null, title ?? (winner ? victory() : "A drawn battle")),
    points.length > 0 && h("details", null, h("summary", null, "The points"), points),
    links,
  );
}

/** Return the links to a scene's replay and report, and the GM's button that shows its secrets.
 * @param {Context} context @param {number} scene @param {Child} [more] */
export function sceneLinks(context, scene, more) {
  const { view, you, actions } = context;
  const showAll = () => actions.send({ do: "show_all", scene });
  const question = "Show every secret, for good";
  const isOver = scene === view.scene ? view.status === "over" : scene !== view.voyage?.scene;
  const shown = view.past[scene]?.all_shown ?? view.all_shown;
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    h("a.button", { key: page, href: actions.pageUrl(page, scene), target: page }, label);
  return h(
    "div.shortcuts",
    null,
    link("replay", "Replay"),
    isOver && link("report", "Report"),
    isOver &&
      !shown &&
      you.role === "gm" &&
      confirmButton(context, "Show everyone all", question, showAll, `show ${scene}`),
    more,
  );
}

/** How the parts of the table page fit together. */

/** @import {Child} from "../../dom.js" */
/** @import {Context, HeldSeat, Ui} from "../types.js" */
import { chart } from "../../chart/chart.js";
import { flag } from "../../chart/flags.js";
import { button, icon, iconButton } from "../../controls.js";
import { h } from "../../dom.js";
import { onTheChart } from "../missed.js";
import { audienceName, sideIndex } from "../people.js";
import { refusalText } from "./cite.js";
import { dialog } from "./dialog.js";
import { guide } from "./guide.js";
import { header } from "./header.js";
import { advice, drawOffer } from "./pace.js";
import { panel } from "./panel.js";
import { prompt, requests } from "./prompt.js";
import { sceneLinks } from "./scenes.js";
import { glossed } from "./terms.js";

/** @param {Context} context */
export function page(context) {
  return [
    header(context),
    h(
      "main.play",
      { "data-step": context.view.step },
      glossed(context, prompt(context)),
      h(
        "div.requests",
        null,
        guide(context),
        requests(context),
        drawOffer(context),
        advice(context),
      ),
      h("div.stage", null, chart(onTheChart(context)), banners(context)),
      glossed(context, panel(context)),
    ),
    dialog(context),
    h("div.unseen", { role: "status" }, context.ui.announcement),
  ];
}

/** @param {Context} context */
function banners(context) {
  const { ui, view, act } = context;
  const dismiss = iconButton("x", "Dismiss", () => act.ui({ notice: null }));
  const putAway = button("Hide", () => act.ui({ dismissed: view.step }), { key: "hide" });
  const pingsTo = ui.to === "all" ? "" : ", not for everyone";
  return h(
    "div.banners",
    null,
    linkBanner(ui),
    ui.notice &&
      !ui.dialog &&
      h(
        "p.banner.refusal",
        { role: "alert" },
        h("span", null, refusalText(view, ui.notice)),
        dismiss,
      ),
    ui.nudge &&
      h(
        "p.banner",
        { key: "nudge" },
        h("span", null, ui.nudge),
        iconButton("x", "Dismiss", () => act.ui({ nudge: null })),
      ),
    ui.missed &&
      h(
        "p.banner",
        { key: "missed" },
        h(
          "span",
          null,
          `While you were away: ${context.game.TURN.toLowerCase()} ${ui.missed.turn}`,
        ),
        button("Skip", act.skip),
      ),
    ui.pointing && h("p.banner.tip", null, `Tap the place to ping${pingsTo}.`),
    view.status === "over" &&
      !ui.playback &&
      !ui.missed &&
      ui.dismissed !== view.step &&
      outcome(context, sceneLinks(context, view.scene, putAway)),
  );
}

/** @param {Ui} ui */
export function linkBanner({ link }) {
  if (link === "refused") {
    const advice =
      "This seat or link no longer opens the table. It may have been removed, or the table deleted.";
    return h("p.banner.refusal", { key: link, role: "alert" }, advice);
  }
  const quiet = "Reconnecting. Your orders are kept, and will be sent.";
  return link === "lost" && h("p.banner.lost", { role: "status" }, icon("wifi-off"), quiet);
}

/** @param {Context} context @param {Child} [links] */
export function outcome({ view, you, log }, links) {
  const tally = log.findLast(({ kind }) => kind === "ended")?.why ?? [];
  const { winner, title } = view.game.result;
  const victory = () =>
    winner === you.side ? "Victory" : `Victory to ${audienceName(view, winner)}`;
  return h(
    "div.cartouche",
    null,
    winner && flag(sideIndex(view, winner)),
    h("h2", null, title ?? (winner ? victory() : "A drawn battle")),
    tally.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, "The points"),
        tally.map((line) => h("p", null, line)),
      ),
    links,
  );
}

/** Nothing of either player's game is in the page while it is drawn.
 * @param {Context} context @param {HeldSeat} seat */
export function curtain({ view, game, act }, seat) {
  const side = view.seats[seat.number].side;
  const after = (/** @type {HTMLElement} */ element) => element.focus();
  const lift = (/** @type {MouseEvent} */ event) => event.detail > 1 || act.liftCurtain(seat);
  return h(
    "main.curtain",
    null,
    side && flag(sideIndex(view, side)),
    h("p", null, `${view.scenario.title} · ${game.TURN.toLowerCase()} ${view.turn}`),
    h("h1", null, `Pass the screen to ${seat.name}`),
    h("p", null, "Everyone else, look away."),
    button(`I am ${seat.name}`, lift, { class: { main: true }, after }),
  );
}

/** @param {Ui} ui */
export function waitingRoom(ui) {
  return h("main.waiting-room", null, linkBanner(ui) || h("p", null, "Coming alongside…"));
}

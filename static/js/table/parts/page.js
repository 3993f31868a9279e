/** How the parts of the table page fit together. */

/** @import {Call, Context, HeldSeat, Ui} from "../types.js" */
import { chart } from "../../chart/chart.js";
import { flag } from "../../chart/flags.js";
import { button, icon, iconButton } from "../../controls.js";
import { h } from "../../dom.js";
import { keepFocus } from "../focus.js";
import { toTheOrders } from "../keys.js";
import { later } from "../later.js";
import { onTheChart } from "../missed.js";
import { myPrompt, sideIndex } from "../people.js";
import { refusalText } from "./cite.js";
import { dialog } from "./dialog.js";
import { guide } from "./guide.js";
import { header } from "./header.js";
import { panel } from "./panel.js";
import { callOf, prompt } from "./prompt.js";
import { advice, drawOffer, requests } from "./requests.js";
import { glossed } from "./terms.js";

const endings = later(() => import("./ending.js"));

/** @param {Context} context */
export function page(context) {
  const call = callOf(context);
  return [
    button("Skip to the orders", () => toTheOrders(context), { class: { skip: true } }),
    header(context),
    h(
      "main.play",
      { "data-step": context.view.step },
      glossed(context, prompt(context, call)),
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
    dialog(context, inFull(context, call)),
    crier(context.ui.announcements, inFull(context, call)),
  ];
}

/** A prompt may be worded as the last was, and is still new. @param {Context} context @param {Call} call */
function inFull(context, { text }) {
  return myPrompt(context) ? `${text} ${context.game.stepName(context.view)}.` : text;
}

/** What a screen reader is told: the news, and then the prompt. It is the same element on every
 * screen, since one that has only just appeared is not listened to.
 * @param {Ui["announcements"]} news @param {string} [call] */
function crier(news, call) {
  return h(
    "div.unseen",
    { role: "status", "aria-atomic": false, after: keepFocus },
    news.map(({ key, text }) => h("p", { key }, `${text} `)),
    call && h("p", { key: call }, call),
  );
}

/** @param {Context} context */
function banners(context) {
  const { ui, view, act } = context;
  const dismiss = iconButton("x", "Dismiss", () => act.ui({ notice: null }));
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
    view.status === "over" && endings(context)?.ending(context),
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

/** Nothing of either player's game is in the page while it is drawn.
 * @param {Context} context @param {HeldSeat} seat */
export function curtain({ view, game, act }, seat) {
  const side = view.seats[seat.number].side;
  const after = (/** @type {HTMLElement} */ element) => element.focus();
  const lift = (/** @type {MouseEvent} */ event) => event.detail > 1 || act.liftCurtain(seat);
  const screen = h(
    "main.curtain",
    null,
    side && flag(sideIndex(view, side)),
    h("p", null, `${view.scenario.title} · ${game.TURN.toLowerCase()} ${view.turn}`),
    h("h1", { id: "whose-turn" }, `Pass the screen to ${seat.name}`),
    h("p", null, "Everyone else, look away."),
    button(`I am ${seat.name}`, lift, {
      class: { main: true },
      after,
      "aria-describedby": "whose-turn",
    }),
  );
  return [screen, crier([])];
}

/** @param {Ui} ui */
export function waitingRoom(ui) {
  const screen = h("main.waiting-room", null, linkBanner(ui) || h("p", null, "Coming alongside…"));
  return [screen, crier([])];
}

/** How the parts of the table page fit together. */

/** @import {Tag} from "../../dom.js" */
/** @import {Call, Context, HeldSeat, Ui} from "../types.js" */
import { chart } from "../../chart/chart.js";
import { flag } from "../../chart/flags.js";
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { attempt, contained } from "../../failures.js";
import { keepFocus } from "../focus.js";
import { toTheOrders } from "../keys.js";
import { onTheChart } from "../missed.js";
import { myPrompt, sideIndex } from "../people.js";
import { banners, linkBanner, questions } from "./banners.js";
import { dialog } from "./dialog.js";
import { header } from "./header.js";
import { panel } from "./panel.js";
import { callOf, prompt } from "./prompt.js";
import { passOnButton, wrongAddress } from "./shut-out.js";
import { glossed } from "./terms.js";

/** Return the whole page. A part that throws gives way to a message, and the rest are still drawn.
 * @param {Context} context */
export function page(context) {
  const call = attempt(() => callOf(context)) ?? { text: "" };
  const spoken = inFull(context, call);
  return [
    button("Skip to the orders", () => toTheOrders(context), { class: { skip: true } }),
    contained("The header", () => header(context), gmButton(context)),
    h(
      "main.play",
      { "data-step": context.view.step },
      contained("The prompt", () => withTerms(context, prompt(context, call))),
      contained("The requests", () => questions(context)),
      h(
        "div.stage",
        null,
        contained("The chart", () => chart(onTheChart(context))),
        attempt(() => banners(context)),
      ),
      contained("The panel", () => withTerms(context, panel(context))),
    ),
    attempt(() => dialog(context, spoken)),
    crier(context.ui.announcements, spoken),
  ];
}

/** Return a part with its sea terms explained, or as it is if that fails.
 * @param {Context} context @param {Tag} part */
function withTerms(context, part) {
  return attempt(() => glossed(context, part)) ?? part;
}

/** Return the way to the GM's controls, for when the header that holds it has failed.
 * @param {Context} context */
function gmButton({ you, act }) {
  return you.role === "gm" && button("The GM's controls", () => act.ui({ dialog: "gm" }));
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

/** Nothing of either player's game is in the page while it is drawn.
 * @param {Context} context @param {HeldSeat} seat */
export function curtain({ view, game, act }, seat) {
  const side = view.seats[seat.number]?.side;
  const after = (/** @type {HTMLElement} */ element) => element.focus();
  const lift = () => act.liftCurtain(seat);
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

/** @param {Ui} ui @param {HeldSeat[]} held @param {number} seat the one that is being opened */
export function waitingRoom(ui, held, seat) {
  const reason = wrongAddress(ui);
  const words = reason
    ? h("p.banner.refusal", { key: "address", role: "alert" }, reason)
    : linkBanner(ui) || h("p", null, "Loading…");
  const screen = h("main.waiting-room", null, words, passOnButton(ui, held, seat));
  return [screen, crier([])];
}

/** Lays out the table page, and the curtain and the loading screen that can take its place. */

/** @import {Tag} from "../lib/dom.js" */
/** @import {Context, HeldSeat, PromptContent, Ui} from "./types.js" */
import { flag } from "../chart/flags.js";
import { myPrompt, sideIndex } from "../game/seats.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { attempt, errorBoundary } from "../lib/errors.js";
import { restoreFocus } from "../lib/focus.js";
import { dialog } from "./dialogs/dialog.js";
import { withTermLinks } from "./glossary/load.js";
import { focusOrders } from "./keys.js";
import { connectionBanner, noticeBanners, requestBanners } from "./panels/banners.js";
import { chart } from "./panels/chart.js";
import { header } from "./panels/header.js";
import { promptBar, promptContentOf } from "./panels/prompt.js";
import { addressError, passOnButton } from "./panels/refused-seat.js";
import { sidePanel } from "./panels/side-panel.js";
import { chartContext } from "./state/missed-turns.js";

/** Return the whole page. A part that throws gives way to a message, and the rest are still drawn.
 * @param {Context} context */
export function page(context) {
  const content = attempt(() => promptContentOf(context)) ?? { text: "" };
  const spoken = spokenPrompt(context, content);
  return [
    button("Skip to the orders", () => focusOrders(context), { class: { skip: true } }),
    errorBoundary("The header", () => header(context), gmButton(context)),
    h(
      "main.play",
      { "data-step": context.view.step },
      errorBoundary("The prompt", () => withTerms(context, promptBar(context, content))),
      errorBoundary("The requests", () => requestBanners(context)),
      h(
        "div.stage",
        null,
        errorBoundary("The chart", () => chart(chartContext(context))),
        attempt(() => noticeBanners(context)),
      ),
      errorBoundary("The panel", () => withTerms(context, sidePanel(context))),
    ),
    attempt(() => dialog(context, spoken)),
    liveRegion(context.ui.announcements, spoken),
  ];
}

/** Return a part with its sea terms explained, or as it is if that fails.
 * @param {Context} context @param {Tag} part */
function withTerms(context, part) {
  return attempt(() => withTermLinks(context, part)) ?? part;
}

/** Return the way to the GM's controls, for when the header that holds it has failed.
 * @param {Context} context */
function gmButton({ you, actions }) {
  return you.role === "gm" && button("The GM's controls", () => actions.setUi({ dialog: "gm" }));
}

/** Return the prompt for a screen reader. It ends with the step's name, since a new prompt may be
 * worded as the last one was.
 * @param {Context} context @param {PromptContent} content */
function spokenPrompt(context, { text }) {
  return myPrompt(context) ? `${text} ${context.game.stepName(context.view)}.` : text;
}

/** Return the live region that reads out the announcements and then the prompt. It is the same
 * element on every screen, since a screen reader ignores one that has only just appeared.
 * @param {Ui["announcements"]} announcements @param {string} [prompt] */
function liveRegion(announcements, prompt) {
  return h(
    "div.sr-only",
    { role: "status", "aria-atomic": false, after: restoreFocus },
    announcements.map(({ key, text }) => h("p", { key }, `${text} `)),
    prompt && h("p", { key: prompt }, prompt),
  );
}

/** Return the screen that asks for the device to be passed on. It shows nothing of either player's
 * game.
 * @param {Context} context @param {HeldSeat} seat */
export function curtain({ view, game, actions }, seat) {
  const side = view.seats[seat.number]?.side;
  const after = (/** @type {HTMLElement} */ element) => element.focus();
  const lift = () => actions.liftCurtain(seat);
  const props = { class: { main: true }, after, "aria-describedby": "whose-turn" };
  const screen = h(
    "main.curtain",
    null,
    side && flag(sideIndex(view, side)),
    h("p", null, `${view.scenario.title} · ${game.TURN.toLowerCase()} ${view.turn}`),
    h("h1", { id: "whose-turn" }, `Pass the screen to ${seat.name}`),
    h("p", null, "Everyone else, look away."),
    button(`I am ${seat.name}`, lift, props),
  );
  return [screen, liveRegion([])];
}

/** Return the screen that is shown until the first view comes, or that says why none will.
 * @param {Ui} ui @param {HeldSeat[]} held @param {number} seat the one that is being opened */
export function loadingScreen(ui, held, seat) {
  const reason = addressError(ui);
  const words = reason
    ? h("p.banner.refusal", { key: "address", role: "alert" }, reason)
    : connectionBanner(ui) || h("p", null, "Loading…");
  const screen = h("main.page-message", null, words, passOnButton(ui, held, seat));
  return [screen, liveRegion([])];
}

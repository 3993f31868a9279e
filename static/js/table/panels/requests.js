/** The banners under the prompt: requests, an offer of a draw, advice, and a game that has
 * stalled. */

/** @import {RequestView} from "#types/table" */
/** @import {Context, View} from "../types.js" */
import { confirmButton } from "../../game/forms.js";
import {
  audienceName,
  canAskAdvice,
  canManage,
  hasGm,
  isInPlay,
  mySeat,
} from "../../game/seats.js";
import { button, icon, iconButton, MAIN } from "../../lib/controls.js";
import { isSame } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";

/** Return a banner for each request that is ours to answer, or that we made.
 * @param {Context} context */
export function requestList(context) {
  return Object.entries(context.view.requests).map(([id, each]) =>
    requestBanner(context, Number(id), each),
  );
}

/** @param {Context} context @param {number} id @param {RequestView} request */
function requestBanner({ view, you, actions }, id, { seat, text, deciders }) {
  const answer = (/** @type {boolean} */ agree) => () =>
    actions.send({ do: "answer", request: id, agree });
  if (deciders.includes(you.seat)) {
    const buttons = [button("Refuse", answer(false)), button("Allow", answer(true), MAIN)];
    const note = h("small", null, " If you allow it, what they are shown cannot be taken back.");
    return h("p.banner", { key: id, "data-means": text }, h("span", null, text, note), buttons);
  }

  const names =
    joinWithAnd(deciders.map((decider) => view.seats[decider]?.name)) || "the other side";
  const pending = h("span", null, `${text} Waiting for ${names} to agree.`);
  return (
    seat === you.seat && h("p.banner", { key: id }, pending, button("Withdraw", answer(false)))
  );
}

/** Return the button that asks for the GM's role. @param {Context} context */
export function becomeGmButton(context) {
  const ask = () => context.actions.send({ do: "become_gm" });
  return confirmButton(context, "Ask to become the GM", "Ask to see every side’s secrets", ask);
}

/** Return the banner for an offer of a draw, if one is open to our side.
 * @param {Context} context */
export function drawOfferBanner({ view, you, actions }) {
  if (!view.draw_offers.length || !you.side || !isInPlay(view)) return null;
  if (view.resigned.includes(you.side)) return null;

  const answer = (/** @type {boolean} */ agree) => () => actions.send({ do: "offer_draw", agree });
  const names = joinWithAnd(view.draw_offers.map((side) => audienceName(view, side)));
  if (view.draw_offers.includes(you.side)) {
    const offered = h("span", null, "Your side has offered a draw.");
    return h("p.banner", { key: "offered" }, offered, button("Withdraw", answer(false)));
  }
  const note = h("small", null, " The game ends once every side agrees.");
  return h(
    "p.banner",
    { key: "draw" },
    h("span", null, `A draw is offered by ${names}.`, note),
    button("Decline", answer(false)),
    button("Agree", answer(true), { class: { main: true } }),
  );
}

/** Return the banner with this step's advice, if we asked for it. @param {Context} context */
export function adviceBanner(context) {
  const { view, ui, draft, actions } = context;
  if (ui.advice?.step !== view.step || !canAskAdvice(context)) return null;

  const { why, drafted } = ui.advice;
  const isSetAside = Boolean(drafted) && !isSame(drafted, draft?.command);
  return h(
    "p.banner.advice",
    { key: "advice", class: { "set-aside": isSetAside } },
    icon("lightbulb"),
    h("span", null, isSetAside ? `The advice was: ${why}` : why || "Thinking…"),
    iconButton("x", "Put the advice away", () => actions.setUi({ advice: null })),
  );
}

/** Return the banner that says that a fault in the rules holds up the computer or the clock, with
 * what this seat can do about it.
 * @param {Context} context */
export function stallBanner(context) {
  const { view, you, actions } = context;
  if (!view.stall) return null;

  const { cause, side } = view.stall;
  const mayTake = side && mySeat(context) && (you.side ?? side) === side;
  const ways = [
    cause === "clock" && "Whoever is late can still give their own order.",
    mayTake && "You can take its ships.",
    whoCanRewind(context),
  ];
  const advice = ` The server will keep trying. ${ways.filter(Boolean).join(" ")}`;
  return h(
    "p.banner",
    { key: "stall", role: "alert" },
    h("span", null, describeStall(view, view.stall), h("small", null, advice)),
    mayTake && button("Take its ships", () => actions.send({ do: "take_side", side })),
    you.role === "gm" && button("Rewind…", () => actions.setUi({ dialog: "gm" })),
    !hasGm(view) && canManage(context) && becomeGmButton(context),
  );
}

/** @param {View} view @param {NonNullable<View["stall"]>} stall */
function describeStall(view, { cause, side }) {
  if (cause === "clock") return "Time has run out, but a fault in Seaboard is holding up the game.";
  if (!side) return "A fault in Seaboard is holding up the game.";
  return `A fault in Seaboard stops the computer from playing for ${audienceName(view, side)}.`;
}

/** @param {Context} context */
function whoCanRewind(context) {
  if (context.you.role === "gm") return "You can rewind to an earlier turn.";
  if (hasGm(context.view)) return "The GM can rewind to an earlier turn.";
  return `${canManage(context) ? "You" : "The host"} can become the GM, and rewind to an earlier turn.`;
}

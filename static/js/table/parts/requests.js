/** What is put to us under the prompt: requests, an offer of a draw, and advice. */

/** @import {Context, Request} from "../types.js" */
import { isSame } from "../../collections.js";
import { button, icon, iconButton } from "../../controls.js";
import { h } from "../../dom.js";
import { listed } from "../../words.js";
import { audienceName, hasAdvice, isInPlay } from "../people.js";
import { grave } from "./grave.js";
import { MAIN } from "./prompt.js";

/** The requests that are ours to answer, or our own. @param {Context} context */
export function requests(context) {
  return Object.entries(context.view.requests).map(([id, each]) =>
    request(context, Number(id), each),
  );
}

/** @param {Context} context @param {number} id @param {Request} request */
function request({ view, you, act }, id, { seat, text, deciders }) {
  const answer = (/** @type {boolean} */ agree) => () =>
    act.send({ do: "answer", request: id, agree });
  if (deciders.includes(you.seat)) {
    const buttons = [button("Refuse", answer(false)), button("Allow", answer(true), MAIN)];
    const words = h(
      "span",
      null,
      text,
      h("small", null, " If you allow it, what they are shown cannot be taken back."),
    );
    return h("p.banner", { key: id, "data-means": text }, words, buttons);
  }

  const names = listed(deciders.map((decider) => view.seats[decider]?.name)) || "the other side";
  const pending = h("span", null, `${text} Waiting for ${names} to agree.`);
  return (
    seat === you.seat && h("p.banner", { key: id }, pending, button("Withdraw", answer(false)))
  );
}

/** Return the button that asks for the GM's role. @param {Context} context */
export function becomeGmButton(context) {
  const ask = () => context.act.send({ do: "become_gm" });
  return grave(context, "Ask to become the GM", "Ask to see every side’s secrets", ask);
}

/** @param {Context} context */
export function drawOffer({ view, you, act }) {
  if (!view.draw_offers.length || !you.side || !isInPlay(view)) return null;
  if (view.resigned.includes(you.side)) return null;

  const answer = (/** @type {boolean} */ agree) => () => act.send({ do: "offer_draw", agree });
  const names = listed(view.draw_offers.map((side) => audienceName(view, side)));
  return view.draw_offers.includes(you.side)
    ? h(
        "p.banner",
        { key: "offered" },
        h("span", null, "Your side has offered a draw."),
        button("Withdraw", answer(false)),
      )
    : h(
        "p.banner",
        { key: "draw" },
        h(
          "span",
          null,
          `A draw is offered by ${names}.`,
          h("small", null, " The game ends once every side agrees."),
        ),
        button("Decline", answer(false)),
        button("Agree", answer(true), { class: { main: true } }),
      );
}

/** @param {Context} context */
export function advice(context) {
  const { view, ui, draft, act } = context;
  if (ui.advice?.step !== view.step || !hasAdvice(context)) return null;

  const { why, drafted } = ui.advice;
  const isSetAside = Boolean(drafted) && !isSame(drafted, draft?.command);
  return h(
    "p.banner.advice",
    { key: "advice", class: { "set-aside": isSetAside } },
    icon("lightbulb"),
    h("span", null, isSetAside ? `The advice was: ${why}` : why || "Thinking…"),
    iconButton("x", "Put the advice away", () => act.ui({ advice: null })),
  );
}

/** The settings for who sees what. Whatever would show a secret is confirmed first. */

/** @import {Context} from "../types.js" */
import { button, checkbox } from "../../controls.js";
import { h } from "../../dom.js";
import { counted } from "../../words.js";
import { keptField } from "../kept-forms.js";
import { manages, mySeat } from "../people.js";
import { grave } from "./grave.js";
import { becomeGmButton } from "./requests.js";

const LONGEST_DELAY = 20;

/** @param {Context} context */
export function sight(context) {
  const { view, you, act } = context;
  const { see_all, delay, heard } = view.spectators;
  const hasGm = Object.values(view.seats).some((seat) => seat.role === "gm");
  return [
    h(
      "p",
      { key: "grant" },
      `Spectators see ${see_all ? `everything, ${lag(delay)}` : "only what is public"}.`,
    ),
    manages(context) && grantForm(context, hasGm),
    checkbox({
      label: "Players hear spectators",
      hint: "Otherwise spectators have a chat of their own.",
      checked: heard,
      disabled: !manages(context),
      set: (to) => act.send({ do: "set_spectators", heard: to }),
    }),
    you.role === "gm" && blindness(context),
    !hasGm && manages(context) && h("p", { key: "gm" }, becomeGmButton(context)),
  ];
}

/** Return a delay in words. @param {number} delay */
function lag(delay) {
  return delay ? `${counted(delay, "turn")} behind` : "as it happens";
}

/** The grant and its delay go as one command, so no secret shows before the delay is set.
 * @param {Context} context @param {boolean} hasGm */
function grantForm(context, hasGm) {
  const { view, act } = context;
  const { see_all, delay } = view.spectators;
  const field = keptField(context, "delay", delay);
  const wanted = /^\d+$/.test(field.value) ? Number(field.value) : Number.NaN;
  const isValid = wanted <= LONGEST_DELAY;
  const send = async (/** @type {object} */ terms) =>
    (await act.send({ do: "set_spectators", ...terms })) && act.keep("delay", undefined);
  const label = see_all ? "Change the delay" : "Let spectators see everything";
  const hint = isValid
    ? `Anyone with their link would see it too.${hasGm ? "" : " Every side must agree."}`
    : `Give a whole number of turns from 0 to ${LONGEST_DELAY}.`;

  return [
    h(
      "label.number",
      null,
      h(
        "span",
        null,
        "Turns behind",
        h("small", null, "Spectators who see everything are kept this far behind the game."),
      ),
      h("input", {
        type: "number",
        "aria-label": "Turns behind",
        min: 0,
        max: LONGEST_DELAY,
        ...field,
      }),
    ),
    h(
      "div.buttons",
      { key: "grant" },
      see_all && button("Withdraw", () => send({ see_all: false }), { key: "withdraw" }),
      isValid && !(see_all && wanted === delay)
        ? grave(
            context,
            label,
            `Show them every secret, ${lag(wanted)}`,
            () => send({ see_all: true, delay: wanted }),
            `grant ${wanted}`,
          )
        : button(label, () => {}, { disabled: true }),
    ),
    h("p.hint", { key: "grant" }, hint),
  ];
}

/** Offer a GM who commands a side to give up their sight, or to have it back.
 * @param {Context} context */
function blindness(context) {
  const set = (/** @type {boolean} */ blind) => () => context.act.send({ do: "set_blind", blind });
  return [
    h(
      "div.buttons",
      { key: "blind" },
      mySeat(context)?.blind
        ? grave(context, "Stop playing blind", "See every secret again", set(false))
        : button("Play blind", set(true), { disabled: !context.you.side }),
    ),
    h(
      "p.hint",
      { key: "blind" },
      "A GM who commands a side can choose to see only what that side sees. Everyone is told.",
    ),
  ];
}

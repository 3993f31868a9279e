/** The settings for who sees what. Whatever would show a secret is confirmed first. */

/** @import {Context} from "../types.js" */
import { confirmButton, savedField } from "../../game/forms.js";
import { canManage, hasGm, mySeat } from "../../game/seats.js";
import { button, checkbox, settingRow } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { becomeGmButton } from "../panels/requests.js";

const LONGEST_DELAY = 20;

/** Return the settings for spectators, blind play and becoming the GM. @param {Context} context */
export function visibilitySettings(context) {
  const { view, you, actions } = context;
  const { see_all, delay, heard } = view.spectators;
  const seen = see_all ? `everything, ${describeDelay(delay)}` : "only what is public";
  return [
    h("p", { key: "grant" }, `Spectators see ${seen}.`),
    canManage(context) && grantForm(context),
    checkbox({
      label: "Players hear spectators",
      hint: "Otherwise spectators have a chat of their own.",
      checked: heard,
      disabled: !canManage(context),
      set: (to) => actions.send({ do: "set_spectators", heard: to }),
    }),
    you.role === "gm" && blindPlayForm(context),
    !hasGm(view) && canManage(context) && h("p", { key: "gm" }, becomeGmButton(context)),
  ];
}

/** Return a delay in words. @param {number} delay */
function describeDelay(delay) {
  return delay ? `${pluralize(delay, "turn")} behind` : "as it happens";
}

/** Return the form that lets spectators see everything. The grant and its delay go as one command,
 * so no secret shows before the delay is set.
 * @param {Context} context */
function grantForm(context) {
  const { view, actions } = context;
  const { see_all, delay } = view.spectators;
  const field = savedField(context, "delay", delay);
  const wanted = /^\d+$/.test(field.value) ? Number(field.value) : Number.NaN;
  const isValid = wanted <= LONGEST_DELAY;
  const send = async (/** @type {object} */ terms) =>
    (await actions.send({ do: "set_spectators", ...terms })) &&
    actions.setTyped("delay", undefined);
  const grant = () => send({ see_all: true, delay: wanted });
  const question = `Show them every secret, ${describeDelay(wanted)}`;
  const limits = { min: 0, max: LONGEST_DELAY };
  const label = see_all ? "Change the delay" : "Let spectators see everything";
  const hint = isValid
    ? `Anyone with their link would see it too.${hasGm(view) ? "" : " Every side must agree."}`
    : `Give a whole number of turns from 0 to ${LONGEST_DELAY}.`;

  return [
    settingRow(
      "Turns behind",
      "Spectators who see everything are kept this far behind the game.",
      h("input", { type: "number", "aria-label": "Turns behind", ...limits, ...field }),
    ),
    h(
      "div.buttons",
      { key: "grant" },
      see_all && button("Withdraw", () => send({ see_all: false }), { key: "withdraw" }),
      isValid && !(see_all && wanted === delay)
        ? confirmButton(context, label, question, grant, `grant ${wanted}`)
        : button(label, () => {}, { disabled: true }),
    ),
    h("p.hint", { key: "grant" }, hint),
  ];
}

/** Return the button with which a GM who commands a side plays blind, or stops.
 * @param {Context} context */
function blindPlayForm(context) {
  const set = (/** @type {boolean} */ blind) => () =>
    context.actions.send({ do: "set_blind", blind });
  return [
    h(
      "div.buttons",
      { key: "blind" },
      mySeat(context)?.blind
        ? confirmButton(context, "Stop playing blind", "See every secret again", set(false))
        : button("Play blind", set(true), { disabled: !context.you.side }),
    ),
    h(
      "p.hint",
      { key: "blind" },
      "A GM who commands a side can choose to see only what that side sees. Everyone is told.",
    ),
  ];
}

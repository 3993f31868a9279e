/** The chat line, with free dice. */

/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { button, icon, iconButton, select, submitHandler } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

const USUAL_DICE = ["d6", "2d6", "d20"];
const DICE_PREFIX = "/roll ";

/** Return the chat line, with its recipients and its dice. @param {Context} context */
export function chatForm(context) {
  const { ui, actions } = context;
  const rolling = ui.chat.startsWith(DICE_PREFIX);
  const toggleDice = () => {
    actions.chat.setText(rolling ? ui.chat.slice(DICE_PREFIX.length) : DICE_PREFIX + ui.chat);
    document.getElementById("chat")?.focus();
  };

  return h(
    "form.chat",
    { onsubmit: submitHandler(() => actions.chat.submit()) },
    rolling &&
      h(
        "div.dice",
        null,
        USUAL_DICE.map((dice) => quickRoll(context, dice)),
        h("small", null, "or type any, like 3d6+2"),
      ),
    recipientChoice(context),
    h("input", {
      id: "chat",
      "aria-label": "Message",
      placeholder: context.view.muted.includes(context.you.seat)
        ? "You are muted"
        : "Say something",
      autocomplete: "off",
      maxlength: 1000,
      value: ui.chat,
      oninput: (/** @type {EventOn} */ event) => actions.chat.setText(event.target.value),
    }),
    iconButton("dices", "Roll dice", toggleDice, { "aria-pressed": rolling }),
    h("button.square", { "aria-label": "Send", title: "Send" }, icon("send-horizontal")),
  );
}

/** Return a button that rolls at once, and leaves whatever else was typed.
 * @param {Context} context @param {string} dice */
function quickRoll({ ui, actions }, dice) {
  return button(dice, () => {
    actions.chat.roll(dice);
    actions.chat.setText(ui.chat.slice(DICE_PREFIX.length));
  });
}

/** Return the choice of recipients. @param {Context} context */
function recipientChoice({ actions: { chat } }) {
  const { offered, chosen } = chat.recipients();
  if (offered.length === 1) return h("small.only", null, "To spectators");

  /** @type {[string, string][]} */
  const options = offered.map(({ to, label }) => [to, label]);
  if (!chosen) options.unshift(["", "Who hears?"]);
  const choose = (/** @type {string} */ value) => {
    const picked = offered.find(({ to }) => to === value);
    if (picked) chat.choose(picked.recipientKey);
  };
  return select("Who hears chat, dice and pings", chosen?.to ?? "", options, choose);
}

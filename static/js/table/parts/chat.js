/** The chat line, with free dice. */

/** @import {Context} from "../types.js" */
import { button, icon, iconButton, select } from "../../controls.js";
import { h } from "../../dom.js";

const USUAL_DICE = ["d6", "2d6", "d20"];
const DICE_PREFIX = "/roll ";

/** @param {Context} context */
export function chat(context) {
  const { ui, act } = context;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    act.say();
  };
  const rolling = ui.chat.startsWith(DICE_PREFIX);
  const toggleDice = () => {
    act.type(rolling ? "" : DICE_PREFIX + ui.chat);
    document.getElementById("chat")?.focus();
  };

  return h(
    "form.chat",
    { onsubmit },
    rolling &&
      h(
        "div.dice",
        null,
        USUAL_DICE.map((dice) => quickRoll(context, dice)),
        h("small", null, "or type any, like 3d6+2"),
      ),
    hearers(context),
    h("input", {
      id: "chat",
      "aria-label": "Message",
      placeholder: context.view.muted.includes(context.you.seat)
        ? "You are muted"
        : "Say something",
      autocomplete: "off",
      maxlength: 1000,
      value: ui.chat,
      oninput: (/** @type {any} */ event) => act.type(event.target.value),
    }),
    iconButton("dices", "Roll dice", toggleDice, { "aria-pressed": rolling }),
    h("button.square", { "aria-label": "Send", title: "Send" }, icon("send-horizontal")),
  );
}

/** @param {Context} context @param {string} dice */
function quickRoll({ act }, dice) {
  return button(dice, () => {
    act.type(DICE_PREFIX + dice);
    act.say();
  });
}

/** @param {Context} context */
function hearers({ view, you: shown, held, ui, act }) {
  // A GM who acts for a seat still speaks as the GM.
  const gm =
    ui.actingFor === null ? null : held.find(({ number }) => view.seats[number]?.role === "gm");
  const you = gm ? view.seats[gm.number] : shown;
  if (you.role === "spectator" && !view.spectators.heard)
    return h("small.only", null, "To spectators");

  /** @type {[string, string][]} */
  const circles = [
    ["all", "Everyone"],
    ["side", you.side ? "My side" : you.role === "gm" ? "Only me" : "Spectators"],
  ];
  if (you.role === "gm") {
    for (const { id, name } of view.sides) if (id !== you.side) circles.push([id, name]);
    circles.push(["spectators", "Spectators"]);
    for (const { seat, name } of Object.values(view.seats)) {
      if (seat !== you.seat) circles.push([`seat:${seat}`, `${name} only`]);
    }
  }
  return select("Who hears chat, dice and pings", ui.to, circles, (to) => act.ui({ to }));
}

/** Sides and options: in the lobby's panel, and later in the table's settings. */

/** @import {Level} from "#types/core" */
/** @import {GiveSide, SeatView, SideView} from "#types/table" */
/** @import {Context, PromptContent} from "../types.js" */
import { flag, sideClass } from "../../chart/flags.js";
import { confirmButton, fieldOfOption, formField } from "../../game/forms.js";
import { postList } from "../../game/posts.js";
import { canManage, describeForce, seatsOnSide, takesPart } from "../../game/seats.js";
import { button, fold, icon, MAIN } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import { paceSettings } from "./pace.js";

/** @type {Level[]} */
const LEVELS = ["novice", "skilled", "random"];

/** Return the lobby's panel: the sides, the briefing, the options and the clock.
 * @param {Context} context */
export function lobby(context) {
  const { dateline, briefing } = context.view.scenario;
  return [
    h("h2.title", null, dateline),
    sideList(context),
    h("p.briefing", null, briefing),
    fold("Options", optionList(context)),
    fold("Clock and advice", paceSettings(context)),
  ];
}

/** Return what the prompt says in the lobby. @param {Context} context @returns {PromptContent} */
export function lobbyPrompt(context) {
  const { view, you, actions } = context;
  const withoutPlayers = view.sides.filter((side) => !seatsOnSide(view, side.id).length);
  const empty = withoutPlayers.filter((side) => !side.computer);
  const open = joinWithAnd(empty.map((side) => side.name));

  if (you.role === "player" && !you.side && (empty.length || !canManage(context))) {
    return chooseSidePrompt(context, empty.length ? empty : withoutPlayers);
  }
  if (!canManage(context)) {
    const host = Object.values(view.seats).find((seat) => seat.host);
    return { text: `Waiting for ${host?.name} to start the game.` };
  }
  if (view.sides.length - empty.length < view.fewest_sides) {
    const who =
      view.fewest_sides < view.sides.length
        ? `It takes ${view.fewest_sides} sides or more.`
        : `Nobody commands ${open} yet.`;
    const text = `${who} Invite a friend, or call on the computer.`;
    const invite = button([icon("user-plus"), "Invite players"], actions.openInvites, MAIN);
    return { text, buttons: invite };
  }

  const undecided = Object.values(view.seats)
    .filter(({ seat, role, side }) => role === "player" && !side && seat !== you.seat)
    .map(({ name }) => name);
  const verb = undecided.length > 1 ? "have" : "has";
  const sentences = [
    undecided.length && `${joinWithAnd(undecided)} ${verb} not chosen a side yet.`,
    empty.length && `You can start without ${open}.`,
    !empty.length && !undecided.length && "Every side has a captain.",
    Object.keys(view.requests).length && "A request is still open.",
  ];
  const start = button("Start", () => actions.send({ do: "start" }), MAIN);
  return { text: sentences.filter(Boolean).join(" "), urgent: !undecided.length, buttons: start };
}

/** Return the prompt that asks a player to choose a side.
 * @param {Context} context @param {SideView[]} free @returns {PromptContent} */
function chooseSidePrompt({ view, you, actions }, free) {
  if (Object.values(view.requests).some(({ seat }) => seat === you.seat)) {
    return { text: "Waiting for an answer to your request." };
  }
  if (!free.length) {
    return { text: "Choose your side. Each has a captain, so ask to join one.", urgent: true };
  }
  const [{ id, name, computer }] = free;
  const take = () => actions.send({ do: "take_side", side: id });
  return {
    text: `Choose your side.${computer ? " You can take over from the computer." : ""}`,
    urgent: true,
    buttons: free.length === 1 && button(`Command ${name}`, take, MAIN),
  };
}

/** Return a card for each side that takes part. @param {Context} context */
export function sideList(context) {
  return h(
    "ul.sides",
    null,
    context.view.sides.map((side, index) => takesPart(side) && sideCard(context, side, index)),
  );
}

/** @param {Context} context @param {SideView} side @param {number} index */
function sideCard(context, side, index) {
  const people = seatsOnSide(context.view, side.id).map((seat) => seat.name);
  const captains = side.computer ? [`the computer (${side.computer})`, ...people] : people;
  const command = captains.length ? `Commanded by ${joinWithAnd(captains)}` : "No captain yet";
  const status = context.view.resigned.includes(side.id) ? "Resigned" : command;
  return h(
    "li",
    { key: side.id, class: sideClass(index), "aria-label": side.name },
    h(
      "div.who",
      null,
      h("h3", null, flag(index), side.name, h("i", null, describeForce(side))),
      h("p", { class: { vacant: !captains.length } }, status),
    ),
    context.view.status !== "over" &&
      h("div.buttons", null, takeOrLeaveButton(context, side), giveSideMenu(context, side)),
    postList(context, side),
  );
}

/** @param {Context} context @param {SideView} side */
function takeOrLeaveButton({ view, you, actions }, side) {
  const free = view.status === "lobby" || you.role === "gm";
  const take = () => actions.send({ do: "take_side", side: side.id });
  if (you.side === side.id) {
    if (side.computer) return button("Take command", take);
    return free && button("Leave", () => actions.send({ do: "leave_side" }));
  }

  if (you.role === "spectator" || (you.side && !free)) return null;
  const occupied = seatsOnSide(view, side.id).length > 0;
  if (you.role !== "gm" && (occupied || !free)) return button("Ask to join", take);
  return button(occupied && !side.computer ? "Join this side" : "Take this side", take);
}

/** @param {Context} context @param {SideView} side */
function giveSideMenu(context, side) {
  const { view, you, actions } = context;
  const movable = Object.values(view.seats).filter(
    (seat) =>
      seat.seat !== you.seat &&
      seat.side !== side.id &&
      (!seat.side || (view.status === "lobby" && you.role === "gm")),
  );
  /** @param {string} label @param {Pick<GiveSide, "to" | "level">} receiver */
  const giveButton = (label, receiver) =>
    button(label, ({ target }) => {
      target.closest("details")?.removeAttribute("open");
      actions.send({ do: "give_side", side: side.id, ...receiver });
    });
  const toSeat = (/** @type {SeatView} */ { name, seat }) => {
    if (view.status === "lobby") return giveButton(name, { to: seat });
    const give = () => actions.send({ do: "give_side", side: side.id, to: seat });
    const question = `Show ${name} the secrets of ${side.name}`;
    return confirmButton(context, name, question, give, `give ${side.id} ${seat}`);
  };
  const levels = LEVELS.map((level) =>
    giveButton(`Computer (${level})`, { to: "computer", level }),
  );
  const menu = h("div.shortcuts", null, movable.map(toSeat), levels);
  return canManage(context) && h("details.give", null, h("summary.button", null, "Give to…"), menu);
}

/** Return the game's options, which the host or the GM can change in the lobby.
 * @param {Context} context */
export function optionList(context) {
  const disabled = !canManage(context) || context.view.status !== "lobby";
  const inputs = context.view.options.map((option) => {
    const set = (/** @type {unknown} */ to) =>
      context.actions.send({ do: "set_options", options: { [option.name]: to } });
    return formField(fieldOfOption(option), {
      value: option.value,
      set,
      disabled,
      isSetting: true,
    });
  });
  return h("div.options", null, inputs);
}

/** Sides and options: in the lobby's panel, and later in the table's settings. */

/** @import {Context, OptionField, Side} from "../types.js" */
import { flag, sideClass } from "../../chart/flags.js";
import { button, checkbox, numberInput } from "../../controls.js";
import { h } from "../../dom.js";
import { listed } from "../../words.js";
import { crewOf, forceOf, manages, takesPart } from "../people.js";
import { paceSettings } from "./pace.js";
import { postList } from "./posts.js";

const LEVELS = ["novice", "skilled", "random"];

/** @param {Context} context */
export function lobby(context) {
  const { dateline, briefing } = context.view.scenario;
  return [
    h("h2.title", null, dateline),
    sides(context),
    h("p.briefing", null, briefing),
    h("details.fold", null, h("summary", null, "Options"), options(context)),
    h("details.fold", null, h("summary", null, "Clock and advice"), paceSettings(context)),
  ];
}

/** @param {Context} context */
export function sides(context) {
  return h(
    "ul.sides",
    null,
    context.view.sides.map((side, index) => takesPart(side) && sideCard(context, side, index)),
  );
}

/** @param {Context} context @param {Side} side @param {number} index */
function sideCard(context, side, index) {
  const people = crewOf(context.view, side.id).map((seat) => seat.name);
  const captains = side.computer ? [`the computer (${side.computer})`, ...people] : people;
  const command = captains.length ? `Commanded by ${listed(captains)}` : "No captain yet";
  return h(
    "li",
    { key: side.id, class: sideClass(index), "aria-label": side.name },
    h(
      "div.who",
      null,
      h("h3", null, flag(index), side.name, h("i", null, forceOf(side))),
      h(
        "p",
        { class: { vacant: !captains.length } },
        context.view.resigned.includes(side.id) ? "Resigned" : command,
      ),
    ),
    context.view.status !== "over" &&
      h("div.buttons", null, takeOrLeave(context, side), giveTo(context, side)),
    postList(context, side),
  );
}

/** @param {Context} context @param {Side} side */
function takeOrLeave({ view, you, act }, side) {
  const free = view.status === "lobby" || you.role === "gm";
  const take = () => act.send({ do: "take_side", side: side.id });
  if (you.side === side.id) {
    if (side.computer) return button("Take command", take);
    return free && button("Leave", () => act.send({ do: "leave_side" }));
  }

  if (you.role === "spectator" || (you.side && !free)) return null;
  const occupied = crewOf(view, side.id).length > 0;
  if (you.role !== "gm" && (occupied || !free)) return button("Ask to join", take);
  return button(occupied && !side.computer ? "Join this side" : "Take this side", take);
}

/** @param {Context} context @param {Side} side */
function giveTo(context, side) {
  const { view, you, act } = context;
  const movable = Object.values(view.seats).filter(
    (seat) =>
      seat.seat !== you.seat &&
      seat.side !== side.id &&
      (!seat.side || (view.status === "lobby" && you.role === "gm")),
  );
  const taker = (/** @type {string} */ label, /** @type {object} */ to) =>
    button(label, (/** @type {any} */ event) => {
      event.target.closest("details").open = false;
      act.send({ do: "give_side", side: side.id, ...to });
    });

  return (
    manages(context) &&
    h(
      "details.give",
      null,
      h("summary.button", null, "Give to…"),
      h(
        "div.shortcuts",
        null,
        movable.map(({ name, seat }) => taker(name, { to: seat })),
        LEVELS.map((level) => taker(`Computer (${level})`, { to: "computer", level })),
      ),
    )
  );
}

/** @param {Context} context */
export function options(context) {
  const disabled = !manages(context) || context.view.status !== "lobby";
  return h(
    "div.options",
    null,
    context.view.options.map((field) => option(context, field, disabled)),
  );
}

/** @param {Context} context @param {OptionField} field @param {boolean} disabled */
function option({ act }, { name, title, description, value, least, most }, disabled) {
  const set = (/** @type {unknown} */ to) =>
    act.send({ do: "set_options", options: { [name]: to } });
  if (typeof value === "boolean") {
    return checkbox({ label: title, hint: description, checked: value, disabled, set });
  }

  return h(
    "label.number",
    { key: name },
    h("span", null, title, h("small", null, description)),
    numberInput({ label: title, value, min: least, max: most, disabled, set }),
  );
}

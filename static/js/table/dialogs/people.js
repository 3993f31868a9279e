/** Renaming, muting and removing people, giving them a new link, and handing over a role. */

/** @import {SeatView} from "#types/table" */
/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { confirmButton, savedField } from "../../game/forms.js";
import { audienceName, canManage, isComputerSide } from "../../game/seats.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { absentPlayerButtons } from "../panels/pace.js";

/** Return the list of people, with what we can do to each. The server only counts spectators, so
 * those listed are the ones who have spoken.
 * @param {Context} context */
export function peopleDialog(context) {
  const { view, wholeLog } = context;
  if (!canManage(context)) return teammateList(context);

  const speakers = new Map(
    wholeLog
      .filter(({ role }) => role === "spectator")
      .map((each) => [each.seat, view.renamed[each.seat] ?? each.name]),
  );
  for (const seat of view.muted) {
    if (!view.seats[seat] && !speakers.has(seat)) speakers.set(seat, `Spectator ${seat}`);
  }

  /** @type {SeatView[]} */
  const spectators = [...speakers].map(([seat, name]) => ({
    seat,
    name,
    role: "spectator",
    posts: [],
  }));
  const everyone = [...Object.values(view.seats), ...spectators];
  const rows = everyone.map((seat) => personRow(context, seat));
  return [
    h("ul.entries", null, rows),
    h("p.hint", null, "A spectator is listed once they have spoken."),
    everyone.some((seat) => mayRelink(context, seat)) && relinkHint(),
  ];
}

/** Return the seats that a player who is not the host can give a new link.
 * @param {Context} context */
function teammateList(context) {
  const rows = Object.values(context.view.seats)
    .filter((person) => mayRelink(context, person))
    .map((person) =>
      h(
        "li",
        { key: person.seat, "aria-label": person.name },
        h("b", null, h("bdi", null, person.name)),
        hostWarning(context, person),
        h("div.shortcuts", null, relinkButtons(context, person)),
      ),
    );
  return [h("ul.entries", null, rows), relinkHint()];
}

/** Return the warning that a player who makes the host's link costs them that role.
 * @param {Context} context @param {SeatView} person */
function hostWarning({ view, you }, { name, host }) {
  const seats = Object.values(view.seats);
  const successor =
    seats.find(({ role }) => role === "gm") ?? seats.find(({ side }) => side && side !== you.side);
  if (!host || !successor) return null;
  const warning = `With a new link from you, ${name} will no longer be the host. That role passes to ${successor.name}, who can hand it back.`;
  return h("p.hint", null, warning);
}

function relinkHint() {
  const hint =
    "A new link is for somebody who has lost theirs. It shuts out every device that has the old one, and the table is told.";
  return h("p.hint", { id: "about-new-links" }, hint);
}

/** Return whether to offer a new link for a seat. The server has the last word.
 * @param {Context} context @param {SeatView} person */
export function mayRelink({ view, you }, { seat, role, side }) {
  if (role === "gm" || seat === you.seat || you.role === "spectator") return false;
  if (you.role === "gm") return !view.seats[you.seat].blind || !side || side === you.side;
  // A teammate on the voyage has no side in a battle that their ship takes no part in.
  return side ? side === you.side : role === "player" && Boolean(view.voyage) && !you.side;
}

/** @param {Context} context @param {SeatView} person */
function relinkButtons(context, { seat, name }) {
  const send = () => context.actions.send({ do: "relink_seat", seat });
  const question = `Replace ${name}'s link`;
  const made = context.ui.madeLinks[seat];
  return [
    confirmButton(context, "New link", question, send, `relink ${seat}`, "about-new-links"),
    made && button("Show the new link", () => context.actions.showNewLink(made), { key: "made" }),
  ];
}

/** @param {Context} context @param {SeatView} person */
function personRow(context, person) {
  const { seat, name, role, side, host } = person;
  const { view, you, actions } = context;
  const disabled = role === "gm" && you.role !== "gm";
  const rename = async (/** @type {EventOn} */ event) =>
    (await actions.send({ do: "rename_seat", seat, name: event.target.value })) &&
    actions.setTyped(`name ${seat}`, undefined);
  const parts = [
    host && "host",
    role === "gm" ? "GM" : role,
    side && audienceName(view, side),
    view.waiting.seats.includes(seat) && "awaited",
    side && view.resigned.includes(side) && "resigned",
    side && (person.lent || isComputerSide(view, side)) && "the computer stands in",
  ];
  return h(
    "li",
    { key: seat, "aria-label": name },
    h(
      "div.inline",
      null,
      h("input", {
        "aria-label": `Name of seat ${seat}`,
        ...savedField(context, `name ${seat}`, name),
        maxlength: 40,
        disabled,
        onchange: rename,
      }),
      h("small", null, parts.filter(Boolean).join(" · ")),
    ),
    !disabled && absentPlayerButtons(context, person),
    h("div.shortcuts", null, personButtons(context, person, disabled)),
  );
}

/** @param {Context} context @param {SeatView} person @param {boolean} outranksUs */
function personButtons(context, person, outranksUs) {
  const { seat, name, role, host } = person;
  const { view, you, actions } = context;
  const muted = view.muted.includes(seat);
  const mute = () => actions.send({ do: "mute_seat", seat, muted: !muted });
  const remove = () => actions.send({ do: "remove_seat", seat });
  /** @param {string} label @param {string} question @param {"gm" | "host"} given */
  const handOverButton = (label, question, given) => {
    const handOver = () => actions.send({ do: "hand_over", seat, role: given });
    return confirmButton(context, label, question, handOver, `${given} ${seat}`);
  };
  const isOther = seat !== you.seat && !outranksUs;
  return [
    isOther && button(muted ? "Unmute" : "Mute", mute, { key: "mute" }),
    role !== "spectator" && !host && handOverButton("Make host", `Make ${name} the host`, "host"),
    role === "player" &&
      you.role === "gm" &&
      handOverButton("Make GM", `Step down for ${name}`, "gm"),
    mayRelink(context, person) && relinkButtons(context, person),
    isOther && confirmButton(context, "Remove", `Remove ${name}`, remove, `remove ${seat}`),
  ];
}

/** Keeping a game moving: the clock, absent players, resigning and draws. */

/** @import {SeatView} from "#types/table" */
/** @import {Context} from "../types.js" */
import { confirmButton } from "../../game/forms.js";
import { canManage, isInPlay, seatsOnSide } from "../../game/seats.js";
import { button, checkbox, select, settingRow } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** @type {[string, string][]} */
const CLOCKS = [
  ["0", "No clock"],
  ["30", "30 seconds"],
  ["60", "1 minute"],
  ["120", "2 minutes"],
  ["300", "5 minutes"],
  ["900", "15 minutes"],
  ["3600", "1 hour"],
  ["28800", "8 hours"],
  ["86400", "1 day"],
  ["259200", "3 days"],
  ["604800", "7 days"],
];

/** @type {[string, string][]} */
const LAPSES = [
  ["default", "The usual order"],
  ["computer", "The computer takes over"],
];

/** Return the settings for the clock and for advice. @param {Context} context */
export function paceSettings(context) {
  const { seconds, lapse, advice } = context.view.pace;
  const set = (/** @type {object} */ changes) =>
    context.actions.send({ do: "set_pace", ...changes });
  const chosen = String(seconds);
  /** @type {[string, string][]} */
  const unusual = CLOCKS.some(([value]) => value === chosen)
    ? []
    : [[chosen, `${seconds} seconds`]];
  const row = (/** @type {Parameters<typeof select>} */ ...choice) =>
    settingRow(choice[0], undefined, select(...choice));

  return h(
    "fieldset.choice.options",
    { disabled: !canManage(context), "aria-label": "Clock and advice" },
    row("Time for a step", chosen, [...CLOCKS, ...unusual], (to) => set({ seconds: Number(to) })),
    seconds > 0 && row("When it runs out", lapse, LAPSES, (to) => set({ lapse: to })),
    checkbox({
      label: "Advice",
      hint: "Any player may ask what the skilled captain would do.",
      checked: advice,
      set: (to) => set({ advice: to }),
    }),
  );
}

/** Return the buttons that offer a draw and resign, for a side that is in play.
 * @param {Context} context */
export function resignAndDrawButtons(context) {
  const { view, you, actions } = context;
  if (!you.side || !isInPlay(view) || view.resigned.includes(you.side)) return null;

  const send = (/** @type {"offer_draw" | "resign"} */ verb) => async () =>
    (await actions.send({ do: verb })) && actions.setUi({ dialog: null });
  const hasRivals = Object.values(view.seats).some(({ side }) => side && side !== you.side);
  const mates = seatsOnSide(view, you.side).filter(
    ({ seat, posts }) => seat !== you.seat && posts.length,
  );
  const { posts, lent } = view.seats[you.seat];
  const canResign = posts.length > 0 || Boolean(lent) || seatsOnSide(view, you.side).length === 1;
  const question = mates.length ? `Leave it to ${mates[0].name}` : "Give up the game";
  return h(
    "div.buttons",
    { key: "resign" },
    hasRivals && !view.draw_offers.length && button("Offer a draw", send("offer_draw")),
    canResign && confirmButton(context, "Resign", question, send("resign")),
  );
}

/** Return the buttons that nudge, skip or replace a player who does not answer.
 * @param {Context} context @param {SeatView} absent */
export function absentPlayerButtons(context, { seat, name, side, posts }) {
  const { view, you, wholeLog, actions } = context;
  if (seat === you.seat || !side || !isInPlay(view) || view.resigned.includes(side)) return null;

  const nudge = () => actions.send({ do: "nudge", seat });
  const skip = () => actions.send({ do: "skip_seat", seat, step: view.step });
  /** @param {string} label @param {string} question @param {"computer" | number} to */
  const replaceButton = (label, question, to) => {
    const replace = () => actions.send({ do: "replace_seat", seat, to });
    return confirmButton(context, label, question, replace, `replace ${seat} ${to}`);
  };
  const successors = Object.values(view.seats).filter(
    (other) => other.seat !== seat && other.role === "player" && (other.side ?? side) === side,
  );
  return h(
    "div.shortcuts",
    { key: "absent" },
    button(wholeLog.at(-1)?.nudged === seat ? "Nudged" : "Nudge", nudge),
    posts.length > 0 && [
      confirmButton(
        context,
        "Skip",
        `Give ${name}'s usual order`,
        skip,
        `skip ${seat} ${view.step}`,
      ),
      replaceButton("Computer stands in", `Hand ${name}'s ships to the computer`, "computer"),
    ],
    successors.map((other) =>
      replaceButton(`Replace with ${other.name}`, `Remove ${name} for ${other.name}`, other.seat),
    ),
  );
}

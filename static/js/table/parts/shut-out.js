/** What is said and offered once the server refuses this seat's link. */

/** @import {Call, Context, HeldSeat, Ui} from "../types.js" */
import { button } from "../../controls.js";

export const LINK_IS_DEAD = "This link no longer opens the table.";

const SHUT_OUT = {
  relinked: "Your seat has been given a new link. Ask whoever made it to send it to you.",
  removed: "Your seat has been removed.",
  deleted: "The table has been deleted.",
  renewed: "The spectators' invite has been renewed. Ask the host for the new big screen link.",
  unknown:
    "The seat may have been removed, or the table deleted. If it was given a new link, ask the GM or a teammate for that.",
};

/** Return the complaint that the server does not know this page's address, if it made one. The seat
 * is not then at fault. @param {Ui} ui */
export function wrongAddress({ notice }) {
  return notice?.error?.includes("SEABOARD_URL") ? notice.error : null;
}

/** Return why the link was refused, as far as the page knows. @param {Ui} ui */
export function whyShutOut(ui) {
  return wrongAddress(ui) ?? SHUT_OUT[ui.shutOut ?? "unknown"];
}

/** Return the prompt of a seat that is shut out. @param {Context} context @returns {Call} */
export function shutOutCall({ ui, held, you }) {
  const buttons = passOnButton(ui, held, you.seat);
  if (!ui.shutOut) return { text: LINK_IS_DEAD, note: whyShutOut(ui), buttons };
  if (ui.shutOut === "relinked") return { text: "Open your seat's new link to play on.", buttons };
  return { text: "You no longer have a place at this table.", buttons };
}

/** Return the button that passes a shared screen on from a seat that is shut out. It loads the page
 * again, which leaves that seat out and draws the curtain.
 * @param {Ui} ui @param {HeldSeat[]} held @param {number} seat */
export function passOnButton(ui, held, seat) {
  const others = held.filter(({ number }) => number !== seat);
  if (held.length < 2 || ui.link !== "refused" || ui.shutOut === "deleted") return null;
  const label = `Pass the screen ${others.length > 1 ? "on" : `to ${others[0].name}`}`;
  return button(label, () => location.reload(), { class: { main: true }, key: "pass" });
}

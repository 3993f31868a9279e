/** What is said and offered once the server refuses this seat's link. */

/** @import {Context, HeldSeat, PromptContent, Ui} from "../types.js" */
import { button } from "../../lib/controls.js";

export const LINK_REFUSED = "This link no longer opens the table.";

const CLOSE_MESSAGES = {
  relinked: "Your seat has been given a new link. Ask whoever made it to send it to you.",
  removed: "Your seat has been removed.",
  deleted: "The table has been deleted.",
  renewed: "The spectators' invite has been renewed. Ask the host for the new big screen link.",
  unknown:
    "The seat may have been removed, or the table deleted. If it was given a new link, ask the GM or a teammate for that.",
};

/** Return the server's error that it does not know this page's address, if any. The seat
 * is not then at fault. @param {Ui} ui */
export function addressError({ notice }) {
  return notice?.error?.includes("SEABOARD_URL") ? notice.error : null;
}

/** Return why the link was refused, as far as the page knows. @param {Ui} ui */
export function refusalReason(ui) {
  return addressError(ui) ?? CLOSE_MESSAGES[ui.closeReason ?? "unknown"];
}

/** Return the prompt of a seat that is shut out.
 * @param {Context} context @returns {PromptContent} */
export function refusedPrompt({ ui, held, you }) {
  const buttons = passOnButton(ui, held, you.seat);
  if (!ui.closeReason) return { text: LINK_REFUSED, note: refusalReason(ui), buttons };
  if (ui.closeReason === "relinked")
    return { text: "Open your seat's new link to play on.", buttons };
  return { text: "You no longer have a place at this table.", buttons };
}

/** Return the button that passes a shared screen on from a seat that is shut out. It loads the page
 * again, which leaves that seat out and draws the curtain.
 * @param {Ui} ui @param {HeldSeat[]} held @param {number} seat */
export function passOnButton(ui, held, seat) {
  const others = held.filter(({ number }) => number !== seat);
  if (held.length < 2 || ui.connection !== "refused" || ui.closeReason === "deleted") return null;
  const label = `Pass the screen ${others.length > 1 ? "on" : `to ${others[0].name}`}`;
  return button(label, () => location.reload(), { class: { main: true }, key: "pass" });
}

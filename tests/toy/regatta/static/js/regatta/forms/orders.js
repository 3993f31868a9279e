/** The orders panel, and the draft that it starts from. */

/** @import {SeatView} from "#types/table" */
/** @import {Context, View} from "../types.js" */
import { checkbox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** Return the order that a turn starts with. @param {View} view @param {SeatView} seat */
export function freshDraft(view, seat) {
  return { do: "sail", press: Boolean(view.game.boats[seat.posts[0]].pressing) };
}

/** Draw the form that edits the draft. @param {Context} context */
export function orders({ draft, preview, actions }) {
  const press = checkbox({
    label: "Press her",
    hint: preview?.most ? `She may sail up to ${preview.most} cables.` : undefined,
    checked: Boolean(draft?.command.press),
    set: (to) => actions.edit({ do: "sail", press: to }),
  });
  return h("div.sail-order", null, press);
}

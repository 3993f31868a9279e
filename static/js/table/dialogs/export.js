/** The export in the table's settings, and what this person's file will hold. */

/** @import {Context} from "../types.js" */
import { mySeat } from "../../game/seats.js";
import { h } from "../../lib/dom.js";

const CONTENTS = {
  everything:
    "Your file holds the whole table: every side's secrets, all talk, and your notes. Keep it from the players. It can be imported on another server and played on.",
  game: "The table is finished, so your file holds the whole game with its dice keys, but not other people's private talk or the GM's notes. It can be imported on another server, and its dice can be checked.",
  record:
    "Your file holds only what you can see here: your view, your log and your replays. It can be opened to be read, but not played on. To move the table, ask the GM or whoever runs the server. You get the whole game once every scene, battles included, is over and shown to all.",
};

/** Return the Export button, with what the file will hold. @param {Context} context */
export function exportSection(context) {
  const href = context.actions.pageUrl("export", context.view.scene);
  return [
    h("p", null, CONTENTS[exportScope(context)]),
    h("p.hint", null, "No file holds anyone's link, or the dice key of an unfinished scene."),
    h("div.buttons", null, h("a.button", { href, download: "" }, "Export the table")),
  ];
}

/** Return how much this seat's export should hold. It is a forecast, and the server decides.
 * @param {Context} context */
function exportScope(context) {
  const seat = mySeat(context);
  if (seat?.role === "gm" && !(seat.blind && seat.side)) return "everything";
  const scenes = [context.view, ...Object.values(context.view.past)];
  return scenes.every((scene) => scene.all_shown) ? "game" : "record";
}

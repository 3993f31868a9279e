/** The banner that says that a fault in the rules holds up the computer or the clock. */

/** @import {Context, View} from "../types.js" */
import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { audienceName, manages, mySeat } from "../people.js";
import { becomeGmButton } from "./requests.js";

/** Return the banner, with what this seat can do about the fault. @param {Context} context */
export function stallBanner(context) {
  const { view, you, act } = context;
  if (!view.stall) return null;

  const { cause, side } = view.stall;
  const mayTake = side && mySeat(context) && (you.side ?? side) === side;
  const ways = [
    cause === "clock" && "Whoever is late can still give their own order.",
    mayTake && "You can take its ships.",
    whoCanRewind(context),
  ];
  const advice = ` The server will keep trying. ${ways.filter(Boolean).join(" ")}`;
  return h(
    "p.banner",
    { key: "stall", role: "alert" },
    h("span", null, trouble(view, view.stall), h("small", null, advice)),
    mayTake && button("Take its ships", () => act.send({ do: "take_side", side })),
    you.role === "gm" && button("Rewind…", () => act.ui({ dialog: "gm" })),
    !hasGm(view) && manages(context) && becomeGmButton(context),
  );
}

/** @param {View} view @param {NonNullable<View["stall"]>} stall */
function trouble(view, { cause, side }) {
  if (cause === "clock") return "Time has run out, but a fault in Seaboard is holding up the game.";
  if (!side) return "A fault in Seaboard is holding up the game.";
  return `A fault in Seaboard stops the computer from playing for ${audienceName(view, side)}.`;
}

/** @param {Context} context */
function whoCanRewind(context) {
  if (context.you.role === "gm") return "You can rewind to an earlier turn.";
  if (hasGm(context.view)) return "The GM can rewind to an earlier turn.";
  return `${manages(context) ? "You" : "The host"} can become the GM, and rewind to an earlier turn.`;
}

/** @param {View} view */
function hasGm({ seats }) {
  return Object.values(seats).some(({ role }) => role === "gm");
}

/** The replay's controls. */

/** @import {EventOn} from "../lib/dom.js" */
/** @import {Entry, Game, View} from "../table/types.js" */
/** @import {ReplayPlayer} from "./player.js" */
import { checkbox, iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";

/** @typedef {{turn: number, turns: number, can_show_all: boolean, view: View, log: Entry[]}}
 *   ReplayTurn */

/** Return the replay's slider and buttons. @param {ReplayPlayer} player @param {Game} game */
export function scrubber(player, game) {
  const { current, wanted, running, everything, error } = player;
  const turns = current?.turns ?? 0;
  const words = wanted ? `${game.TURN} ${wanted} of ${turns}` : "The start";
  const oninput = (/** @type {EventOn} */ event) =>
    player.step(event.target.valueAsNumber - wanted);

  return h(
    "section.prompt.scrubber",
    { "aria-label": "Replay" },
    h("p", { role: "status" }, error ?? words),
    h(
      "div.buttons",
      null,
      iconButton("chevron-left", "Back a turn", () => player.step(-1), {
        "aria-disabled": !wanted,
      }),
      running
        ? iconButton("pause", "Stop", () => player.setRunning(false), { key: "run" })
        : iconButton("play", "Play through", () => player.setRunning(true), {
            key: "run",
            disabled: !turns,
          }),
      iconButton("chevron-right", "On a turn", () => player.step(1), {
        "aria-disabled": wanted === turns,
      }),
    ),
    h("input", {
      type: "range",
      min: 0,
      max: turns,
      value: wanted,
      "aria-label": game.TURN,
      "aria-valuetext": words,
      oninput,
    }),
    current?.can_show_all &&
      checkbox({ label: "Show everything", checked: everything, set: (to) => player.showAll(to) }),
  );
}

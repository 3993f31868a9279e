/** The replay's controls. */

/** @import {Entry, Game, View} from "../table/types.js" */
/** @import {Projector} from "./projector.js" */
import { checkbox, iconButton } from "../controls.js";
import { h } from "../dom.js";

/** @typedef {{turn: number, turns: number, can_show_all: boolean, view: View, log: Entry[]}} Reel */

/** @param {Projector} projector @param {Game} game */
export function scrubber(projector, game) {
  const { reel, wanted, running, everything, error } = projector;
  const turns = reel?.turns ?? 0;
  const words = wanted ? `${game.TURN} ${wanted} of ${turns}` : "The start";
  const oninput = (/** @type {any} */ event) => projector.step(event.target.valueAsNumber - wanted);

  return h(
    "section.prompt.scrubber",
    { "aria-label": "Replay" },
    h("p", { role: "status" }, error ?? words),
    h(
      "div.buttons",
      null,
      iconButton("chevron-left", "Back a turn", () => projector.step(-1), {
        "aria-disabled": !wanted,
      }),
      running
        ? iconButton("pause", "Stop", () => projector.run(false), { key: "run" })
        : iconButton("play", "Play through", () => projector.run(true), {
            key: "run",
            disabled: !turns,
          }),
      iconButton("chevron-right", "On a turn", () => projector.step(1), {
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
    reel?.can_show_all &&
      checkbox({
        label: "Show everything",
        checked: everything,
        set: (to) => projector.showAll(to),
      }),
  );
}

/** The regatta, as the table page needs it. */

/** @import {SeatView} from "#types/table" */
/** @import {Context, View} from "../table/types.js" */
import { sideClass } from "../chart/flags.js";
import { svgTransform } from "../chart/geometry.js";
import { drawShip } from "../chart/ship.js";
import { checkbox } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { pluralize } from "../lib/text.js";

const [CABLE, LANE] = [40, 120];
const LOOKS = {
  halfBeam: 12,
  masts: [{ y: 20, spread: 1 }],
  guns: { ports: 0, port: 0, starboard: 0 },
  scarred: 0,
  jib: true,
  slack: false,
};

export const UNIT = { length: CABLE, name: (/** @type {number} */ n) => pluralize(n, "cable") };
export const HOW_TO_PLAY = [
  "Seal an order each turn. Pressing doubles your die, and costs a spar.",
];

/** @param {View} view @returns {{name: string, run: number, spars?: number}[]} */
function boats(view) {
  return view.sides.map(({ id }) => view.game.boats[id]);
}

/** @param {View} view */
export function bounds({ game, sides }) {
  const width = (game.course + 12) * CABLE + 2 * LANE;
  return { x: -LANE, y: -LANE, width, height: (sides.length + 1) * LANE };
}

/** @param {View} view */
export function layers(view) {
  const hulls = boats(view).map(({ run }, lane) =>
    h(
      "g.ship",
      { class: sideClass(lane), transform: svgTransform({ x: run * CABLE, y: lane * LANE }, 90) },
      drawShip(LOOKS, lane, 0),
    ),
  );
  const d = `M${view.game.course * CABLE} ${-LANE}v${bounds(view).height}`;
  return [h("path.finishing-line", { d }), hulls];
}

export function weather() {
  return { toward: 90, force: 0.5, rain: false, text: "A fair wind from the west" };
}

/** @param {Context} context */
export function describeChart({ view }) {
  return boats(view).map(({ name, run, spars }) => {
    const secret = spars === undefined ? "" : `, with ${pluralize(spars, "spar")} to spare`;
    return `${name} has sailed ${run} of ${view.game.course} cables${secret}.`;
  });
}

/** @param {Context} context */
export function sheet(context) {
  return describeChart(context).map((line) => h("p.standing", null, line));
}

/** @param {View} view @param {SeatView} seat */
export function freshDraft(view, seat) {
  return { do: "sail", press: Boolean(view.game.boats[seat.posts[0]].pressing) };
}

/** @param {Context} context */
export function orders({ draft, preview, actions }) {
  return h(
    "div.sail-order",
    null,
    checkbox({
      label: "Press her",
      hint: preview?.most && `She may sail up to ${preview.most} cables.`,
      checked: draft?.command.press,
      set: (press) => actions.edit({ do: "sail", press }),
    }),
  );
}

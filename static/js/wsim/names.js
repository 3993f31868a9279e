/** Ships' names on the chart, each wherever it is clearest of other ships and names. */

/** @import {Rect} from "../chart/geometry.js" */
/** @import {Context, View, Viewport} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { toward } from "../chart/geometry.js";
import { boxBeyond, clearestBox, letterSize, textExtent, textProps } from "../chart/labels.js";
import { sideIndex } from "../game/seats.js";
import { h } from "../lib/dom.js";
import { unseenWords } from "./cover.js";
import { allShips, amidships, battle, choose, chosenShip } from "./fleet.js";

const SMALLEST_FLEET_SCALE = 0.22;
const HALF_BEAM = 24;
const CLEAR_OF_THE_RING = 72;

/** @param {View} view @param {(ship: Ship) => Pose} poseOf @param {Viewport} viewport @param {Context | null} context */
export function names(view, poseOf, viewport, context) {
  const ships = allShips(view);
  if (
    ships.length > 3 &&
    ((!context && view.status !== "over") || viewport.scale < SMALLEST_FLEET_SCALE)
  )
    return null;

  const size = letterSize(viewport.scale);
  const ringed =
    context && view.status === "playing" && battle(view).step === "plot" && chosenShip(context);
  const taken = ships.flatMap((ship) => hullBoxes(poseOf(ship)));

  const labels = ships.map((ship) => {
    const unseen = ships.length <= 3 || ship === ringed ? unseenWords(view, ship) : null;
    const words = unseen ? `${ship.name}, ${unseen}` : ship.name;
    const extent = textExtent(words, size);
    const berths = places(poseOf(ship), extent, ship === ringed, ships.length > 2);
    const box = clearestBox(berths, taken, viewport.visible);
    taken.push(box);

    const props = {
      key: ship.id,
      ...textProps(box),
      class: { ...sideClass(sideIndex(view, ship.side)), yielded: ship.standing !== "fighting" },
      onclick: context && (() => choose(context, ship)),
    };
    return h("text.label", props, words);
  });
  return h("g.names", null, labels);
}

/** @param {Pose} pose @returns {Rect[]} */
function hullBoxes(pose) {
  return [-8, 26, 60].map((aft) => {
    const { x, y } = toward(pose, pose.angle, -aft);
    return { x: x - 15, y: y - 15, width: 30, height: 30 };
  });
}

/** Best first: astern of a lone ship, and abeam of one in a line.
 * @param {Pose} pose @param {{width: number, height: number}} extent
 * @param {boolean} ringed @param {boolean} inLine @returns {Rect[]} */
function places(pose, extent, ringed, inLine) {
  const off = (/** @type {number} */ angle, /** @type {number} */ distance) =>
    boxBeyond(amidships(pose), angle, Math.max(distance, ringed ? CLEAR_OF_THE_RING : 0), extent);

  const eastward = pose.angle % 360 > 90 && pose.angle % 360 < 270 ? -90 : 90;
  const beams = [off(pose.angle + eastward, HALF_BEAM), off(pose.angle - eastward, HALF_BEAM)];
  const [astern, ahead] = [off(pose.angle + 180, 72), off(pose.angle, 66)];
  return inLine ? [...beams, astern, ahead] : [astern, ...beams, ahead];
}

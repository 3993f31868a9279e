/** Ships' names on the chart, each wherever it is clearest of other ships and names. */

/** @import {Rect} from "../chart/geometry.js" */
/** @import {Context, Lens, View} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { clamp, toward } from "../chart/geometry.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { unseenWords } from "./cover.js";
import { allShips, amidships, choose, chosenShip } from "./fleet.js";

const SMALLEST_FLEET_SCALE = 0.22;
const HALF_BEAM = 24;
const CLEAR_OF_THE_RING = 72;

/** @param {View} view @param {(ship: Ship) => Pose} poseOf @param {Lens} lens @param {Context | null} context */
export function names(view, poseOf, lens, context) {
  const ships = allShips(view);
  if (
    ships.length > 3 &&
    ((!context && view.status !== "over") || lens.scale < SMALLEST_FLEET_SCALE)
  )
    return null;

  const size = Math.max(11, clamp(9 + lens.scale * 8, 12, 15) / lens.scale);
  const ringed =
    context && view.status === "playing" && view.game.step === "plot" && chosenShip(context);
  const taken = ships.flatMap((ship) => hullBoxes(poseOf(ship)));

  const labels = ships.map((ship) => {
    const unseen = ships.length <= 3 || ship === ringed ? unseenWords(view, ship) : null;
    const words = unseen ? `${ship.name}, ${unseen}` : ship.name;
    const extent = { width: words.length * size * 0.52, height: size };
    const berths = places(poseOf(ship), extent, ship === ringed, ships.length > 2);
    const box = clearest(berths, taken, lens.visible);
    taken.push(box);

    const props = {
      key: ship.id,
      x: box.x + box.width / 2,
      y: box.y + size * 0.8,
      class: { ...sideClass(sideIndex(view, ship.side)), yielded: ship.standing !== "fighting" },
      style: { "font-size": `${size}px` },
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
  const off = (/** @type {number} */ angle, /** @type {number} */ distance) => {
    const from = toward(amidships(pose), angle, Math.max(distance, ringed ? CLEAR_OF_THE_RING : 0));
    const { x, y } = toward({ x: 0, y: 0 }, angle, 1);
    const [across, down] = [clamp(x * 1.6, -1, 1) - 1, clamp(y * 1.6, -1, 1) - 1];
    return {
      ...extent,
      x: from.x + (across * extent.width) / 2,
      y: from.y + (down * extent.height) / 2,
    };
  };

  const eastward = pose.angle % 360 > 90 && pose.angle % 360 < 270 ? -90 : 90;
  const beams = [off(pose.angle + eastward, HALF_BEAM), off(pose.angle - eastward, HALF_BEAM)];
  const [astern, ahead] = [off(pose.angle + 180, 72), off(pose.angle, 66)];
  return inLine ? [...beams, astern, ahead] : [astern, ...beams, ahead];
}

/** @param {Rect[]} boxes @param {Rect[]} taken @param {Rect} visible */
function clearest(boxes, taken, visible) {
  const costs = boxes.map((box) => {
    const cutOff = box.width * box.height - overlap(box, visible);
    return Math.round(taken.reduce((sum, other) => sum + overlap(box, other), cutOff) / 50);
  });
  return boxes[costs.indexOf(Math.min(...costs))];
}

/** @param {Rect} one @param {Rect} other */
function overlap(one, other) {
  const across = Math.min(one.x + one.width, other.x + other.width) - Math.max(one.x, other.x);
  const down = Math.min(one.y + one.height, other.y + other.height) - Math.max(one.y, other.y);
  return Math.max(0, across) * Math.max(0, down);
}

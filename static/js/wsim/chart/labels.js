/** Ships' names on the chart, each wherever it is clearest of other ships and names. */

/** @import {Ship} from "#types/wsim" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Context, View, Viewport} from "../types.js" */
/** @import {Pose} from "./poses.js" */
import { toward } from "../../chart/geometry.js";
import { boxBeyond, claimBox, letterSize, textExtent, textProps } from "../../chart/labels.js";
import { h } from "../../lib/dom.js";
import { allShips, chooseShip, chosenShip, isFighting, isFleetAction } from "../ships.js";
import { unseenWords } from "../wording.js";
import { colourOf } from "./hull.js";
import { amidships } from "./poses.js";

const SMALLEST_FLEET_SCALE = 0.22;
const HALF_BEAM = 24;
const CLEAR_OF_THE_RING = 72;

/** Draw the ships' names. A fleet has none on a thumbnail, or from far away.
 * @param {View} view @param {(ship: Ship) => Pose} poseNow @param {Viewport} viewport
 * @param {Context | null} context */
export function shipLabels(view, poseNow, viewport, context) {
  const ships = allShips(view);
  const isThumbnail = !context && view.status !== "over";
  if (isFleetAction(view) && (isThumbnail || viewport.scale < SMALLEST_FLEET_SCALE)) return null;

  const size = letterSize(viewport.scale);
  const ringed =
    context && view.status === "playing" && view.game.step === "plot" && chosenShip(context);
  const taken = ships.flatMap((ship) => hullBoxes(poseNow(ship)));

  const labels = ships.map((ship) => {
    const unseen = !isFleetAction(view) || ship === ringed ? unseenWords(view, ship) : null;
    const words = unseen ? `${ship.name}, ${unseen}` : ship.name;
    const extent = textExtent(words, size);
    const boxes = labelBoxes(poseNow(ship), extent, ship === ringed, ships.length > 2);
    const box = claimBox(boxes, taken, viewport.visible);

    const props = {
      key: ship.id,
      ...textProps(box),
      class: { ...colourOf(view, ship), yielded: !isFighting(ship) },
      onclick: context && (() => chooseShip(context, ship)),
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

/** Return the places for her name, best first: astern of a lone ship, and abeam of one in a line.
 * @param {Pose} pose @param {{width: number, height: number}} extent @param {boolean} ringed
 * @param {boolean} inLine @returns {Rect[]} */
function labelBoxes(pose, extent, ringed, inLine) {
  const off = (/** @type {number} */ angle, /** @type {number} */ distance) =>
    boxBeyond(amidships(pose), angle, Math.max(distance, ringed ? CLEAR_OF_THE_RING : 0), extent);

  const eastward = pose.angle % 360 > 90 && pose.angle % 360 < 270 ? -90 : 90;
  const beams = [off(pose.angle + eastward, HALF_BEAM), off(pose.angle - eastward, HALF_BEAM)];
  const [astern, ahead] = [off(pose.angle + 180, 72), off(pose.angle, 66)];
  return inLine ? [...beams, astern, ahead] : [astern, ...beams, ahead];
}

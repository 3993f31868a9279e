/** Ships' names on the chart. */

/** @import {Context, Lens, View} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { clamp, toward } from "../chart/geometry.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { allShips, amidships, choose } from "./fleet.js";

const SMALLEST_FLEET_SCALE = 0.22;

/** @param {View} view @param {(ship: Ship) => Pose} poseOf @param {Lens} lens @param {Context | null} context */
export function names(view, poseOf, lens, context) {
  const ships = allShips(view);
  const inLine = ships.length > 2;
  if (ships.length > 3 && (!context || lens.scale < SMALLEST_FLEET_SCALE)) return null;

  const size = Math.max(11, clamp(9 + lens.scale * 8, 12, 15) / lens.scale);
  const labels = ships.map((ship) => {
    const halfWidth = ship.name.length * size * 0.27 + 8 / lens.scale;
    const { x, y } = (inLine ? abeam : astern)(poseOf(ship), halfWidth, size);
    const props = {
      key: ship.id,
      x: inSight(x, halfWidth, poseOf(ship), lens),
      y,
      class: { ...sideClass(sideIndex(view, ship.side)), yielded: ship.standing !== "fighting" },
      style: { "font-size": `${size}px` },
      onclick: context && (() => choose(context, ship)),
    };
    return h("text.label", props, ship.name);
  });
  return h("g.names", null, labels);
}

/** @param {Pose} pose @param {number} halfWidth @param {number} size */
function astern(pose, halfWidth, size) {
  const stern = toward(pose, pose.angle, -72);
  return {
    x: stern.x + Math.sign(Math.round(stern.x - pose.x)) * halfWidth * 0.4,
    y: stern.y > pose.y ? stern.y + 23 + size * 0.7 : stern.y - 25,
  };
}

/** On her eastern beam, clear of the ships ahead and astern.
 * @param {Pose} pose @param {number} halfWidth @param {number} size */
function abeam(pose, halfWidth, size) {
  const middle = amidships(pose);
  const [one, other] = [toward(middle, pose.angle + 90, 32), toward(middle, pose.angle - 90, 32)];
  const beam = one.x > other.x ? one : other;
  return { x: beam.x + halfWidth * 0.8, y: beam.y + size * (beam.y > middle.y + 1 ? 0.6 : 0.1) };
}

/** A name slides along rather than run off the chart.
 * @param {number} x @param {number} halfWidth @param {Pose} pose @param {Lens} lens */
function inSight(x, halfWidth, pose, { visible }) {
  const [west, east] = [visible.x, visible.x + visible.width];
  return pose.x > west && pose.x < east ? clamp(x, west + halfWidth, east - halfWidth) : x;
}

/** Smoke, shot and splinters. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Entry, View} from "../table/types.js" */
/** @import {progress} from "./timeline.js" */
import { between, clamp, line, ORIGIN, placed, toward } from "../chart/geometry.js";
import { centre } from "../chart/hexes.js";
import { h } from "../dom.js";
import { amidships, battle, poseOf, shipById } from "./fleet.js";
import { tally } from "./odds.js";

const PORTS = [0, 11, 22, 33, 44, 55];
const FLIGHT = 0.22;

/** @param {View} view @param {ReturnType<typeof progress>} events @param {number} scale */
export function effects(view, events, scale) {
  const running = events.filter(
    ({ entry, share }) => share >= 0 && share < 1 && allAfloat(view, entry),
  );
  const drawn = running.map(({ entry, share }) =>
    h(
      "g",
      { key: entry.n },
      entry.kind === "collided" && burst(centre(entry.spot), share),
      entry.kind === "melee" && melee(view, entry, share),
      entry.side && smoke(view, entry, share),
      entry.kind === "fired" && fallOfShot(view, entry, share, scale),
    ),
  );
  return h("g.effects", null, drawn);
}

/** A replay may name a ship that has since withdrawn. @param {View} view @param {Entry} entry */
function allAfloat(view, { ship, target, defenders = [] }) {
  return [ship, target, ...defenders].every((id) => !id || shipById(view, id));
}

/** @param {View} view @param {Entry} entry @param {number} share */
function melee(view, entry, share) {
  const deck = amidships(poseOf(shipById(view, entry.defenders[0]).position));
  const swing = 25 + 20 * Math.abs(Math.sin(share * Math.PI * 3));
  const cutlass = (/** @type {number} */ hand) =>
    h("path.cutlass", { d: "M0 18V-20M-5 11H5", transform: placed(deck, hand * swing) });
  return [burst(deck, share), cutlass(-1), cutlass(1)];
}

/** @param {View} view @param {Entry} entry */
function muzzles(view, entry) {
  const pose = poseOf(shipById(view, entry.ship).position);
  const outward = pose.angle + (entry.side === "port" ? -90 : 90);
  return {
    outward,
    points: PORTS.map((aft) => toward(toward(pose, pose.angle, -aft), outward, 19)),
  };
}

/** @param {View} view @param {Entry} entry @param {number} share */
function smoke(view, entry, share) {
  const { wind } = battle(view).sea;
  const { outward, points } = muzzles(view, entry);
  return points.map((muzzle, index) => {
    const age = clamp(share * 1.2 - ((index * 5) % 6) * 0.03, 0, 1);
    const blown = toward(muzzle, outward, (16 + (index % 3) * 7) * age ** 0.3);
    const { x, y } = toward(blown, wind.toward * 60, age * wind.velocity * 16);
    const radius = (11 + (index % 2) * 5) * age ** 0.35;
    return [
      h("circle.smoke", { cx: x, cy: y, r: radius, opacity: 0.9 * (1 - age ** 2) }),
      age > 0 &&
        age < 0.07 &&
        h("path.flash", { d: "M-3 0L0 -17L3 0Z", transform: placed(muzzle, outward) }),
    ];
  });
}

/** @param {View} view @param {Entry} entry @param {number} share @param {number} scale */
function fallOfShot(view, entry, share, scale) {
  const target = amidships(poseOf(shipById(view, entry.target).position));
  if (share < FLIGHT) {
    return muzzles(view, entry).points.map((muzzle, index) => {
      const { x, y } = between(muzzle, toward(target, index * 60, 9), share / FLIGHT);
      return h("circle.ball", { cx: x, cy: y, r: 2 });
    });
  }

  const since = (share - FLIGHT) / (1 - FLIGHT);
  const damage = tally(entry.hits);
  const rise = placed({ x: target.x, y: target.y - (14 + since * 26) / scale });
  const label = { transform: `${rise} scale(${1 / scale})`, opacity: Math.min(1, 4 * (1 - since)) };
  return [
    damage && burst(target, Math.min(1, since * 2.5)),
    h("text.label.damage", label, damage || "no damage"),
  ];
}

/** @param {Point} at @param {number} share */
function burst(at, share) {
  const rays = Array.from({ length: 11 }, (_, index) => {
    const reach = (22 + (index % 3) * 8) * share ** 0.5;
    return line([toward(ORIGIN, index * 33, reach * 0.6), toward(ORIGIN, index * 33, reach)]);
  });
  return h("path.splinters", { d: rays.join(""), transform: placed(at), opacity: 1 - share });
}

/** A battle's gunfire, collisions and melees, as they are played back. */

/** @import {Entry, View} from "../table/types.js" */
/** @import {progress} from "./timeline.js" */
import { placed, toward } from "../chart/geometry.js";
import { balls, burst, FLIGHT, rising, smoke } from "../chart/gunfire.js";
import { centre } from "../chart/hexes.js";
import { h } from "../dom.js";
import { amidships, battle, poseOf, shipById } from "./fleet.js";
import { tally } from "./odds.js";

const PORTS = [0, 11, 22, 33, 44, 55];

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
      entry.side && gunsmoke(view, entry, share),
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
function gunsmoke(view, entry, share) {
  const { wind } = battle(view).sea;
  const { outward, points } = muzzles(view, entry);
  return smoke(points, outward, { toward: wind.toward * 60, distance: wind.velocity * 16 }, share);
}

/** @param {View} view @param {Entry} entry @param {number} share @param {number} scale */
function fallOfShot(view, entry, share, scale) {
  const target = amidships(poseOf(shipById(view, entry.target).position));
  if (share < FLIGHT) return balls(muzzles(view, entry).points, target, share / FLIGHT);

  const since = (share - FLIGHT) / (1 - FLIGHT);
  const damage = tally(entry.hits);
  return [
    damage && burst(target, Math.min(1, since * 2.5)),
    rising(target, damage || "no damage", since, scale),
  ];
}

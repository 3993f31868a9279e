/** A battle's gunfire, collisions and melees, as they are played back. */

/** @import {Entry, View, Viewport} from "../table/types.js" */
/** @import {progress} from "./timeline.js" */
import { clamp, svgTransform, toward } from "../chart/geometry.js";
import { balls, burst, FLIGHT, risingText, smoke } from "../chart/gunfire.js";
import { centre } from "../chart/hex/grid.js";
import { h } from "../lib/dom.js";
import { amidships, battle, poseOf, shipById } from "./fleet.js";
import { tally } from "./odds.js";

const PORTS = [0, 11, 22, 33, 44, 55];
/** In pixels. */
const HALF_A_LETTER = 5;

/** @param {View} view @param {ReturnType<typeof progress>} events @param {Viewport} viewport */
export function effects(view, events, viewport) {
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
      entry.kind === "fired" && fallOfShot(view, entry, share),
    ),
  );
  const landed = running.filter(({ entry, share }) => entry.kind === "fired" && share >= FLIGHT);
  const tallies = landed.map(({ entry, share }) => damageDone(view, entry, share, viewport));
  return h("g.effects", null, drawn, tallies);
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
    h("path.cutlass", { d: "M0 18V-20M-5 11H5", transform: svgTransform(deck, hand * swing) });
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

/** @param {View} view @param {Entry} entry */
function markOf(view, entry) {
  return amidships(poseOf(shipById(view, entry.target).position));
}

/** @param {number} share of the broadside */
function sinceLanding(share) {
  return (share - FLIGHT) / (1 - FLIGHT);
}

/** @param {View} view @param {Entry} entry @param {number} share */
function fallOfShot(view, entry, share) {
  const target = markOf(view, entry);
  if (share < FLIGHT) return balls(muzzles(view, entry).points, target, share / FLIGHT);
  return tally(entry.hits) && burst(target, Math.min(1, sinceLanding(share) * 2.5));
}

/** Over a ship at the chart's edge, the words are moved in far enough to be read.
 * @param {View} view @param {Entry} entry @param {number} share @param {Viewport} viewport */
function damageDone(view, entry, share, { visible, scale }) {
  const words = tally(entry.hits) || "no damage";
  const { x, y } = markOf(view, entry);
  const [left, right] = [visible.x, visible.x + visible.width];
  const half = (words.length * HALF_A_LETTER) / scale;
  const across = left < x && x < right ? clamp(x, left + half, right - half) : x;
  return risingText({ x: across, y }, words, sinceLanding(share), scale);
}

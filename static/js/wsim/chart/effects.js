/** A battle's gunfire, collisions and melees, as they are played back. */

/** @import {Discharged, Fired, Fought} from "#types/wsim" */
/** @import {Entry, View, Viewport} from "../types.js" */
/** @import {TimedEvent} from "./timeline.js" */
import { clamp, svgTransform, toward } from "../../chart/geometry.js";
import { balls, burst, FLIGHT, risingText, smoke } from "../../chart/gunfire.js";
import { centre } from "../../chart/hex/grid.js";
import { h } from "../../lib/dom.js";
import { shipById } from "../ships.js";
import { hitsInWords } from "../wording.js";
import { abeam, middleOf, poseOf } from "./poses.js";
import { isGunfire } from "./timeline.js";

const GUN_PORTS = [0, 11, 22, 33, 44, 55];
/** Half the width of a letter, in pixels. */
const HALF_A_LETTER = 5;

/** Draw the events that are being played back at this moment.
 * @param {View} view @param {TimedEvent[]} events @param {Viewport} viewport */
export function effects(view, events, viewport) {
  const running = events.filter(
    ({ entry, share }) => share >= 0 && share < 1 && allOnChart(view, entry),
  );
  const drawn = running.map(({ entry, share }) =>
    h(
      "g",
      { key: entry.n },
      entry.kind === "collided" && burst(centre(entry.spot), share),
      entry.kind === "melee" && melee(view, entry, share),
      isGunfire(entry) && gunsmoke(view, entry, share),
      entry.kind === "fired" && fallOfShot(view, entry, share),
    ),
  );
  const texts = running.flatMap(({ entry, share }) =>
    entry.kind === "fired" && share >= FLIGHT ? damageText(view, entry, share, viewport) : [],
  );
  return h("g.effects", null, drawn, texts);
}

/** Return whether the ships that an effect needs are on the chart. A replay may name one that has
 * since withdrawn.
 * @param {View} view @param {Entry} entry */
function allOnChart(view, entry) {
  if (entry.kind === "melee") return entry.defenders.every((id) => shipById(view, id));
  if (entry.kind === "fired" && !shipById(view, entry.target)) return false;
  return !isGunfire(entry) || shipById(view, entry.ship);
}

/** @param {View} view @param {Fought} entry @param {number} share */
function melee(view, entry, share) {
  const deck = middleOf(shipById(view, entry.defenders[0]).position);
  const swing = 25 + 20 * Math.abs(Math.sin(share * Math.PI * 3));
  const cutlass = (/** @type {number} */ hand) =>
    h("path.cutlass", { d: "M0 18V-20M-5 11H5", transform: svgTransform(deck, hand * swing) });
  return [burst(deck, share), cutlass(-1), cutlass(1)];
}

/** @param {View} view @param {Fired | Discharged} entry */
function muzzles(view, entry) {
  const pose = poseOf(shipById(view, entry.ship).position);
  const outward = abeam(pose, entry.side);
  return {
    outward,
    points: GUN_PORTS.map((aft) => toward(toward(pose, pose.angle, -aft), outward, 19)),
  };
}

/** @param {View} view @param {Fired | Discharged} entry @param {number} share */
function gunsmoke(view, entry, share) {
  const { wind } = view.game.sea;
  const { outward, points } = muzzles(view, entry);
  return smoke(points, outward, { toward: wind.toward * 60, distance: wind.velocity * 16 }, share);
}

/** @param {View} view @param {Fired} entry */
function targetPoint(view, entry) {
  return middleOf(shipById(view, entry.target).position);
}

/** @param {number} share of the broadside */
function sinceLanding(share) {
  return (share - FLIGHT) / (1 - FLIGHT);
}

/** @param {View} view @param {Fired} entry @param {number} share */
function fallOfShot(view, entry, share) {
  const target = targetPoint(view, entry);
  if (share < FLIGHT) return balls(muzzles(view, entry).points, target, share / FLIGHT);
  return hitsInWords(entry.hits) && burst(target, Math.min(1, sinceLanding(share) * 2.5));
}

/** Draw a broadside's hits over its target. At the chart's edge, the words are moved in far enough
 * to be read.
 * @param {View} view @param {Fired} entry @param {number} share @param {Viewport} viewport */
function damageText(view, entry, share, { visible, scale }) {
  const words = hitsInWords(entry.hits) || "no damage";
  const { x, y } = targetPoint(view, entry);
  const [left, right] = [visible.x, visible.x + visible.width];
  const half = (words.length * HALF_A_LETTER) / scale;
  const across = left < x && x < right ? clamp(x, left + half, right - half) : x;
  return risingText({ x: across, y }, words, sinceLanding(share), scale);
}

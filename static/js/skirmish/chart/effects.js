/** A skirmish's gunfire, tacks and collisions, as they are played back. */

/** @import {AnyEvent, Fired} from "#types/skirmish" */
/** @import {TimedEvent, View} from "../types.js" */
import { toward } from "../../chart/geometry.js";
import { balls, burst, FLIGHT, risingText, smoke } from "../../chart/gunfire.js";
import { h } from "../../lib/dom.js";
import { chartPose, downwind, FOOT, pointOf } from "../compass.js";
import { ARCS } from "../ships.js";
import { UNKNOWN_SIZE } from "./hull.js";
import { currentPose } from "./timeline.js";

/** Where a broadside's guns are, in shares of her length ahead of her middle. */
const BROADSIDE = [-0.28, -0.17, -0.06, 0.05, 0.16, 0.27];
/** The angles from the target at which a miss falls. */
const SPLASHES = [20, 100, 170, 250, 310];

/** Draw the events that are playing at this moment.
 * @param {View} view @param {TimedEvent[]} events @param {number} scale */
export function drawEffects(view, events, scale) {
  const running = events.filter(({ share }) => share >= 0 && share < 1);
  const drawn = running.map(({ entry, share }) => {
    const [ship, words] = ["ship" in entry && view.game.ships[entry.ship], wordsFor(entry)];
    return h(
      "g",
      { key: entry.n },
      entry.kind === "touched" && burst(pointOf(entry.place), share),
      entry.kind === "fired" && drawVolley(view, entry, share),
      ship && words && risingText(currentPose(ship, events), words, share, scale),
    );
  });
  return h("g.effects", null, drawn);
}

/** Return the words that rise from a ship for an event, if any. @param {AnyEvent} event */
function wordsFor(event) {
  if (event.kind === "tacked") return event.success ? "tacks" : "in irons";
  if (event.kind === "saved") return event.harm ? `${event.part} ${event.harm}` : "no harm";
  return "";
}

/** @param {View} view @param {Fired} entry @param {number} share */
function drawVolley(view, entry, share) {
  const { ships, wind, drift } = view.game;
  const [from, target] = [chartPose(entry.start), chartPose(entry.end)];
  const outward = from.angle + (ARCS.find(([arc]) => arc === entry.arc)?.[1] ?? 0);
  const { length, beam } = ships[entry.ship] ?? UNKNOWN_SIZE;
  const muzzles = ["port", "starboard"].includes(entry.arc)
    ? BROADSIDE.map((at) =>
        toward(toward(from, from.angle, at * length * FOOT), outward, (beam * FOOT) / 2),
      )
    : [toward(from, outward, (length * FOOT) / 2)];

  const since = Math.min(1, ((share - FLIGHT) / (1 - FLIGHT)) * 2.5);
  const splash = (/** @type {number} */ angle, /** @type {number} */ index) => {
    const { x, y } = toward(target, angle, 62 + index * 9);
    return h("circle.splash", { cx: x, cy: y, r: 4 + since * 12, opacity: 1 - since });
  };
  return [
    smoke(muzzles, outward, { toward: downwind(wind), distance: drift * FOOT * 4 }, share),
    share < FLIGHT && balls(muzzles, target, share / FLIGHT),
    share >= FLIGHT && (entry.hit ? burst(target, since) : SPLASHES.map(splash)),
  ];
}

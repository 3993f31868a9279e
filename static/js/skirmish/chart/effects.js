/** A skirmish's gunfire, tacks and collisions, as they are played back. */

/** @import {TimedEvent} from "../../chart/timeline.js" */
/** @import {Entry, View} from "../../table/types.js" */
import { toward } from "../../chart/geometry.js";
import { balls, burst, FLIGHT, risingText, smoke } from "../../chart/gunfire.js";
import { h } from "../../lib/dom.js";
import { downwind, FOOT, lieOf, pointOf } from "../compass.js";
import { ARCS, skirmish } from "../fleet.js";
import { lieNow } from "../timeline.js";

const BROADSIDE = [-0.28, -0.17, -0.06, 0.05, 0.16, 0.27];
const SPLASHES = [20, 100, 170, 250, 310];

/** @param {View} view @param {TimedEvent[]} events @param {number} scale */
export function effects(view, events, scale) {
  const running = events.filter(({ share }) => share >= 0 && share < 1);
  const drawn = running.map(({ entry, share }) => {
    const [ship, words] = [skirmish(view).ships[entry.ship], wordsFor(entry)];
    return h(
      "g",
      { key: entry.n },
      entry.kind === "touched" && burst(pointOf(entry.place), share),
      entry.kind === "fired" && volley(view, entry, share),
      ship && words && risingText(lieNow(ship, events), words, share, scale),
    );
  });
  return h("g.effects", null, drawn);
}

/** @param {Entry} entry */
function wordsFor({ kind, success, part, harm }) {
  if (kind === "tacked") return success ? "tacks" : "in irons";
  if (kind === "saved") return harm ? `${part} ${harm}` : "no harm";
  return "";
}

/** @param {View} view @param {Entry} entry @param {number} share */
function volley(view, entry, share) {
  const { wind, drift } = skirmish(view);
  const [from, target] = [lieOf(entry.start), lieOf(entry.end)];
  const outward = from.angle + (ARCS.find(([arc]) => arc === entry.arc)?.[1] ?? 0);
  const { length = 50, beam = 15 } = skirmish(view).ships[entry.ship] ?? {};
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

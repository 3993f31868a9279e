/** Animates gunfire. */

/** @import {Fired} from "#types/scalawag" */
/** @import {TimedEvent} from "../types.js" */
import { bearing, toward } from "../../chart/geometry.js";
import { balls, burst, FLIGHT, risingText, smoke } from "../../chart/gunfire.js";
import { centre } from "../../chart/hex/grid.js";
import { h } from "../../lib/dom.js";

const STILL_AIR = { toward: 60, distance: 14 };
const MUZZLE = 10;
const ROWS_OF_WORDS = 3;

/** Draw each shot that is part way through its animation.
 * @param {TimedEvent[]} events @param {number} scale */
export function drawEffects(events, scale) {
  const shots = events.flatMap(({ entry, share }) =>
    entry.kind === "fired" && share >= 0 && share < 1
      ? h("g", { key: entry.n }, shot(entry, share, scale))
      : [],
  );
  return h("g.effects", null, shots);
}

/** Draw a shot's smoke, with the ball in flight or else what it did.
 * @param {Fired & {n: number}} entry @param {number} share @param {number} scale */
function shot(entry, share, scale) {
  const [from, target] = [centre(entry.start.hex), centre(entry.end)];
  const outward = bearing(from, target);
  const muzzles = [toward(from, outward, MUZZLE)];
  const gunsmoke = smoke(muzzles, outward, STILL_AIR, share);
  if (share < FLIGHT) return [gunsmoke, balls(muzzles, target, share / FLIGHT)];

  const { wounds } = entry;
  const since = (share - FLIGHT) / (1 - FLIGHT);
  const harm = wounds.map(({ area, damage }) => `${damage} ${area}`).join(", ");
  const words = harm || (entry.is_wasted ? "no damage" : "miss");
  const at = { x: target.x, y: target.y - ((entry.n % ROWS_OF_WORDS) * 18) / scale };
  const splinters = wounds.length > 0 && burst(target, Math.min(1, since * 2.5));
  return [gunsmoke, splinters, risingText(at, words, since, scale)];
}

/** Gunfire, as it is played back. */

/** @import {TimedEvent} from "../../chart/timeline.js" */
/** @import {Entry} from "../../table/types.js" */
import { bearing, toward } from "../../chart/geometry.js";
import { balls, burst, FLIGHT, risingText, smoke } from "../../chart/gunfire.js";
import { centre } from "../../chart/hex/grid.js";
import { h } from "../../lib/dom.js";
import { lieOf } from "../fleet.js";

const STILL_AIR = { toward: 60, distance: 14 };
const MUZZLE = 10;
const ROWS_OF_WORDS = 3;

/** @param {TimedEvent[]} events @param {number} scale */
export function effects(events, scale) {
  const shots = events.filter(
    ({ entry, share }) => entry.kind === "fired" && share >= 0 && share < 1,
  );
  return h(
    "g.effects",
    null,
    shots.map(({ entry, share }) => h("g", { key: entry.n }, shot(entry, share, scale))),
  );
}

/** @param {Entry} entry @param {number} share @param {number} scale */
function shot(entry, share, scale) {
  const [from, target] = [lieOf(entry.start), centre(entry.end)];
  const outward = bearing(from, target);
  const muzzles = [toward(from, outward, MUZZLE)];
  const gunsmoke = smoke(muzzles, outward, STILL_AIR, share);
  if (share < FLIGHT) return [gunsmoke, balls(muzzles, target, share / FLIGHT)];

  /** @type {{area: string, damage: number}[]} */
  const wounds = entry.wounds;
  const since = (share - FLIGHT) / (1 - FLIGHT);
  const harm = wounds.map(({ area, damage }) => `${damage} ${area}`).join(", ");
  const words = harm || (entry.is_wasted ? "no damage" : "miss");
  return [
    gunsmoke,
    wounds.length > 0 && burst(target, Math.min(1, since * 2.5)),
    risingText(
      { x: target.x, y: target.y - ((entry.n % ROWS_OF_WORDS) * 18) / scale },
      words,
      since,
      scale,
    ),
  ];
}

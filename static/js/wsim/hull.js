/** A ship from above. The origin is the centre of her bow's hex, and she points north. */

/** @import {Build, Ship} from "./types.js" */
import { flagShape } from "../chart/flags.js";
import { signed } from "../chart/geometry.js";
import { h } from "../dom.js";

/** Half the beam, by class. */
const HALF_BEAM = [0, 16.5, 15, 12.5, 13, 11];
/** From the bow: where each mast is stepped, its share of the main yard, and when it falls. */
const MASTS = [
  { y: 2, spread: 0.9, fallsAt: 1 },
  { y: 29, spread: 1, fallsAt: 3 },
  { y: 54, spread: 0.72, fallsAt: 2 },
];
const MOST_GUNS_DRAWN = 9;

/** @param {Pick<Build, "ship_class">} build @param {number} [inset] */
export function hullPath({ ship_class }, inset = 0) {
  const beam = HALF_BEAM[ship_class] - inset;
  const [stem, stern] = [-22 + inset * 1.7, 73 - inset];
  const side = (/** @type {number} */ x) => [
    `${x * 0.75} ${stem + 5} ${x} ${stem + 20} ${x} 20`,
    `${x} 42 ${x * 0.92} 58 ${x * 0.7} ${stern}`,
  ];
  const [bow, quarter] = side(beam);
  const back = `C${-beam * 0.92} 58 ${-beam} 42 ${-beam} 20C${-beam} ${stem + 20} ${-beam * 0.75} ${stem + 5} 0 ${stem}`;
  return `M0 ${stem}C${bow}C${quarter}Q0 ${stern + 3} ${-beam * 0.7} ${stern}${back}Z`;
}

/**
 * @param {Ship} ship @param {number} side her side's place in the scenario
 * @param {number} wind the angle that it blows toward, from her bow @param {boolean} calm
 */
export function shipDrawing(ship, side, wind, calm) {
  const yielded = ship.standing !== "fighting";
  const off = signed(wind);
  const trim = Math.abs(off) > 150 ? { brace: 0, belly: -0.6 } : { brace: off * 0.4, belly: 1 };
  if (calm || yielded || ship.anchor === "down") trim.belly = 0.25;

  return [
    h("path.shadow", { d: hullPath(ship.build, -2.5) }),
    guns(ship),
    h("path.spar", { d: "M0 -16V-35M0 70V80" }),
    h("path.hull", { d: hullPath(ship.build) }),
    h("path.deck", { d: hullPath(ship.build, 3.4) }),
    h("path.planks", { d: "M-4 -6V67M0 -14V68M4 -6V67M-8 45H8M-7 8H7" }),
    h("rect.hatch", { x: -3.5, y: 13, width: 7, height: 8 }),
    scars(ship),
    ship.rigging.at(-1) && !yielded ? h("path.sail", { d: jib(off) }) : null,
    [...MASTS]
      .reverse()
      .map((mast) => (stands(ship, mast.fallsAt) ? rigged(ship, mast, trim) : stump(mast.y))),
    h("path.ensign", { d: flagShape(side), transform: `translate(0 80) rotate(${wind - 90})` }),
  ];
}

/** The last mast goes with the last section. @param {Ship} ship @param {number} fallsAt */
function stands({ rigging }, fallsAt) {
  const lost = rigging.filter((squares) => squares === 0).length;
  return lost < rigging.length && (fallsAt === MASTS.length || lost < fallsAt);
}

/** @param {number} wind */
function jib(wind) {
  return `M0 -35Q${wind < 0 ? -11 : 11} -20 0 -8Z`;
}

/** @param {Ship} ship @param {{y: number, spread: number}} mast @param {{brace: number, belly: number}} trim */
function rigged(ship, { y, spread }, { brace, belly }) {
  const full = ship.sail === "full";
  const yard = (HALF_BEAM[ship.build.ship_class] + (full ? 17 : 8)) * spread;
  const sail = (/** @type {number} */ arm, /** @type {number} */ depth) =>
    h("path.sail", {
      d: `M${-arm} 0C${-arm * 0.7} ${-depth} ${arm * 0.7} ${-depth} ${arm} 0Q0 ${-depth * 0.25} ${-arm} 0Z`,
    });

  return h(
    "g.mast",
    { transform: `translate(0 ${y}) rotate(${brace})` },
    full && sail(yard, 25 * belly),
    sail(full ? yard * 0.72 : yard, 16 * belly),
    h("path.spar", { d: `M${-yard - 1.5} 0H${yard + 1.5}` }),
    h("circle.top", { r: 2.2 }),
  );
}

/** @param {number} y */
function stump(y) {
  return h(
    "g.stump",
    { transform: `translate(0 ${y})` },
    h("path.spar", { d: "M0 0L15 7M9 10L15 2" }),
    h("circle.top", { r: 2.4 }),
  );
}

/** @param {Ship} ship */
function guns({ build, batteries }) {
  const mounted = build.guns + build.carronades;
  const ports = Math.min(MOST_GUNS_DRAWN, mounted);
  const muzzle = HALF_BEAM[build.ship_class] + 3;
  const barrels = [batteries.port, batteries.starboard].flatMap((battery, starboard) => {
    const left = Math.ceil(((battery.guns + battery.carronades) / mounted) * ports) || 0;
    const y = (/** @type {number} */ index) => 2 + ((index + 0.5) * 48) / ports;
    return Array.from(
      { length: left },
      (_, index) => `M0 ${y(index)}H${starboard ? muzzle : -muzzle}`,
    );
  });
  return h("path.guns", { d: barrels.join("") });
}

/** @param {Ship} ship */
function scars({ hull, build }) {
  const holes = [
    [5, 38],
    [-5, 11],
    [-4, 61],
    [4, -4],
    [-6, 35],
    [6, 21],
  ];
  const shown = Math.round((1 - hull / build.hull) * holes.length);
  return holes.slice(0, shown).map(([cx, cy]) => h("circle.scar", { cx, cy, r: 2.3 }));
}

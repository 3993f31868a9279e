/** A small, still chart for the rule reference. It draws what it is given, and holds no rule. */

/** @import {Figure} from "../chart/hex/figure.js" */
/** @import {Hex} from "../chart/hex/grid.js" */
/** @import {Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { linePath, svgTransform } from "../chart/geometry.js";
import { hexFigure } from "../chart/hex/figure.js";
import { centre, outlines } from "../chart/hex/grid.js";
import { rose } from "../chart/rose.js";
import { h } from "../lib/dom.js";
import { amidships, poseOf } from "./fleet.js";
import { hullPath, shipDrawing } from "./hull.js";

/**
 * @typedef {{ship: Ship, field: Hex[], winds: string[], terms: Record<string, string[]>}} Kit
 * @typedef {{position: Position, side: number, fields?: boolean, aim?: Hex}} Hull
 * @typedef {{position: Position, track?: Position[]}} Ghost
 */

/**
 * @typedef {object} Fleet
 * @property {{toward: number, velocity: number}} wind
 * @property {Hull[]} hulls
 * @property {boolean} [rose]
 * @property {Ghost[]} [ghosts]
 */

/** @typedef {Figure & Fleet} Scene */

const STORM = 6;

/** @param {Scene} scene @param {Kit} kit @param {(hex: Hex) => string} [label] for every hex */
export function diagram(scene, kit, label) {
  const { wind, hulls, ghosts = [] } = scene;
  return hexFigure(scene, {
    label,
    under: hulls.map((hull) => hull.fields && fields(hull, kit)),
    over: [
      ghosts.map((each) => ghost(each, kit)),
      hulls.map((hull) => hull.aim && lineOfFire(hull, hull.aim)),
      hulls.map((hull) => afloat(hull, wind, kit)),
    ],
    inset:
      scene.rose &&
      rose({
        toward: wind.toward * 60,
        force: wind.velocity / STORM,
        rain: false,
        text: kit.winds[wind.velocity],
      }),
  });
}

/** @param {Position} position */
function lying({ bow, heading }) {
  return svgTransform(centre(bow), heading * 60);
}

/** @param {Hull} hull @param {Kit} kit */
function fields({ position, side }, kit) {
  const loops = outlines(kit.field).map((loop) => `${linePath(loop)}Z`);
  return h("path.field", { d: loops.join(""), transform: lying(position), class: sideClass(side) });
}

/** @param {Hull} hull @param {Scene["wind"]} wind @param {Kit} kit */
function afloat({ position, side }, { toward, velocity }, kit) {
  return h(
    "g.ship",
    { transform: lying(position), class: sideClass(side) },
    shipDrawing(kit.ship, side, (toward - position.heading) * 60, velocity === 0),
  );
}

/** @param {Hull} hull @param {Hex} target */
function lineOfFire({ position, side }, target) {
  const track = h("path.track", { d: linePath([amidships(poseOf(position)), centre(target)]) });
  return h("g.aim", { class: sideClass(side) }, track);
}

/** @param {Ghost} ghost @param {Kit} kit */
function ghost({ position, track = [] }, kit) {
  return h(
    "g.ghost.planned",
    null,
    track.length > 1 && h("path.track", { d: linePath(track.map(({ bow }) => centre(bow))) }),
    h("path.outline", { d: `${hullPath(kit.ship.build)}M0 -22V-33`, transform: lying(position) }),
  );
}

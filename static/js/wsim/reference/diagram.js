/** A small, still chart for the rule reference. It draws what it is given, and holds no rule. */

/** @import {Position, Ship} from "#types/wsim" */
/** @import {Figure} from "../../chart/hex/figure.js" */
/** @import {Hex} from "../../chart/hex/grid.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath } from "../../chart/geometry.js";
import { hexFigure } from "../../chart/hex/figure.js";
import { centre } from "../../chart/hex/grid.js";
import { regionPath } from "../../chart/hex/marks.js";
import { rose } from "../../chart/rose.js";
import { h } from "../../lib/dom.js";
import { hullOutline, shipDrawing } from "../chart/hull.js";
import { middleOf, placedAt } from "../chart/poses.js";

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

/** Draw a scene as a small chart.
 * @param {Scene} scene @param {Kit} kit @param {(hex: Hex) => string} [label] for every hex */
export function diagram(scene, kit, label) {
  const { wind, hulls, ghosts = [] } = scene;
  return hexFigure(scene, {
    label,
    under: hulls.map((hull) => hull.fields && fieldsOfFire(hull, kit)),
    over: [
      ghosts.map((each) => ghost(each, kit)),
      hulls.map((hull) => hull.aim && lineOfFire(hull, hull.aim)),
      hulls.map((hull) => shipOnChart(hull, wind, kit)),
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

/** @param {Hull} hull @param {Kit} kit */
function fieldsOfFire({ position, side }, kit) {
  const d = regionPath(kit.field);
  return h("path.field", { d, transform: placedAt(position), class: sideClass(side) });
}

/** @param {Hull} hull @param {Scene["wind"]} wind @param {Kit} kit */
function shipOnChart({ position, side }, { toward, velocity }, kit) {
  return h(
    "g.ship",
    { transform: placedAt(position), class: sideClass(side) },
    shipDrawing(kit.ship, side, (toward - position.heading) * 60, velocity === 0),
  );
}

/** @param {Hull} hull @param {Hex} target */
function lineOfFire({ position, side }, target) {
  const track = h("path.track", { d: linePath([middleOf(position), centre(target)]) });
  return h("g.aim", { class: sideClass(side) }, track);
}

/** @param {Ghost} ghost @param {Kit} kit */
function ghost({ position, track = [] }, kit) {
  return h(
    "g.ghost.planned",
    null,
    track.length > 1 && h("path.track", { d: linePath(track.map(({ bow }) => centre(bow))) }),
    hullOutline(kit.ship.build, position),
  );
}

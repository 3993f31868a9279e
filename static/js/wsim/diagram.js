/** A small, still chart for the rule reference. It draws what it is given, and holds no rule. */

/** @import {Rect} from "../chart/geometry.js" */
/** @import {Hex} from "../chart/hexes.js" */
/** @import {Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { around, line, placed } from "../chart/geometry.js";
import { centre, hexPath, outlines, SPAN } from "../chart/hexes.js";
import { RHUMBS, rose } from "../chart/rose.js";
import { h } from "../dom.js";
import { amidships, poseOf } from "./fleet.js";
import { hullPath, shipDrawing } from "./hull.js";

/**
 * @typedef {{ship: Ship, field: Hex[], winds: string[], terms: Record<string, string[]>}} Kit
 * @typedef {{position: Position, side: number, fields?: boolean, aim?: Hex}} Hull
 * @typedef {{position: Position, track?: Position[]}} Ghost
 * @typedef {{at: Hex, text: string, kind: string}} Note
 */

/**
 * @typedef {object} Scene
 * @property {Hex[]} frame the hexes that must be in view
 * @property {{toward: number, velocity: number}} wind
 * @property {Hull[]} hulls
 * @property {boolean} [rose]
 * @property {Ghost[]} [ghosts]
 * @property {{hexes: Hex[], tint: string}[]} [washes]
 * @property {Note[]} [notes]
 * @property {(hex: Hex) => void} [tap]
 */

const MARGIN = 50;
const COLUMN = centre([1, 0]).x;
const STORM = 6;

/** @param {Scene} scene @param {Kit} kit @param {(hex: Hex) => string} [label] for every hex */
export function diagram(scene, kit, label) {
  const { wind, hulls, ghosts = [], washes = [], notes = [], tap } = scene;
  const view = around(scene.frame.map(centre), MARGIN);
  const hexes = hexesIn(view);
  const printed = (/** @type {Hex} */ hex) =>
    h("text", { x: centre(hex).x, y: centre(hex).y - 13 }, label?.(hex));

  return h(
    "div.chart",
    { style: { "aspect-ratio": `${view.width} / ${view.height}` } },
    h(
      "svg.sea",
      { viewBox: `${view.x} ${view.y} ${view.width} ${view.height}`, "aria-hidden": true },
      RHUMBS,
      hulls.map((hull) => hull.fields && fields(hull, kit)),
      washes.map((wash) => h(`path.wash.${wash.tint}`, { d: wash.hexes.map(hexPath).join("") })),
      h("g.grid", null, h("path", { d: hexes.map(hexPath).join("") })),
      label && h("g.hex-labels", null, hexes.map(printed)),
      ghosts.map((each) => ghost(each, kit)),
      hulls.map((hull) => hull.aim && lineOfFire(hull, hull.aim)),
      hulls.map((hull) => afloat(hull, wind, kit)),
      notes.map(({ at, text, kind }) => h(`text.note.${kind}`, centre(at), text)),
      tap && hexes.map((hex) => h("path.berth", { d: hexPath(hex), onclick: () => tap(hex) })),
    ),
    scene.rose &&
      rose({
        toward: wind.toward * 60,
        force: wind.velocity / STORM,
        rain: false,
        text: kit.winds[wind.velocity],
      }),
  );
}

/** @param {Rect} view */
function hexesIn({ x, y, width, height }) {
  /** @type {Hex[]} */
  const hexes = [];
  for (let q = Math.floor(x / COLUMN); q <= Math.ceil((x + width) / COLUMN); q++) {
    const last = Math.ceil((y + height) / SPAN - q / 2);
    for (let r = Math.floor(y / SPAN - q / 2); r <= last; r++) hexes.push([q, r]);
  }
  return hexes;
}

/** @param {Position} position */
function lying({ bow, heading }) {
  return placed(centre(bow), heading * 60);
}

/** @param {Hull} hull @param {Kit} kit */
function fields({ position, side }, kit) {
  const loops = outlines(kit.field).map((loop) => `${line(loop)}Z`);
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
  const track = h("path.track", { d: line([amidships(poseOf(position)), centre(target)]) });
  return h("g.aim", { class: sideClass(side) }, track);
}

/** @param {Ghost} ghost @param {Kit} kit */
function ghost({ position, track = [] }, kit) {
  return h(
    "g.ghost.planned",
    null,
    track.length > 1 && h("path.track", { d: line(track.map(({ bow }) => centre(bow))) }),
    h("path.outline", { d: `${hullPath(kit.ship.build)}M0 -22V-33`, transform: lying(position) }),
  );
}

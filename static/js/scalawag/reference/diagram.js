/** Draws the reference page's diagrams. It draws what it is given, and holds no rule. */

/** @import {Board, Pose} from "#types/scalawag" */
/** @import {Figure, Wash} from "../../chart/hex/figure.js" */
/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {Cell} from "../area-diagram.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath, svgTransform } from "../../chart/geometry.js";
import { coast } from "../../chart/hex/coast.js";
import { hexFigure, wash } from "../../chart/hex/figure.js";
import { centre, hexesIn } from "../../chart/hex/grid.js";
import { drawShip, STEM, STERN } from "../../chart/ship.js";
import { h } from "../../lib/dom.js";
import { areaDiagram } from "../area-diagram.js";

/**
 * @typedef {Pick<Board, "rocks" | "islands" | "supply">} Land
 * @typedef {Figure & {ship: Pose, target?: Pose, board?: Land, track?: Pose[], arcs?: Wash[]}} Chart
 *   A ship among hexes. Her `arcs` are given as they lie when she heads north.
 * @typedef {{area: string, row: number, steps_left: number, flows_to: string | null}} Stage
 *   One area in the diagram of how damage flows on.
 * @typedef {({type: "chart"} & Chart) | {type: "flow", stages: Stage[]}
 *   | {type: "sheet", cells: Record<string, Cell>}} Scene
 */

const LOOKS = {
  halfBeam: 17,
  masts: [{ y: 22, spread: 1 }],
  guns: { ports: 3, port: 3, starboard: 3 },
  scarred: 0,
  jib: false,
  slack: false,
};
/** The shared drawing is two hexes long. */
const INTO_ONE_HEX = `scale(0.55) translate(0 ${-(STEM + STERN) / 2})`;

const BOX = { width: 84, height: 34 };
const PITCH = { x: 116, y: 52 };
const ARROWHEAD = "m-7 -5l7 5l-7 5";

/** Draw one of the server's scenes. @param {Scene} scene */
export function diagram(scene) {
  if (scene.type === "flow") return flowDiagram(scene.stages);
  return scene.type === "sheet" ? areaDiagram(scene.cells) : seaDiagram(scene);
}

/** Draw a ship among hexes, with any land, track, arcs and target.
 * @param {Chart} scene @param {(hex: Hex) => string} [label] for every hex */
export function seaDiagram(scene, label) {
  const { ship, target, board, track = [], arcs = [] } = scene;
  return hexFigure(scene, {
    label,
    under: [board && terrain(board), h("g", { transform: poseTransform(ship) }, arcs.map(wash))],
    over: [track.length > 1 && wake(track), shipAt(ship, 0), target && shipAt(target, 1)],
  });
}

/** @param {Land} board */
function terrain({ rocks, islands, supply }) {
  const ring = (/** @type {Hex} */ hex) =>
    h("circle.depot", { cx: centre(hex).x, cy: centre(hex).y, r: 16 });
  return [coast([...islands, ...supply], rocks), hexesIn(supply).map(ring)];
}

/** @param {Pose[]} track */
function wake(track) {
  const points = track.map(({ hex }) => centre(hex));
  return h(
    "g.ghost.planned",
    null,
    h("path.track", { d: linePath(points) }),
    h("circle.outline", { cx: points[0].x, cy: points[0].y, r: 9 }),
  );
}

/** @param {Pose} pose */
function poseTransform({ hex, heading }) {
  return svgTransform(centre(hex), heading * 60);
}

/** @param {Pose} pose @param {number} side */
function shipAt(pose, side) {
  const transform = `${poseTransform(pose)} ${INTO_ONE_HEX}`;
  return h("g.ship", { transform, class: sideClass(side) }, drawShip(LOOKS, side, 0));
}

/** Draw the eight areas as boxes, with an arrow wherever damage flows on.
 * @param {Stage[]} stages */
function flowDiagram(stages) {
  const longest = Math.max(...stages.map((stage) => stage.steps_left));
  const lowest = Math.max(...stages.map((stage) => stage.row));
  const [width, height] = [longest * PITCH.x + BOX.width, lowest * PITCH.y + BOX.height];
  const viewBox = `${-longest * PITCH.x - 2} -2 ${width + 4} ${height + 4}`;

  return h(
    "svg.flow",
    { viewBox, "aria-hidden": true },
    stages.map((stage) => {
      const next = stages.find(({ area }) => area === stage.flows_to);
      return [box(stage), next && arrow(stage, next)];
    }),
  );
}

/** @param {Stage} stage */
function cornerOf({ steps_left, row }) {
  return { x: -steps_left * PITCH.x, y: row * PITCH.y };
}

/** @param {Stage} stage */
function box(stage) {
  const { x, y } = cornerOf(stage);
  return h(
    "g",
    { class: { vital: !stage.flows_to } },
    h("rect", { x, y, ...BOX, rx: 3 }),
    h("text", { x: x + BOX.width / 2, y: y + BOX.height / 2 }, stage.area),
  );
}

/** Draw the arrow between two boxes. One from a row above comes in by the top.
 * @param {Stage} from @param {Stage} to */
function arrow(from, to) {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const tail = `M${start.x + BOX.width} ${start.y + BOX.height / 2}`;
  const way =
    from.row === to.row
      ? `H${end.x - 2}${ARROWHEAD}`
      : `H${end.x + BOX.width / 2}V${end.y - 2}m-5 -7l5 7l5 -7`;
  return h("path", { d: tail + way });
}

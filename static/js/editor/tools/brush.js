/** The tool that paints terrain, on hexes or on squares, and fills the loops that it draws. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
/** @import {Editor} from "../editor.js" */
/** @import {Tool} from "../types.js" */
import {
  boundingBox,
  distanceBetween,
  fillGaps,
  lerpPoint,
  linePath,
  ORIGIN,
} from "../../chart/geometry.js";
import { checkbox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { menu, tip } from "../forms.js";

/** @typedef {[number, number]} Spot */

/** @type {[string, string][]} */
const SIZES = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);

/**
 * Return the Paint tool for a game's terrains.
 * @param {[string, string][]} terrains each with its name. The first is selected to begin with
 * @param {(draft: Scenario, spots: Spot[], terrain: string) => Scenario} paint
 * @returns {Tool}
 */
export function brushTool(terrains, paint) {
  const currentTerrain = (/** @type {Editor} */ { ui }) => ui.own.terrain ?? terrains[0][0];
  return {
    label: "Paint",
    iconName: "paintbrush",
    controls: (editor) => [
      menu("Terrain", currentTerrain(editor), terrains, (terrain) => editor.setOwn({ terrain })),
      menu("Brush", String(brushSize(editor)), SIZES, (size) =>
        editor.setOwn({ size: Number(size) }),
      ),
      checkbox({
        label: "Fill loops",
        checked: fillsLoops(editor),
        set: (fill) => editor.setOwn({ fill }),
      }),
      tip("Drag to paint. Two fingers, or Alt and a drag, move the chart."),
    ],
    chartInput: (editor) => ({
      stroke: (points) =>
        editor.edit(paint(editor.draft, paintedSpots(editor, points), currentTerrain(editor))),
    }),
    overlay: (editor) =>
      editor.ui.stroke &&
      h("path.brush-stroke", {
        d: `${linePath(editor.ui.stroke)}h0`,
        "stroke-width": brushSize(editor) * editor.game.UNIT.length,
      }),
  };
}

/** @param {Editor} editor @returns {number} */
function brushSize({ ui }) {
  return ui.own.size ?? 1;
}

/** @param {Editor} editor @returns {boolean} */
function fillsLoops({ ui }) {
  return ui.own.fill ?? true;
}

/** @param {Editor} editor @param {Point[]} stroke @returns {Spot[]} */
function paintedSpots(editor, stroke) {
  const { spotAt, pointOf, UNIT } = editor.game;
  const reach = (brushSize(editor) - 1) / 2;
  const span = Array.from({ length: brushSize(editor) }, (_, index) => index - reach);
  const offsets = span
    .flatMap((across) => span.map((down) => [across, down]))
    .filter((offset) => distanceBetween(pointOf(offset), ORIGIN) <= (reach + 0.45) * UNIT.length);

  const middles = distinct(fillGaps(stroke, UNIT.length / 4).map(spotAt));
  const swept = middles.flatMap(([a, b]) => offsets.map(([da, db]) => [a + da, b + db]));
  const inside = fillsLoops(editor) ? pointsInside(stroke, UNIT.length / 2) : [];
  return distinct([...swept, ...inside.map(spotAt)]);
}

/** @param {number[][]} spots */
function distinct(spots) {
  return /** @type {Spot[]} */ ([...new Map(spots.map((spot) => [String(spot), spot])).values()]);
}

/**
 * Return a map as rows of letters, with each letter given by its column and row.
 * @param {{width: number, height: number}} size @param {(x: number, y: number) => string} letterAt
 */
export function rowsOf({ width, height }, letterAt) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(x, y)).join(""),
  );
}

/** The widest gap that is still closed, as a share of the loop's lesser span. */
const GAP = 0.3;
/** Four to each square of the largest map. To fill more would only stall the page. */
const MAX_POINTS = 4 * 220 * 220;

/** Return points all over the inside of a stroke, or none if it is not a loop.
 * @param {Point[]} stroke @param {number} step between them @returns {Point[]} */
function pointsInside(stroke, step) {
  const { y: top, width, height } = boundingBox(stroke, 0);
  const isClosed =
    distanceBetween(stroke[0], stroke[stroke.length - 1]) < GAP * Math.min(width, height);
  if (!isClosed || width * height > MAX_POINTS * step ** 2) return [];

  const levels = Array.from({ length: height / step + 1 }, (_, row) => top + row * step);
  return levels.flatMap((y) =>
    crossings(stroke, y).flatMap((to, index, all) =>
      index % 2 ? fillGaps([all[index - 1], to], step) : [],
    ),
  );
}

/** Return the points at which a loop crosses a horizontal line, from west to east.
 * @param {Point[]} loop @param {number} y */
function crossings(loop, y) {
  const points = loop.flatMap((from, index) => {
    const to = loop[(index + 1) % loop.length];
    return from.y > y === to.y > y ? [] : [lerpPoint(from, to, (y - from.y) / (to.y - from.y))];
  });
  return points.sort((one, other) => one.x - other.x);
}

/** Painting terrain, on hexes or on squares. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Scenario} from "../my-scenarios.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool} from "./types.js" */
import { apart, filledIn, line, ORIGIN } from "../chart/geometry.js";
import { checkbox } from "../controls.js";
import { h } from "../dom.js";
import { menu, tip } from "./forms.js";
import { insideOf } from "./loops.js";

/** @typedef {[number, number]} Spot */

/** @type {[string, string][]} */
const SIZES = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);

/**
 * @param {[string, string][]} terrains each with its name. The first is in hand to begin with
 * @param {(draft: Scenario, spots: Spot[], terrain: string) => Scenario} paint
 * @returns {Tool}
 */
export function brush(terrains, paint) {
  const inHand = (/** @type {Editor} */ { ui }) => ui.own.terrain ?? terrains[0][0];
  return {
    label: "Paint",
    picture: "paintbrush",
    card: (editor) => [
      menu("Terrain", inHand(editor), terrains, (terrain) => editor.own({ terrain })),
      menu("Brush", String(sizeOf(editor)), SIZES, (size) => editor.own({ size: Number(size) })),
      checkbox({
        label: "Fill loops",
        checked: fills(editor),
        set: (fill) => editor.own({ fill }),
      }),
      tip("Drag to paint. Two fingers, or Alt and a drag, move the chart."),
    ],
    hand: (editor) => ({
      stroke: (points) => editor.edit(paint(editor.draft, brushed(editor, points), inHand(editor))),
    }),
    sketch: (editor) =>
      editor.ui.stroke &&
      h("path.wet", {
        d: `${line(editor.ui.stroke)}h0`,
        "stroke-width": sizeOf(editor) * editor.game.UNIT.length,
      }),
  };
}

/** @param {Editor} editor @returns {number} */
function sizeOf({ ui }) {
  return ui.own.size ?? 1;
}

/** @param {Editor} editor @returns {boolean} */
function fills({ ui }) {
  return ui.own.fill ?? true;
}

/** @param {Editor} editor @param {Point[]} stroke @returns {Spot[]} */
function brushed(editor, stroke) {
  const { spotAt, pointOf, UNIT } = editor.game;
  const reach = (sizeOf(editor) - 1) / 2;
  const span = Array.from({ length: sizeOf(editor) }, (_, index) => index - reach);
  const bristles = span
    .flatMap((across) => span.map((down) => [across, down]))
    .filter((offset) => apart(pointOf(offset), ORIGIN) <= (reach + 0.45) * UNIT.length);

  const middles = distinct(filledIn(stroke, UNIT.length / 4).map(spotAt));
  const swept = middles.flatMap(([a, b]) => bristles.map(([da, db]) => [a + da, b + db]));
  const inside = fills(editor) ? insideOf(stroke, UNIT.length / 2) : [];
  return distinct([...swept, ...inside.map(spotAt)]);
}

/** @param {number[][]} spots */
function distinct(spots) {
  return /** @type {Spot[]} */ ([...new Map(spots.map((spot) => [String(spot), spot])).values()]);
}

/** A map of letters, each from its column and row.
 * @param {{width: number, height: number}} size @param {(x: number, y: number) => string} letterAt */
export function rowsOf({ width, height }, letterAt) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => letterAt(x, y)).join(""),
  );
}

/** The sea that can be moved, zoomed and drawn on, at a table or in the editor. */

import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { keyOf } from "../lib/keyboard.js";
import { DragTransform } from "./drag-transform.js";
/** @import {Child} from "../lib/dom.js" */
/** @import {ChartInput, Game} from "../table/types.js" */
/** @import {Camera, Frame} from "./camera.js" */
/** @import {Point} from "./geometry.js" */
import { viewBox } from "./geometry.js";
import { extendStroke, watchGestures } from "./gestures.js";
import { RHUMBS } from "./rose.js";

/**
 * @typedef {object} SurfaceContext What the surface and its gestures need of their page.
 * @property {Camera} camera
 * @property {Pick<Game, "UNIT">} game
 * @property {ChartInput | null} [chartInput]
 * @property {{stroke: Point[] | null, isPinging?: boolean}} ui
 * @property {{setUi: (changes: {stroke?: Point[] | null}) => void, ping: (point: Point) => void}}
 *   actions
 */

const KEY_PAN = 80;
const ZOOM_STEP = 1.35;
const SCALE_BAR_PIXELS = 70;

/** The latest context of each chart whose gestures are watched.
 * @type {WeakMap<Element, {context: SurfaceContext, dragTransform: DragTransform}>} */
const watched = new WeakMap();

/** Return the chart's SVG with its layers, and watch it for gestures and keys.
 * @param {SurfaceContext} context @param {string} label @param {Child} layers */
export function surface(context, label, layers) {
  const { frame } = context.camera;
  const props = {
    viewBox: viewBox(context.camera.visible(frame)),
    tabindex: 0,
    role: "img",
    "aria-label": label,
    onkeydown: (/** @type {KeyboardEvent} */ event) => onChartKey(context, event),
  };
  const after = (/** @type {HTMLElement} */ element) => watch(element, context, frame);
  const sea = h("svg.sea", props, RHUMBS, layers);
  const crosshair = usesCrosshair(context.chartInput) && h("div.crosshair");
  return h("div.waters", { after }, h("div.pan-layer", null, sea, crosshair));
}

/** @param {HTMLElement} element @param {SurfaceContext} context @param {Frame} frame */
function watch(element, context, frame) {
  const known = watched.get(element);
  const latest = known ?? { context, dragTransform: new DragTransform(element, context.camera) };
  latest.context = context;
  latest.dragTransform.reset(frame);
  if (known) return;

  watched.set(element, latest);
  watchGestures(element, latest.dragTransform, () => latest.context);
}

/** Return whether Space acts at the chart's middle. An input that only grabs has keys of its game's
 * own.
 * @param {SurfaceContext["chartInput"]} chartInput */
function usesCrosshair(chartInput) {
  return Boolean(chartInput && (chartInput.tap || !chartInput.canGrab));
}

/** Handle a key on the chart. Space taps its middle, or begins a stroke there and ends it.
 * @param {SurfaceContext} context @param {KeyboardEvent} event */
function onChartKey(context, event) {
  const { chartInput, camera, ui, actions } = context;
  if (keyOf(event) !== " " || !chartInput || !usesCrosshair(chartInput))
    return panByKey(context, event);

  event.preventDefault();
  const draws = ui.stroke || (chartInput.canGrab?.(camera.frame) ?? true);
  if (!chartInput.stroke || !draws) return chartInput.tap?.(camera.frame);
  actions.setUi({ stroke: ui.stroke ? null : [camera.frame] });
  if (ui.stroke) chartInput.stroke(ui.stroke);
}

/** @param {SurfaceContext} context @param {KeyboardEvent} event */
function panByKey(context, event) {
  const { game, camera, ui } = context;
  /** @type {Record<string, number[]>} */
  const moves = { arrowleft: [1, 0], arrowright: [-1, 0], arrowup: [0, 1], arrowdown: [0, -1] };
  const move = moves[keyOf(event)];
  if (!move) return;
  event.preventDefault();
  const pixels = event.shiftKey ? game.UNIT.length * camera.frame.scale : KEY_PAN;
  camera.pan(move[0] * pixels, move[1] * pixels);
  if (ui.stroke) extendStroke(context, camera.frame);
}

/** Return the scale bar, with a round number of units.
 * @param {Game["UNIT"]} unit @param {number} scale */
export function scaleBar(unit, scale) {
  const pixels = unit.length * scale;
  const count = [1, 2, 5, 10, 20].find((units) => units * pixels >= SCALE_BAR_PIXELS) ?? 50;
  const bar = h("i", { style: { width: `${count * pixels}px` } });
  return h("div.scale", null, h("span", null, unit.name(count)), bar);
}

/** Return the buttons that zoom out, zoom in and fit the action.
 * @param {Camera} camera @param {() => void} refit */
export function zoomButtons(camera, refit) {
  const keys = zoomKeys(camera, refit);
  return [
    iconButton("zoom-out", "Zoom out", keys["-"]),
    iconButton("zoom-in", "Zoom in", keys["+"]),
    iconButton("scan", "Fit the action", refit),
  ];
}

/** Return the handlers of the keys that zoom and fit, by key.
 * @param {Camera} camera @param {() => void} refit @returns {Record<string, () => void>} */
export function zoomKeys(camera, refit) {
  const zoomIn = () => camera.zoom(ZOOM_STEP);
  return { "+": zoomIn, "=": zoomIn, "-": () => camera.zoom(1 / ZOOM_STEP), f: refit };
}

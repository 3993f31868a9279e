/** Drag, pinch, wheel and long press. A tap goes to the game's `chartInput`, or to what was
 * tapped. */

/** @import {DragTransform} from "./drag-transform.js" */
/** @import {Point} from "./geometry.js" */
/** @import {SurfaceContext} from "./surface.js" */
import { distanceBetween, lerpPoint } from "./geometry.js";

const DRAG_PIXELS = 6;
const LONG_PRESS_MS = 600;

/**
 * Listen for gestures on a chart, and for changes of its size. `latest` returns the latest context.
 * @param {HTMLElement} chart @param {DragTransform} dragTransform
 * @param {() => SurfaceContext} latest
 */
export function watchGestures(chart, dragTransform, latest) {
  const { camera, actions } = latest();
  const chartInput = () => (latest().ui.isPinging ? null : latest().chartInput);
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let isHandled = false;
  let longPress = 0;

  /** @param {MouseEvent} event @returns {Point} */
  function pixel(event) {
    const box = chart.getBoundingClientRect();
    return { x: event.clientX - box.left, y: event.clientY - box.top };
  }

  chart.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    pointers.set(event.pointerId, pixel(event));
    isHandled = pointers.size > 1;
    clearTimeout(longPress);
    const point = camera.toChart(pixel(event));
    const draws =
      !isHandled &&
      !event.altKey &&
      chartInput()?.stroke &&
      (chartInput()?.canGrab?.(point) ?? true);
    if (draws || latest().ui.stroke) actions.setUi({ stroke: draws ? [point] : null });
    if (draws && !chartInput()?.canGrab) chart.setPointerCapture(event.pointerId);
    if (draws || isHandled) return;

    longPress = setTimeout(() => {
      isHandled = true;
      actions.ping(camera.toChart(pixel(event)));
    }, LONG_PRESS_MS);
  });

  chart.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixel(event)];
    if (!from || !event.buttons || (!isHandled && distanceBetween(from, to) < DRAG_PIXELS)) return;

    isHandled = true;
    clearTimeout(longPress);
    chart.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);

    if (latest().ui.stroke) return extendStroke(latest(), camera.toChart(to));

    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    dragTransform.move(() => {
      camera.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
      if (!other) return;
      const spread = distanceBetween(to, other) / (distanceBetween(from, other) || 1);
      camera.zoom(spread, lerpPoint(to, other, 0.5));
    });
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    chart.addEventListener(ending, (event) => {
      pointers.delete(event.pointerId);
      clearTimeout(longPress);
      dragTransform.stop();

      const { stroke } = latest().ui;
      if (stroke) actions.setUi({ stroke: null });
      if (!stroke || (stroke.length === 1 && chartInput()?.canGrab)) return;
      if (ending === "pointerup") chartInput()?.stroke?.(stroke);
      isHandled = true;
    });
  }

  const interceptClick = (/** @type {MouseEvent} */ event) => {
    const pings = !isHandled && (event.altKey || latest().ui.isPinging);
    if (pings) actions.ping(camera.toChart(pixel(event)));
    if (pings || isHandled || chartInput()?.tap) event.stopPropagation();
    if (!pings && !isHandled) chartInput()?.tap?.(camera.toChart(pixel(event)));
  };
  chart.addEventListener("click", interceptClick, { capture: true });

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    dragTransform.move(() =>
      camera.zoom(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 500)), pixel(event)),
    );
  };
  chart.addEventListener("wheel", wheel, { passive: false });

  new ResizeObserver(([{ contentRect }]) => {
    if (!chart.isConnected) return;
    camera.resize(contentRect.width, contentRect.height);
    // Draw at once, or the frame that is about to be painted would show the old size.
    actions.setUi({});
  }).observe(chart);
}

/** Add a point to the stroke that is being drawn.
 * @param {SurfaceContext} context @param {Point} point */
export function extendStroke({ ui, actions, chartInput }, point) {
  const stroke = [...(ui.stroke ?? []), point];
  actions.setUi({ stroke });
  chartInput?.onStrokeMove?.(stroke);
}

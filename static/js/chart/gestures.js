/** Drag, pinch, wheel and long press. A tap goes to the game's `chartInput`, or to what was
 * tapped. */

/** @import {DragTransform} from "./drag-transform.js" */
/** @import {Point} from "./geometry.js" */
/** @import {SurfaceContext} from "./surface.js" */
import { distanceBetween, lerpPoint } from "./geometry.js";

const DRAG_PIXELS = 6;
const LONG_PRESS_MS = 600;

/**
 * Listen for gestures on a chart, and for changes of its size. `now` returns the latest context.
 * @param {HTMLElement} chart @param {DragTransform} dragTransform @param {() => SurfaceContext} now
 */
export function watchGestures(chart, dragTransform, now) {
  const { camera, actions } = now();
  const chartInput = () => (now().ui.isPinging ? null : now().chartInput);
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  let usedUp = false;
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
    usedUp = pointers.size > 1;
    clearTimeout(longPress);
    const point = camera.toChart(pixel(event));
    const draws =
      !usedUp && !event.altKey && chartInput()?.stroke && (chartInput()?.canGrab?.(point) ?? true);
    if (draws || now().ui.stroke) actions.setUi({ stroke: draws ? [point] : null });
    if (draws && !chartInput()?.canGrab) chart.setPointerCapture(event.pointerId);
    if (draws || usedUp) return;

    longPress = setTimeout(() => {
      usedUp = true;
      actions.ping(camera.toChart(pixel(event)));
    }, LONG_PRESS_MS);
  });

  chart.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixel(event)];
    if (!from || !event.buttons || (!usedUp && distanceBetween(from, to) < DRAG_PIXELS)) return;

    usedUp = true;
    clearTimeout(longPress);
    chart.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);

    if (now().ui.stroke) return extendStroke(now(), camera.toChart(to));

    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    dragTransform.move(() => {
      camera.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
      if (other)
        camera.zoom(
          distanceBetween(to, other) / (distanceBetween(from, other) || 1),
          lerpPoint(to, other, 0.5),
        );
    });
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    chart.addEventListener(ending, (event) => {
      pointers.delete(event.pointerId);
      clearTimeout(longPress);
      dragTransform.stop();

      const { stroke } = now().ui;
      if (stroke) actions.setUi({ stroke: null });
      if (!stroke || (stroke.length === 1 && chartInput()?.canGrab)) return;
      if (ending === "pointerup") chartInput()?.stroke?.(stroke);
      usedUp = true;
    });
  }

  const interceptClick = (/** @type {MouseEvent} */ event) => {
    const pings = !usedUp && (event.altKey || now().ui.isPinging);
    if (pings) actions.ping(camera.toChart(pixel(event)));
    if (pings || usedUp || chartInput()?.tap) event.stopPropagation();
    if (!pings && !usedUp) chartInput()?.tap?.(camera.toChart(pixel(event)));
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
    actions.setUi({}); // Now, or the frame that is about to be painted would show the old size.
  }).observe(chart);
}

/** Add a point to the stroke that is being drawn.
 * @param {SurfaceContext} context @param {Point} point */
export function extendStroke({ ui, actions, chartInput }, point) {
  const stroke = [...(ui.stroke ?? []), point];
  actions.setUi({ stroke });
  chartInput?.onStrokeMove?.(stroke);
}

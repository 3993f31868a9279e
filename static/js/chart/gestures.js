/** Drag, pinch, wheel and long press. A plain tap is left to whatever was tapped. */

/** @import {Camera} from "./camera.js" */
/** @import {Point} from "./geometry.js" */
import { between } from "./geometry.js";

const DRAG_PIXELS = 6;
const LONG_PRESS_MS = 600;

/**
 * @param {SVGElement} chart @param {Camera} camera
 * @param {{armed: () => boolean, at: (point: Point) => void}} pinger
 */
export function watchGestures(chart, camera, pinger) {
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
    if (usedUp) return;

    longPress = setTimeout(() => {
      usedUp = true;
      pinger.at(camera.toChart(pixel(event)));
    }, LONG_PRESS_MS);
  });

  chart.addEventListener("pointermove", (event) => {
    const [from, to] = [pointers.get(event.pointerId), pixel(event)];
    if (!from || !event.buttons || (!usedUp && apart(from, to) < DRAG_PIXELS)) return;

    usedUp = true;
    clearTimeout(longPress);
    chart.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, to);

    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    camera.pan((to.x - from.x) / pointers.size, (to.y - from.y) / pointers.size);
    if (other) camera.zoom(apart(to, other) / (apart(from, other) || 1), between(to, other, 0.5));
  });

  for (const ending of /** @type {const} */ (["pointerup", "pointercancel"])) {
    chart.addEventListener(ending, (event) => {
      pointers.delete(event.pointerId);
      clearTimeout(longPress);
    });
  }

  const interceptClick = (/** @type {MouseEvent} */ event) => {
    const pings = !usedUp && (event.altKey || pinger.armed());
    if (pings) pinger.at(camera.toChart(pixel(event)));
    if (pings || usedUp) event.stopPropagation();
  };
  chart.addEventListener("click", interceptClick, { capture: true });

  const wheel = (/** @type {WheelEvent} */ event) => {
    event.preventDefault();
    camera.zoom(2 ** (-event.deltaY / (event.ctrlKey ? 100 : 500)), pixel(event));
  };
  chart.addEventListener("wheel", wheel, { passive: false });

  new ResizeObserver(([{ contentRect }]) => {
    camera.resize(contentRect.width, contentRect.height);
  }).observe(chart);
}

/** @param {Point} one @param {Point} other */
function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

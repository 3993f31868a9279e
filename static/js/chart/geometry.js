/**
 * The chart's plane: x runs east, y south, and angles clockwise from north, in degrees.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 */

/** Return the number that is a share of the way from one number to another.
 * @param {number} from @param {number} to @param {number} share */
export function lerp(from, to, share) {
  return from + (to - from) * share;
}

/** Return the point that is a share of the way from one point to another.
 * @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function lerpPoint(from, to, share) {
  return { x: lerp(from.x, to.x, share), y: lerp(from.y, to.y, share) };
}

/** Return the point at an angle and a distance from another.
 * @param {Point} from @param {number} angle @param {number} distance @returns {Point} */
export function toward(from, angle, distance) {
  const radians = (angle * Math.PI) / 180;
  return { x: from.x + Math.sin(radians) * distance, y: from.y - Math.cos(radians) * distance };
}

/** Return the distance between two points. @param {Point} one @param {Point} other */
export function distanceBetween(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** Return the angle from one point to another, from 0 up to 360.
 * @param {Point} from @param {Point} to */
export function bearing(from, to) {
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

/** Return the same angle, from -180 up to 180. @param {number} angle */
export function signedAngle(angle) {
  return (((angle % 360) + 540) % 360) - 180;
}

/** Return the nearest number to a value that is within a range.
 * @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/** Return the smallest rectangle that holds the points with a margin round them.
 * @param {Point[]} points @param {number} margin @returns {Rect} */
export function boundingBox(points, margin) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Return the SVG path that joins the points. @param {Point[]} points */
export function linePath(points) {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** Return a stroke with points added, so that no gap in it is wider than `widest`.
 * @param {Point[]} points @param {number} widest */
export function fillGaps(points, widest) {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.ceil(distanceBetween(from, to) / widest) || 1;
    return Array.from({ length: steps }, (_, step) => lerpPoint(from, to, (step + 1) / steps));
  });
}

/** Return the SVG transform that moves to a point and turns by an angle.
 * @param {Point} point @param {number} [angle] */
export function svgTransform({ x, y }, angle = 0) {
  return `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${angle.toFixed(2)})`;
}

/** Return the SVG `viewBox` that shows a rectangle. @param {Rect} rect */
export function viewBox({ x, y, width, height }) {
  return `${x} ${y} ${width} ${height}`;
}

export const ORIGIN = { x: 0, y: 0 };

/** Return the visible rectangle with its own size added on every side. Whatever covers the whole
 * chart is drawn this far, so that a drag does not show its edge.
 * @param {Rect} visible @returns {Rect} */
export function overscan({ x, y, width, height }) {
  return { x: x - width, y: y - height, width: 3 * width, height: 3 * height };
}

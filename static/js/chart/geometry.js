/**
 * The chart's plane: x runs east, y south, and angles clockwise from north, in degrees.
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Rect
 */

/** @param {number} from @param {number} to @param {number} share */
export function mix(from, to, share) {
  return from + (to - from) * share;
}

/** @param {Point} from @param {Point} to @param {number} share @returns {Point} */
export function between(from, to, share) {
  return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
}

/** @param {Point} from @param {number} angle @param {number} distance @returns {Point} */
export function toward(from, angle, distance) {
  const radians = (angle * Math.PI) / 180;
  return { x: from.x + Math.sin(radians) * distance, y: from.y - Math.cos(radians) * distance };
}

/** @param {Point} one @param {Point} other */
export function apart(one, other) {
  return Math.hypot(one.x - other.x, one.y - other.y);
}

/** @param {Point} from @param {Point} to */
export function bearing(from, to) {
  return ((Math.atan2(to.x - from.x, from.y - to.y) * 180) / Math.PI + 360) % 360;
}

/** The same angle, from -180 up to 180. @param {number} angle */
export function signed(angle) {
  return (((angle % 360) + 540) % 360) - 180;
}

/** @param {number} value @param {number} least @param {number} most */
export function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}

/** @param {Point[]} points @param {number} margin @returns {Rect} */
export function around(points, margin) {
  const xs = points.map((point) => point.x);
  const ys = points.map((point) => point.y);
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** @param {Point[]} points */
export function line(points) {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;
}

/** A quick hand leaves gaps between its points. @param {Point[]} points @param {number} widest */
export function filledIn(points, widest) {
  return points.flatMap((to, index) => {
    const from = points[index - 1] ?? to;
    const steps = Math.ceil(apart(from, to) / widest) || 1;
    return Array.from({ length: steps }, (_, step) => between(from, to, (step + 1) / steps));
  });
}

/** An SVG transform. @param {Point} point @param {number} [angle] */
export function placed({ x, y }, angle = 0) {
  return `translate(${x.toFixed(2)} ${y.toFixed(2)}) rotate(${angle.toFixed(2)})`;
}

export const ORIGIN = { x: 0, y: 0 };

/** What covers the whole chart is drawn this far, for it to slide. @param {Rect} visible @returns {Rect} */
export function overscan({ x, y, width, height }) {
  return { x: x - width, y: y - height, width: 3 * width, height: 3 * height };
}

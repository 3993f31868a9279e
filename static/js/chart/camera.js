/** Which part of the chart is on screen. */

/** @import {Point, Rect} from "./geometry.js" */
import { clamp, lerp, lerpPoint } from "./geometry.js";

/** @typedef {{x: number, y: number, scale: number}} Frame A centre, and pixels per chart unit. */

const [MIN_SCALE, MAX_SCALE, MAX_FITTED_SCALE] = [0.04, 3, 1.5];
const GLIDE_MS = 700;
const TOOLS_PIXELS = 40;
const WORKING_SCALE = 0.9;
const TOO_LOOSE = 0.62;

/** The media query that matches when the user has asked for less motion. */
export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** The chart's pan and zoom. It keeps the action in sight until the user moves it. */
export class Camera {
  size = { width: 0, height: 0 };
  following = true;
  #step = "";
  #audience = "";
  #closeUp = false;
  #isQuiet = false;
  /** @type {Frame | null} */
  #target = null;
  /** @type {{from: Frame, since: number} | null} */
  #glide = null;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.onChange = onChange;
  }

  /** Return the centre and scale on screen now, which may be part way through a glide.
   * @returns {Frame} */
  get frame() {
    const target = this.#target ?? { x: 0, y: 0, scale: 1 };
    if (!this.#glide) return target;

    const { from, since } = this.#glide;
    const share = 1 - (1 - clamp((performance.now() - since) / GLIDE_MS, 0, 1)) ** 3;
    return { ...lerpPoint(from, target, share), scale: lerp(from.scale, target.scale, share) };
  }

  /** Return whether the camera is still moving smoothly to a new frame. */
  get gliding() {
    return Boolean(this.#glide && performance.now() - this.#glide.since < GLIDE_MS);
  }

  /** Return the part of the chart that a frame shows. @param {Frame} frame @returns {Rect} */
  visible(frame) {
    return visibleRect(frame, this.size);
  }

  /** Record the chart's size in pixels, and fit the action again if it is being followed.
   * @param {number} width @param {number} height */
  resize(width, height) {
    this.size = { width, height };
    if (this.following && !this.#closeUp) this.#target = null;
    this.onChange();
  }

  /** Follow the action again if the audience has changed, since its chart may differ.
   * @param {string} audience */
  setAudience(audience) {
    if (audience === this.#audience) return;
    this.#audience = audience;
    this.following = true;
  }

  /** Move a close-up to its subject at a new step, or end it if there is no subject.
   * @param {string} step @param {Rect | null} subject */
  setStep(step, subject) {
    if (step === this.#step) return;
    this.#step = step;
    this.#closeUp &&= Boolean(subject);
    if (subject && this.#closeUp) this.closeUp(subject);
  }

  /** Reframe only if the action has left the screen, or become small on it. @param {Rect} action */
  follow(action) {
    if (this.#closeUp || !this.following || !this.size.width || !this.size.height) return;
    const fitted = this.#fit(action);
    const old = this.#target;
    if (old && containsRect(this.visible(old), action) && old.scale > fitted.scale * TOO_LOOSE)
      return;
    if (old && old.x === fitted.x && old.y === fitted.y) return;
    this.#moveTo(fitted, Boolean(old));
  }

  /** Fit the action on screen, and follow it from now on. @param {Rect} action */
  refit(action) {
    this.following = true;
    this.#closeUp = false;
    this.#moveTo(this.#fit(action), true);
    this.onChange();
  }

  /** Show something large enough to work on, unless it is so already. @param {Rect} subject */
  closeUp(subject) {
    const [now, fitted] = [this.frame, this.#fit(subject)];
    const wanted = Math.min(fitted.scale, WORKING_SCALE);
    if (now.scale >= wanted * 0.8 && containsRect(this.visible(now), subject)) return;

    this.#closeUp = true;
    this.#moveTo({ ...fitted, scale: clamp(now.scale, wanted, fitted.scale) }, true);
    this.onChange();
  }

  /** Move the chart across the screen, and stop following the action.
   * @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const { x, y, scale } = this.frame;
    this.#moveByUser({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /** Multiply the scale by a factor, and stop following the action.
   * @param {number} factor @param {Point} [pixel] the point on screen that stays put */
  zoom(factor, pixel) {
    const frame = this.frame;
    const scale = clamp(frame.scale * factor, MIN_SCALE, MAX_SCALE);
    const pivot = pixel ? this.toChart(pixel) : frame;
    this.#moveByUser({ ...lerpPoint(pivot, frame, frame.scale / scale), scale });
  }

  /** Run a move without calling `onChange`, for a caller that shows the move itself.
   * @param {() => void} move */
  withoutNotifying(move) {
    this.#isQuiet = true;
    move();
    this.#isQuiet = false;
  }

  /** Return the point of the chart that lies under a pixel.
   * @param {Point} pixel @returns {Point} */
  toChart(pixel) {
    const frame = this.frame;
    const { x, y } = this.visible(frame);
    return { x: x + pixel.x / frame.scale, y: y + pixel.y / frame.scale };
  }

  /** Return the point of the chart that was clicked. It is measured from `.waters`, which stays put
   * while the drawing is dragged.
   * @param {MouseEvent} event */
  eventToChart({ target, clientX, clientY }) {
    const box = /** @type {Element} */ (target).closest(".waters")?.getBoundingClientRect();
    return this.toChart({ x: clientX - (box?.x ?? 0), y: clientY - (box?.y ?? 0) });
  }

  /** Return the frame that shows the action clear of the buttons along the chart's foot.
   * @param {Rect} action @returns {Frame} */
  #fit(action) {
    const frame = fitFrame(action, { ...this.size, height: this.size.height - TOOLS_PIXELS });
    return { ...frame, y: frame.y + TOOLS_PIXELS / 2 / frame.scale };
  }

  /** @param {Frame} frame */
  #moveByUser(frame) {
    this.following = false;
    this.#closeUp = false;
    this.#moveTo(frame, false);
    if (!this.#isQuiet) this.onChange();
  }

  /** @param {Frame} frame @param {boolean} smoothly */
  #moveTo(frame, smoothly) {
    this.#glide =
      smoothly && !reducedMotion.matches ? { from: this.frame, since: performance.now() } : null;
    this.#target = frame;
  }
}

/** Return the part of the chart that a frame shows on a screen of some size.
 * @param {Frame} frame @param {{width: number, height: number}} size @returns {Rect} */
export function visibleRect({ x, y, scale }, size) {
  const [width, height] = [size.width / scale, size.height / scale];
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** Return the frame that shows a rectangle with a small margin, within the limits of scale.
 * @param {Rect} rect @param {{width: number, height: number}} size @returns {Frame} */
export function fitFrame(rect, size) {
  const scale = 0.94 * Math.min(size.width / rect.width, size.height / rect.height);
  return {
    x: rect.x + rect.width / 2,
    y: rect.y + rect.height / 2,
    scale: clamp(scale, MIN_SCALE, MAX_FITTED_SCALE),
  };
}

/** Return whether one rectangle lies wholly within another.
 * @param {Rect} outer @param {Rect} inner */
export function containsRect(outer, inner) {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

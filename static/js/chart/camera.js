/** Which part of the chart is on screen. */

/** @import {Point, Rect} from "./geometry.js" */
import { between, clamp, mix } from "./geometry.js";

/** @typedef {{x: number, y: number, scale: number}} Frame a centre, and pixels per chart unit */

const [LEAST_SCALE, MOST_SCALE, MOST_FITTED_SCALE] = [0.04, 3, 1.5];
const GLIDE_MS = 700;
const TOOLS_PIXELS = 40;
const WORKING_SCALE = 0.9;
const TOO_LOOSE = 0.62;

export const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** It keeps the action in sight until its user moves it, and from then on it is theirs. */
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

  /** @returns {Frame} */
  get frame() {
    const target = this.#target ?? { x: 0, y: 0, scale: 1 };
    if (!this.#glide) return target;

    const { from, since } = this.#glide;
    const share = 1 - (1 - clamp((performance.now() - since) / GLIDE_MS, 0, 1)) ** 3;
    return { ...between(from, target, share), scale: mix(from.scale, target.scale, share) };
  }

  get gliding() {
    return Boolean(this.#glide && performance.now() - this.#glide.since < GLIDE_MS);
  }

  /** @param {Frame} frame @returns {Rect} */
  visible({ x, y, scale }) {
    const [width, height] = [this.size.width / scale, this.size.height / scale];
    return { x: x - width / 2, y: y - height / 2, width, height };
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    this.size = { width, height };
    if (this.following && !this.#closeUp) this.#target = null;
    this.onChange();
  }

  /** Another audience may have another chart altogether. @param {string} audience */
  lookAs(audience) {
    if (audience === this.#audience) return;
    this.#audience = audience;
    this.following = true;
  }

  /** At a new step a close-up moves on with its subject, or ends if it has none.
   * @param {string} step @param {Rect | null} subject */
  atStep(step, subject) {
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
    if (old && holds(this.visible(old), action) && old.scale > fitted.scale * TOO_LOOSE) return;
    if (old && old.x === fitted.x && old.y === fitted.y) return;
    this.#moveTo(fitted, Boolean(old));
  }

  /** @param {Rect} action */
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
    if (now.scale >= wanted * 0.8 && holds(this.visible(now), subject)) return;

    this.#closeUp = true;
    this.#moveTo({ ...fitted, scale: clamp(now.scale, wanted, fitted.scale) }, true);
    this.onChange();
  }

  /** @param {number} dx @param {number} dy in pixels */
  pan(dx, dy) {
    const { x, y, scale } = this.frame;
    this.#takeOver({ x: x - dx / scale, y: y - dy / scale, scale });
  }

  /** @param {number} factor @param {Point} [pixel] the point on screen that stays put */
  zoom(factor, pixel) {
    const frame = this.frame;
    const scale = clamp(frame.scale * factor, LEAST_SCALE, MOST_SCALE);
    const pivot = pixel ? this.toChart(pixel) : frame;
    this.#takeOver({ ...between(pivot, frame, frame.scale / scale), scale });
  }

  /** For a caller who will show the move itself. @param {() => void} move */
  quietly(move) {
    this.#isQuiet = true;
    move();
    this.#isQuiet = false;
  }

  /** @param {Point} pixel @returns {Point} */
  toChart(pixel) {
    const frame = this.frame;
    const { x, y } = this.visible(frame);
    return { x: x + pixel.x / frame.scale, y: y + pixel.y / frame.scale };
  }

  /** Where on the chart something in it was clicked. The drawing may have slid, and its waters
   * never do. @param {MouseEvent} event */
  clicked({ target, clientX, clientY }) {
    const box = /** @type {Element} */ (target).closest(".waters")?.getBoundingClientRect();
    return this.toChart({ x: clientX - (box?.x ?? 0), y: clientY - (box?.y ?? 0) });
  }

  /** Clear of the buttons along the foot of the chart. @param {Rect} action @returns {Frame} */
  #fit(action) {
    const frame = fit(action, { ...this.size, height: this.size.height - TOOLS_PIXELS });
    return { ...frame, y: frame.y + TOOLS_PIXELS / 2 / frame.scale };
  }

  /** @param {Frame} frame */
  #takeOver(frame) {
    this.following = false;
    this.#closeUp = false;
    this.#moveTo(frame, false);
    if (!this.#isQuiet) this.onChange();
  }

  /** @param {Frame} frame @param {boolean} smoothly */
  #moveTo(frame, smoothly) {
    this.#glide =
      smoothly && !stillness.matches ? { from: this.frame, since: performance.now() } : null;
    this.#target = frame;
  }
}

/** @param {Rect} rect @param {{width: number, height: number}} size @returns {Frame} */
export function fit(rect, size) {
  const scale = 0.94 * Math.min(size.width / rect.width, size.height / rect.height);
  return {
    x: rect.x + rect.width / 2,
    y: rect.y + rect.height / 2,
    scale: clamp(scale, LEAST_SCALE, MOST_FITTED_SCALE),
  };
}

/** @param {Rect} outer @param {Rect} inner */
export function holds(outer, inner) {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

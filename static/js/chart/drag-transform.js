/** Moves the chart cheaply during a drag or a pinch, by transforming its last drawing. */

/** @import {Camera, Frame} from "./camera.js" */
import { containsRect } from "./camera.js";
import { overscan } from "./geometry.js";

const REST_MS = 400;
const MAX_MAGNIFICATION = 2;

/** The transform on a chart that is being dragged. The chart is drawn again once the pointer
 * rests or lifts, or before the edge of the drawing could show. */
export class DragTransform {
  /** @type {Frame} */
  #drawn = { x: 0, y: 0, scale: 1 };
  #restTimer = 0;

  /** @param {HTMLElement} container which stays put, with the drawing in it
   * @param {Camera} camera */
  constructor(container, camera) {
    this.container = container;
    this.camera = camera;
    // As a style, each shift would have Chromium sort every mark into layers again.
    this.effect = new KeyframeEffect(container.firstElementChild, null, { duration: Infinity });
    this.animation = new Animation(this.effect);
  }

  /** Drop the transform, and record the frame that was drawn. Call it after each drawing.
   * @param {Frame} frame */
  reset(frame) {
    this.#drawn = frame;
    this.animation.cancel();
  }

  /** Run a move of the camera, and transform the last drawing to match.
   * @param {() => void} move */
  move(move) {
    const { camera } = this;
    camera.withoutNotifying(move);
    clearTimeout(this.#restTimer);
    this.#restTimer = setTimeout(() => this.stop(), REST_MS);

    const [drawn, now] = [this.#drawn, camera.frame];
    const growth = now.scale / drawn.scale;
    const [dx, dy] = [(drawn.x - now.x) * now.scale, (drawn.y - now.y) * now.scale].map(Math.round);
    const transform = `translate(${dx}px, ${dy}px) scale(${growth})`;
    this.effect.setKeyframes([{ transform }, { transform }]);
    if (this.animation.playState === "idle") this.animation.play();
    this.container.dataset.sliding ??= "";

    const isCovered = containsRect(overscan(camera.visible(drawn)), camera.visible(now));
    if (growth > MAX_MAGNIFICATION || !isCovered) camera.onChange();
  }

  /** End the drag, and have the chart drawn again. */
  stop() {
    if (!this.#restTimer) return;
    clearTimeout(this.#restTimer);
    this.#restTimer = 0;
    delete this.container.dataset.sliding;
    this.camera.onChange();
  }
}

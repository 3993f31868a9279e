/** Under a finger the chart slides as it was last drawn, which costs next to nothing. It is drawn
 * afresh once the finger rests or lifts, or before the edge of the drawing could show. */

/** @import {Camera, Frame} from "./camera.js" */
import { holds } from "./camera.js";
import { overscan } from "./geometry.js";

const REST_MS = 400;
const MOST_BLUR = 2;

export class Sliding {
  /** @type {Frame} */
  #drawn = { x: 0, y: 0, scale: 1 };
  #rest = 0;

  /** @param {HTMLElement} waters that stay put, with the drawing in them @param {Camera} camera */
  constructor(waters, camera) {
    this.waters = waters;
    this.camera = camera;
    // As a style, each shift would have Chromium sort every mark into layers again.
    this.shift = new KeyframeEffect(waters.firstElementChild, null, { duration: Infinity });
    this.holding = new Animation(this.shift);
  }

  /** After each drawing. @param {Frame} frame */
  drawnAt(frame) {
    this.#drawn = frame;
    this.holding.cancel();
  }

  /** @param {() => void} move the camera */
  by(move) {
    const { camera } = this;
    camera.quietly(move);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.stop(), REST_MS);

    const [drawn, now] = [this.#drawn, camera.frame];
    const growth = now.scale / drawn.scale;
    const [dx, dy] = [(drawn.x - now.x) * now.scale, (drawn.y - now.y) * now.scale].map(Math.round);
    const transform = `translate(${dx}px, ${dy}px) scale(${growth})`;
    this.shift.setKeyframes([{ transform }, { transform }]);
    if (this.holding.playState === "idle") this.holding.play();
    this.waters.dataset.sliding ??= "";

    const isCovered = holds(overscan(camera.visible(drawn)), camera.visible(now));
    if (growth > MOST_BLUR || !isCovered) camera.onChange();
  }

  stop() {
    if (!this.#rest) return;
    clearTimeout(this.#rest);
    this.#rest = 0;
    delete this.waters.dataset.sliding;
    this.camera.onChange();
  }
}

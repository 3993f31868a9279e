/** Under a finger the chart slides as it was last drawn, which costs next to nothing. It is drawn
 * afresh once the finger rests or lifts, or before the edge of the drawing could show. */

/** @import {Camera, Frame} from "./camera.js" */
import { holds } from "./camera.js";
import { overscan } from "./geometry.js";

const REST_MS = 150;
const MOST_BLUR = 2;

export class Sliding {
  /** @type {Frame} */
  #drawn = { x: 0, y: 0, scale: 1 };
  #rest = 0;

  /** @param {SVGElement} world all that is drawn on the chart @param {Camera} camera */
  constructor(world, camera) {
    this.world = world;
    this.camera = camera;
  }

  /** After each drawing. @param {Frame} frame */
  drawnAt(frame) {
    this.#drawn = frame;
    this.world.style.transform = "";
  }

  /** @param {() => void} move the camera */
  by(move) {
    const { camera, world } = this;
    camera.quietly(move);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(() => this.stop(), REST_MS);

    const [drawn, now] = [this.#drawn, camera.frame];
    const growth = now.scale / drawn.scale;
    world.style.willChange = "transform";
    world.style.transform = `translate(${drawn.x}px, ${drawn.y}px) scale(${growth}) translate(${-now.x}px, ${-now.y}px)`;
    if (growth > MOST_BLUR || !holds(overscan(camera.visible(drawn)), camera.visible(now))) {
      this.stop();
    }
  }

  stop() {
    if (!this.#rest) return;
    clearTimeout(this.#rest);
    this.#rest = 0;
    this.world.style.willChange = "";
    this.camera.onChange();
  }
}

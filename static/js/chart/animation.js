/** Draws a page again, frame after frame, for as long as anything on its chart moves. */

/** @import {Context} from "../table/types.js" */

export class Animation {
  #frame = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
  }

  request() {
    this.cancel();
    this.#frame = requestAnimationFrame(this.draw);
  }

  /** Before a drawing, which makes the one that was asked for needless. */
  cancel() {
    cancelAnimationFrame(this.#frame);
  }

  /** After each drawing. @param {Context} context */
  goOn({ game, camera, ui: { playback }, act }) {
    const isDone = playback && performance.now() - playback.since > game.duration(playback.entries);
    if (isDone) act.ui({ playback: null });
    else if (playback || camera.gliding) this.request();
  }
}

/** A still chart: a scenario's picture, or a report's. */

/** @import {Child} from "../dom.js" */
/** @import {Game, View} from "../table/types.js" */
/** @import {Rect} from "./geometry.js" */
import { h } from "../dom.js";
import { fit } from "./camera.js";
import { RHUMBS, rose } from "./rose.js";

/**
 * @param {Game} game @param {View} view @param {{width: number, height: number}} size
 * @param {Rect} [subject] @param {(scale: number) => Child} [over] what is drawn on top
 */
export function still(game, view, size, subject = game.bounds(view), over = () => null) {
  const { x, y, scale } = fit(subject, size);
  const [width, height] = [size.width / scale, size.height / scale];
  const visible = { x: x - width / 2, y: y - height / 2, width, height };
  const viewBox = `${visible.x} ${visible.y} ${width} ${height}`;
  const layers = game.layers(view, { visible, scale, playback: null }, null);

  return [h("svg.sea", { viewBox }, RHUMBS, layers, over(scale)), rose(game.weather(view))];
}

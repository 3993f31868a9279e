/** A chart that cannot be moved, for a scenario's thumbnail or a report. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Game, View} from "../table/types.js" */
/** @import {Rect} from "./geometry.js" */
import { h } from "../lib/dom.js";
import { fitFrame } from "./camera.js";
import { RHUMBS, rose } from "./rose.js";

/** Return a view's chart and compass rose, fitted to a subject.
 * @param {Game} game @param {View} view @param {{width: number, height: number}} size
 * @param {Rect} [subject] @param {(scale: number) => Child} [over] what is drawn on top */
export function staticChart(game, view, size, subject = game.bounds(view), over = () => null) {
  const { x, y, scale } = fitFrame(subject, size);
  const [width, height] = [size.width / scale, size.height / scale];
  const visible = { x: x - width / 2, y: y - height / 2, width, height };
  const viewBox = `${visible.x} ${visible.y} ${width} ${height}`;
  const layers = game.layers(view, { visible, scale, playback: null }, null);

  return [h("svg.sea", { viewBox }, RHUMBS, layers, over(scale)), rose(game.weather(view))];
}

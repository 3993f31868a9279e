/** A chart that cannot be moved, for a scenario's thumbnail or a report. */

import { h } from "../lib/dom.js";
import { fitFrame, visibleRect } from "./camera.js";
/** @import {Child} from "../lib/dom.js" */
/** @import {Game, View} from "../table/types.js" */
/** @import {Rect} from "./geometry.js" */
import { viewBox } from "./geometry.js";
import { RHUMBS, rose } from "./rose.js";

/** Return a view's chart and compass rose, fitted to a subject.
 * @param {Game} game @param {View} view @param {{width: number, height: number}} size
 * @param {Rect} [subject] @param {(scale: number) => Child} [over] what is drawn on top */
export function staticChart(game, view, size, subject = game.bounds(view), over = () => null) {
  const frame = fitFrame(subject, size);
  const [{ scale }, visible] = [frame, visibleRect(frame, size)];
  const layers = game.layers(view, { visible, scale, playback: null }, null);
  const sea = h("svg.sea", { viewBox: viewBox(visible) }, RHUMBS, layers, over(scale));
  return [sea, rose(game.weather(view))];
}

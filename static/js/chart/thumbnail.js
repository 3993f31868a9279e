/** A small, still chart of a scenario. */

/** @import {Game, View} from "../table/types.js" */
import { h } from "../dom.js";
import { fit } from "./camera.js";
import { RHUMBS, rose } from "./rose.js";

const SIZE = { width: 360, height: 220 };

/** @param {Game} game @param {View} view */
export function thumbnail(game, view) {
  const { x, y, scale } = fit(game.bounds(view), SIZE);
  const [width, height] = [SIZE.width / scale, SIZE.height / scale];
  const visible = { x: x - width / 2, y: y - height / 2, width, height };
  const viewBox = `${visible.x} ${visible.y} ${width} ${height}`;

  return [
    h("svg.sea", { viewBox }, RHUMBS, game.layers(view, { visible, scale, playback: null }, null)),
    rose(game.weather(view)),
  ];
}

/** Places and draws the ships' tokens, on a chart or on the map. */

/** @import {Direction, Ship, SideKnowledge} from "#types/voyage" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Viewport} from "../../table/types.js" */
/** @import {Square, Tiles, View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath } from "../../chart/geometry.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { sideOf } from "../ships.js";
import { centre, isLand, letterAt, plus, SQUARE, STEPS } from "../squares.js";
import { drawHull } from "./hull.js";
import { drawAtSquare } from "./marks.js";

const SIDEWAYS_OFFSETS = [0, 27, -27, 50, -50];
const LABEL_LINE_HEIGHT = 13;

/** Positions for tokens. It keeps ships in one square apart, and puts one on a coast at the water's
 * edge. */
export class TokenLayout {
  /** @type {Map<string, number>} */
  #taken = new Map();

  /** @param {Tiles} tiles @param {string} waters the letters that are known to be water */
  constructor(tiles, waters) {
    this.tiles = tiles;
    this.waters = waters;
  }

  /**
   * Return the next free position in a square, and one for the name in the list under it.
   * @param {Square} square @param {Direction} [side] of a neck of land, if she lies on one
   * @returns {{at: Point, nameAt: Point}}
   */
  take(square, side) {
    const key = `${square} ${side ?? ""}`;
    const count = this.#taken.get(key) ?? 0;
    this.#taken.set(key, count + 1);
    const { x, y } = centre(plus(square, this.#seaward(square, side)));
    const aside = SIDEWAYS_OFFSETS[count % SIDEWAYS_OFFSETS.length];
    return { at: { x: x + aside, y }, nameAt: { x: -aside, y: count * LABEL_LINE_HEIGHT } };
  }

  /** @param {Square} square @param {Direction} [side] @returns {Square} */
  #seaward(square, side) {
    if (!square.every(Number.isInteger) || !isLand(letterAt(this.tiles, square))) return [0, 0];
    const toWater = Object.values(STEPS).filter((step) =>
      this.waters.includes(letterAt(this.tiles, plus(square, step))),
    );
    const sum = side ? STEPS[side] : toWater.reduce(plus, [0, 0]);
    const [x, y] = sum.some(Boolean) ? sum : [0, 1];
    const reach = 0.62 / Math.hypot(x, y);
    return [x * reach, y * reach];
  }
}

/**
 * Draw a side's own ship with any party ashore, or her wreck.
 * @param {View} view @param {Ship} ship @param {Square} square @param {TokenLayout} layout
 * @param {Viewport} viewport
 */
export function drawOwnShip(view, ship, square, layout, viewport) {
  const side = sideIndex(view, sideOf(view, ship));
  if (ship.lost) {
    const wreck = h("path.mast", { d: "M-11 5h22M-7 5l3 -9M1 5l4 -13M-6 -1l5 2M1 -4l6 2" });
    const label = h("text.label", { y: 20 }, ship.name);
    return drawAtSquare("g.wreck", ship.id, square, viewport, [wreck, label]);
  }

  const { id: key, name, craft, heading, lights: lit } = ship;
  const position = layout.take(square, ship.seaward);
  const furled = Boolean(ship.berth) || ship.mode === "row";
  const trail = ship.party?.trail.map((step) => plus(square, step));
  const hull = { key, craft, ...position, heading, side, name, furled, lit, look: { ours: true } };
  return [trail && drawParty(trail, side, key, viewport), drawHull(hull, viewport.scale)];
}

/** @param {Square[]} trail @param {number} side @param {string} key @param {Viewport} viewport */
function drawParty(trail, side, key, viewport) {
  const figure = (/** @type {number} */ x) => `M${x} -3v7l-2.5 6m2.5 -6l2.5 6m-5.5 -10h6`;
  return h(
    "g.party",
    { key, class: sideClass(side) },
    h("path.footsteps", { d: linePath(trail.map(centre)) }),
    drawAtSquare("g", key, trail[trail.length - 1], viewport, [
      h("circle.camp", { r: SQUARE / 3 }),
      h("path", { d: figure(-4) + figure(4) }),
      [-4, 4].map((cx) => h("circle", { cx, cy: -6, r: 2.2 })),
    ]),
  );
}

/**
 * Draw the ships that a side has in sight, and where it last saw others.
 * @param {View} view @param {SideKnowledge} knowledge @param {TokenLayout} layout
 * @param {Viewport} viewport
 */
export function drawSails(view, { sails }, layout, { scale }) {
  return Object.entries(sails).map(([number, sail]) => {
    const gone = !sail.seen_by.length;
    const title = sail.name ?? `a ${sail.craft}`;
    const name = gone ? `${title}, day ${sail.day}` : title;
    const hull = { ...sail, ...layout.take(sail.square, sail.seaward), key: `sail ${number}` };
    return drawHull({ ...hull, side: sideIndex(view, sail.side), name, look: { gone } }, scale);
  });
}

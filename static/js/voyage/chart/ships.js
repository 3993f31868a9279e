/** Where each ship's token goes, on a chart or on the map. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {View, Viewport} from "../../table/types.js" */
/** @import {Account, Ship, Square, Tiles} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath } from "../../chart/geometry.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { sideOf } from "../fleet.js";
import { centre, isLand, letterAt, plus, SQUARE, STEPS } from "../squares.js";
import { token } from "./craft.js";
import { pinned } from "./marks.js";

const FANNED = [0, 27, -27, 50, -50];
const LINE_OF_NAMES = 13;

/** Keeps ships in one square apart, and puts one in a coast's square at the water's edge. */
export class Moorings {
  /** @type {Map<string, number>} */
  #taken = new Map();

  /** @param {Tiles} tiles @param {string} waters the letters that are known to be water */
  constructor(tiles, waters) {
    this.tiles = tiles;
    this.waters = waters;
  }

  /** Their names are listed under the square, one to a line.
   * @param {Square} square @param {string} [side] of a neck of land, if she lies on one
   * @returns {{at: Point, nameAt: Point}} */
  take(square, side) {
    const shore = `${square} ${side ?? ""}`;
    const count = this.#taken.get(shore) ?? 0;
    this.#taken.set(shore, count + 1);
    const { x, y } = centre(plus(square, this.#seaward(square, side)));
    const aside = FANNED[count % FANNED.length];
    return { at: { x: x + aside, y }, nameAt: { x: -aside, y: count * LINE_OF_NAMES } };
  }

  /** @param {Square} square @param {string} [side] @returns {Square} */
  #seaward(square, side) {
    if (!square.every(Number.isInteger) || !isLand(letterAt(this.tiles, square))) return [0, 0];
    const wet = Object.values(STEPS).filter((step) =>
      this.waters.includes(letterAt(this.tiles, plus(square, step))),
    );
    const sum = side ? STEPS[side] : wet.reduce(plus, [0, 0]);
    const [x, y] = sum.some(Boolean) ? sum : [0, 1];
    const reach = 0.62 / Math.hypot(x, y);
    return [x * reach, y * reach];
  }
}

/**
 * @param {View} view @param {Ship} ship @param {Square} square @param {Moorings} moorings
 * @param {Viewport} viewport
 */
export function ownShip(view, ship, square, moorings, viewport) {
  const side = sideIndex(view, sideOf(view, ship));
  if (ship.lost) {
    const wreck = h("path.mast", { d: "M-11 5h22M-7 5l3 -9M1 5l4 -13M-6 -1l5 2M1 -4l6 2" });
    return pinned("g.wreck", ship.id, square, viewport, [
      wreck,
      h("text.label", { y: 20 }, ship.name),
    ]);
  }

  const { id: key, name, craft, heading, lights: lit } = ship;
  const berth = moorings.take(square, ship.seaward);
  const furled = Boolean(ship.berth) || ship.mode === "row";
  return [
    ship.party &&
      party(
        ship.party.trail.map((step) => plus(square, step)),
        side,
        key,
        viewport,
      ),
    token(
      { key, craft, ...berth, heading, side, name, furled, lit, look: { ours: true } },
      viewport.scale,
    ),
  ];
}

/** @param {Square[]} trail @param {number} side @param {string} key @param {Viewport} viewport */
function party(trail, side, key, viewport) {
  const figure = (/** @type {number} */ x) => `M${x} -3v7l-2.5 6m2.5 -6l2.5 6m-5.5 -10h6`;
  return h(
    "g.party",
    { key, class: sideClass(side) },
    h("path.footsteps", { d: linePath(trail.map(centre)) }),
    pinned("g", key, trail[trail.length - 1], viewport, [
      h("circle.camp", { r: SQUARE / 3 }),
      h("path", { d: figure(-4) + figure(4) }),
      [-4, 4].map((cx) => h("circle", { cx, cy: -6, r: 2.2 })),
    ]),
  );
}

/** Ships in sight, and where others were last seen.
 * @param {View} view @param {Account} account @param {Moorings} moorings @param {Viewport} viewport */
export function sailMarks(view, { sails }, moorings, viewport) {
  return Object.entries(sails).map(
    ([number, { craft, square, heading, day, seen_by, ...known }]) => {
      const gone = !seen_by.length;
      const title = known.name ?? `a ${craft}`;
      const berth = moorings.take(square, known.seaward);
      const [side, name] = [sideIndex(view, known.side), gone ? `${title}, day ${day}` : title];
      return token(
        { key: `sail ${number}`, craft, ...berth, heading, side, name, look: { gone } },
        viewport.scale,
      );
    },
  );
}

/** Ships' names on the chart, and at its edge those of ships that are beyond it. */

/** @import {Point, Rect} from "../../chart/geometry.js" */
/** @import {Context, View, Viewport} from "../../table/types.js" */
/** @import {Lie} from "../compass.js" */
/** @import {Sighting} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { bearing, distanceBetween, lerpPoint, svgTransform } from "../../chart/geometry.js";
import { boxBeyond, clearestBox, letterSize, textExtent, textProps } from "../../chart/labels.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { FOOT, inFeet, lieOf } from "../compass.js";
import { allShips, chosenShip, movingShip, rangeBetween } from "../fleet.js";
import { unseenWords } from "../wording.js";
import { absentShips } from "./cover.js";
import { hullBoxes } from "./hull.js";
import { badgeBoxes } from "./ring.js";

const INSET_PIXELS = { x: 16, y: 72 };

/** @param {View} view @param {(ship: Sighting) => Lie} lieNow @param {Viewport} viewport
 * @param {Context | null} context */
export function names(view, lieNow, viewport, context) {
  const present = allShips(view)
    .filter(({ standing }) => standing !== "escaped")
    .map((ship) => ({ ...ship, lie: lieNow(ship), note: noteOn(view, ship, viewport) }));
  const absent = absentShips(view).map((mark) => ({
    length: 50,
    beam: 15,
    ...mark,
    lie: lieOf(mark.pose),
  }));
  const [size, taken] = [letterSize(viewport.scale), [...present, ...absent].flatMap(hullBoxes)];
  const moving = context && movingShip(context);
  if (moving) taken.push(...badgeBoxes(view, moving, viewport.scale));

  const labels = [...present, ...absent].map(({ id, name, side, lie, length, beam, note }) => {
    const props = { key: id, class: sideClass(sideIndex(view, side)) };
    const words = note ? `${name}, ${note}` : name;
    if (context && viewport.visible.width && !isWithin(lie, viewport.visible))
      return h("g", props, pointer(`${words}${rangeTo(context, id, lie)}`, lie, viewport));

    const off = (/** @type {number} */ angle, /** @type {number} */ feet) =>
      boxBeyond(lie, lie.angle + angle, feet * FOOT, textExtent(words, size));
    const upward = lie.angle % 360 < 180 ? -90 : 90;
    const abeam = [off(upward, beam + 2), off(-upward, beam + 2)];
    const astern = off(180, length * 0.68);
    const isMoving = moving?.id === id;
    const box = clearestBox(
      isMoving ? [astern, ...abeam] : [...abeam, astern],
      taken,
      viewport.visible,
    );
    taken.push(box);
    const onclick = context && (() => context.actions.setUi({ chosen: id }));
    return h("text.label", { ...props, ...textProps(box), onclick }, words);
  });
  return h("g.names", null, labels);
}

/** @param {View} view @param {Sighting} ship @param {Viewport} viewport */
function noteOn(view, ship, { playback }) {
  const plight = ship.standing ?? (ship.aground ? "aground" : ship.in_irons && "in irons");
  return unseenWords(view, ship) || (!playback && plight) || "";
}

/** @param {Point} point @param {Rect} rect */
function isWithin(point, { x, y, width, height }) {
  return point.x > x && point.x < x + width && point.y > y && point.y < y + height;
}

/** Return the words for how far a ship is from the chosen one. An enemy's range is the one that
 * the rules use, between the hulls. Any other is a rough one, between their middles.
 * @param {Context} context @param {string} id @param {Point} place */
function rangeTo(context, id, place) {
  const chosen = movingShip(context) ?? chosenShip(context);
  if (!chosen || chosen.id === id) return "";

  const range = rangeBetween(context.view, chosen.id, id);
  const rough = Math.round(distanceBetween(lieOf(chosen.pose), place) / FOOT / 10) * 10;
  return range === undefined ? `, about ${inFeet(rough)}` : `, ${inFeet(range)}`;
}

/** @param {string} name @param {Point} place @param {Viewport} viewport */
function pointer(name, place, { visible, scale }) {
  const middle = { x: visible.x + visible.width / 2, y: visible.y + visible.height / 2 };
  const share = Math.min(
    (visible.width / 2 - INSET_PIXELS.x / scale) / Math.abs(place.x - middle.x),
    (visible.height / 2 - INSET_PIXELS.y / scale) / Math.abs(place.y - middle.y),
  );
  const isEast = place.x > middle.x;
  return h(
    "g.far-off",
    { transform: `${svgTransform(lerpPoint(middle, place, share))} scale(${1 / scale})` },
    h("path", { d: "M0 -9L7 6L0 2L-7 6Z", transform: `rotate(${bearing(middle, place)})` }),
    h(
      "text.label",
      {
        x: isEast ? 6 : -6,
        y: place.y < middle.y ? 24 : -14,
        style: { "text-anchor": isEast ? "end" : "start" },
      },
      name,
    ),
  );
}

/** Ships' names on the chart, and at its edge those of ships that are beyond it. */

/** @import {Sighting} from "#types/skirmish" */
/** @import {Point, Rect} from "../../chart/geometry.js" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {Context, View, Viewport} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { bearing, distanceBetween, lerpPoint } from "../../chart/geometry.js";
import { boxBeyond, claimBox, letterSize, textExtent, textProps } from "../../chart/labels.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { chartPose, FOOT, inFeet, pixelTransform } from "../compass.js";
import { allShips, chosenShip, movingShip, rangeBetween } from "../ships.js";
import { unseenWords } from "../wording.js";
import { absentShips } from "./concealment.js";
import { hullBoxes } from "./hull.js";
import { badgeBoxes } from "./ring.js";

const INSET_PIXELS = { x: 16, y: 72 };

/** Draw each ship's name where it covers least, or a pointer to her if she is off screen.
 * @param {View} view @param {(ship: Sighting) => ChartPose} poseOf @param {Viewport} viewport
 * @param {Context | null} context */
export function drawLabels(view, poseOf, viewport, context) {
  const present = allShips(view)
    .filter(({ standing }) => standing !== "escaped")
    .map((ship) => ({ ...ship, at: poseOf(ship), note: noteOn(view, ship, viewport) }));
  const absent = absentShips(view).map((mark) => ({ ...mark, at: chartPose(mark.pose) }));
  const [size, taken] = [letterSize(viewport.scale), [...present, ...absent].flatMap(hullBoxes)];
  const moving = context && movingShip(context);
  if (moving) taken.push(...badgeBoxes(view, moving, viewport.scale));

  const labels = [...present, ...absent].map(({ id, name, side, at, length, beam, note }) => {
    const props = { key: id, class: sideClass(sideIndex(view, side)) };
    const words = note ? `${name}, ${note}` : name;
    if (context && viewport.visible.width && !isWithin(at, viewport.visible))
      return h("g", props, edgePointer(`${words}${rangeTo(context, id, at)}`, at, viewport));

    const off = (/** @type {number} */ angle, /** @type {number} */ feet) =>
      boxBeyond(at, at.angle + angle, feet * FOOT, textExtent(words, size));
    const upward = at.angle % 360 < 180 ? -90 : 90;
    const abeam = [off(upward, beam + 2), off(-upward, beam + 2)];
    const astern = off(180, length * 0.68);
    const places = moving?.id === id ? [astern, ...abeam] : [...abeam, astern];
    const box = claimBox(places, taken, viewport.visible);
    const onclick = context && (() => context.actions.setUi({ chosen: id }));
    return h("text.label", { ...props, ...textProps(box), onclick }, words);
  });
  return h("g.names", null, labels);
}

/** Return the words that follow a ship's name, such as `aground`, or "".
 * @param {View} view @param {Sighting} ship @param {Viewport} viewport */
function noteOn(view, ship, { playback }) {
  const condition = ship.standing ?? (ship.aground ? "aground" : ship.in_irons && "in irons");
  return unseenWords(view, ship) || (!playback && condition) || "";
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
  const rough = Math.round(distanceBetween(chartPose(chosen.pose), place) / FOOT / 10) * 10;
  return range === undefined ? `, about ${inFeet(rough)}` : `, ${inFeet(range)}`;
}

/** Draw an arrow and a name at the chart's edge, for a place that is beyond it.
 * @param {string} name @param {Point} place @param {Viewport} viewport */
function edgePointer(name, place, { visible, scale }) {
  const middle = { x: visible.x + visible.width / 2, y: visible.y + visible.height / 2 };
  const share = Math.min(
    (visible.width / 2 - INSET_PIXELS.x / scale) / Math.abs(place.x - middle.x),
    (visible.height / 2 - INSET_PIXELS.y / scale) / Math.abs(place.y - middle.y),
  );
  const isEast = place.x > middle.x;
  const style = { "text-anchor": isEast ? "end" : "start" };
  return h(
    "g.far-off",
    { transform: pixelTransform(lerpPoint(middle, place, share), scale) },
    h("path", { d: "M0 -9L7 6L0 2L-7 6Z", transform: `rotate(${bearing(middle, place)})` }),
    h("text.label", { x: isEast ? 6 : -6, y: place.y < middle.y ? 24 : -14, style }, name),
  );
}

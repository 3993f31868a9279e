/** What is out of sight, on the chart: fog, last-seen marks, unseen ships and reinforcements. */

/** @import {Position, Ship} from "#types/wsim" */
/** @import {Point, Rect} from "../../chart/geometry.js" */
/** @import {View} from "../types.js" */
/** @import {Pose} from "./poses.js" */
import { clamp, svgTransform } from "../../chart/geometry.js";
import { fogBeyond } from "../../chart/hex/marks.js";
import { claimBox, textExtent, textProps } from "../../chart/labels.js";
import { h } from "../../lib/dom.js";
import { allShips } from "../ships.js";
import { unseenWords } from "../wording.js";
import { colourOf, hullPath } from "./hull.js";
import { amidships, hexesOf, middleOf, placedAt } from "./poses.js";

const CLOSE_UP_SCALE = 0.8;
/** The hull of every mark, since a mark does not say how big she was. */
const GENERIC_HULL = hullPath({ ship_class: 3 });

/** Draw fog over all that our lookouts cannot see. @param {View} view @param {Rect} visible */
export function fogLayer(view, visible) {
  const { fog, secrets } = view.game;
  if (!fog) return null;

  const ours = allShips(view).filter(({ id }) => id in secrets);
  const lookouts = (ours.length ? ours : allShips(view)).flatMap((ship) => hexesOf(ship.position));
  return fogBeyond(lookouts, fog, visible);
}

/** Return the marks of ships that were here, and ships that will be. A crowd of them has no
 * captions until it is zoomed in on, but a still chart cannot be, so it names those that were seen.
 * @param {View} view @param {number} scale @param {boolean} isStill */
export function absentShips(view, scale, isStill) {
  const { last_seen = {}, expected = {} } = view.game;
  const isCrowded = Object.keys({ ...last_seen, ...expected }).length > 3 && scale < CLOSE_UP_SCALE;
  const label = (/** @type {string} */ full, brief = "") => (isCrowded ? brief : full);
  /** @type {Rect[]} */
  const taken = [];
  const lost = Object.entries(last_seen).map(([id, mark]) => {
    const words = label(`${mark.name}, seen on turn ${mark.turn}`, isStill ? mark.name : "");
    return absentShip(view, "last-seen", { id, ...mark }, words, scale, taken);
  });
  const coming = Object.values(expected).map(({ ship, turn }) =>
    absentShip(
      view,
      "expected",
      ship,
      label(`${ship.name}, arrives on turn ${turn}`),
      scale,
      taken,
    ),
  );
  return h("g.absent", null, lost, coming);
}

/** @param {View} view @param {string} kind
 * @param {{id: string, side: string, position: Position}} ship
 * @param {string} label @param {number} scale @param {Rect[]} taken the captions so far */
function absentShip(view, kind, { id, side, position }, label, scale, taken) {
  return h(
    `g.${kind}`,
    { key: id, "data-absent": id, class: colourOf(view, { side }) },
    h("path", { d: GENERIC_HULL, transform: placedAt(position) }),
    label && caption(middleOf(position), label, scale, taken),
  );
}

/** Draw a ring round each ship that a side cannot see.
 * @param {View} view @param {(ship: Ship) => Pose} poseNow */
export function unseenMarks(view, poseNow) {
  const unseen = allShips(view).filter((ship) => unseenWords(view, ship));
  const marks = unseen.map((ship) => {
    const pose = poseNow(ship);
    return h(
      "g.veiled",
      { key: ship.id, "data-unseen": ship.id, class: colourOf(view, ship) },
      h("ellipse", { rx: 29, ry: 64, transform: svgTransform(amidships(pose), pose.angle) }),
    );
  });
  return h("g.absent", null, marks);
}

/** Return a caption at a place, moved by a line or two if another is there, and add it to `taken`.
 * @param {Point} place @param {string} text @param {number} scale
 * @param {Rect[]} taken */
function caption({ x, y }, text, scale, taken) {
  const { width, height } = textExtent(text, clamp(11 / scale, 10, 30));
  const lines = [0, 1, -1, 2, -2].map((line) => ({
    x: x - width / 2,
    y: y + (line * 1.2 - 0.5) * height,
    width,
    height,
  }));
  const room = { x: x - width, y: y - 3 * height, width: 2 * width, height: 6 * height };
  return h("text.label", textProps(claimBox(lines, taken, room)), text);
}

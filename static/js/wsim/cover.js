/** What is out of sight, on the chart: fog, last-seen marks, unseen ships and reinforcements. */

/** @import {Rect} from "../chart/geometry.js" */
/** @import {View} from "../table/types.js" */
/** @import {Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { clamp, svgTransform } from "../chart/geometry.js";
import { hexLabel } from "../chart/hex/grid.js";
import { fogBeyond } from "../chart/hex/marks.js";
import { clearestBox, textExtent, textProps } from "../chart/labels.js";
import { audienceName, sideIndex } from "../game/seats.js";
import { h } from "../lib/dom.js";
import { joinWithAnd, pluralize } from "../lib/text.js";
import { allShips, amidships, battle, hexesOf, poseOf } from "./fleet.js";
import { hullPath } from "./hull.js";

const CLOSE_UP = 0.8;
/** A mark does not say how big she was. */
const ANY_HULL = hullPath({ ship_class: 3 });

/** A wash over all that our lookouts cannot see. @param {View} view @param {Rect} visible */
export function fogWash(view, visible) {
  const { fog, secrets } = battle(view);
  if (!fog) return null;

  const ours = allShips(view).filter(({ id }) => id in secrets);
  const lookouts = (ours.length ? ours : allShips(view)).flatMap((ship) => hexesOf(ship.position));
  return fogBeyond(lookouts, fog, visible);
}

/** Return the marks of ships that were here, and ships that will be. A crowd of them has no
 * captions until it is zoomed in on, but a still chart cannot be, so it names those that were seen.
 * @param {View} view @param {number} scale @param {boolean} isStill */
export function absentShips(view, scale, isStill) {
  const { last_seen = {}, expected = {} } = battle(view);
  const isCrowded = Object.keys({ ...last_seen, ...expected }).length > 3 && scale < CLOSE_UP;
  const label = (/** @type {string} */ full, brief = "") => (isCrowded ? brief : full);
  /** @type {Rect[]} */
  const taken = [];
  const lost = Object.entries(last_seen).map(([id, mark]) =>
    outline(
      view,
      "last-seen",
      { id, ...mark },
      label(`${mark.name}, seen on turn ${mark.turn}`, isStill ? mark.name : ""),
      scale,
      taken,
    ),
  );
  const coming = Object.values(expected).map(({ ship, turn }) =>
    outline(view, "expected", ship, label(`${ship.name}, arrives on turn ${turn}`), scale, taken),
  );
  return h("g.absent", null, lost, coming);
}

/** @param {View} view @param {string} kind
 * @param {{id: string, side: string, position: Position}} ship
 * @param {string} label @param {number} scale @param {Rect[]} taken the captions so far */
function outline(view, kind, { id, side, position }, label, scale, taken) {
  const pose = poseOf(position);
  return h(
    `g.${kind}`,
    { key: id, "data-absent": id, class: sideClass(sideIndex(view, side)) },
    h("path", { d: ANY_HULL, transform: svgTransform(pose, pose.angle) }),
    label && caption(amidships(pose), label, scale, taken),
  );
}

/** A ring round each ship that a side cannot see.
 * @param {View} view @param {(ship: Ship) => import("./fleet.js").Pose} poseNow */
export function unseenMarks(view, poseNow) {
  const marks = allShips(view).map((ship) => {
    const [words, pose] = [unseenWords(view, ship), poseNow(ship)];
    const middle = amidships(pose);
    return (
      words &&
      h(
        "g.veiled",
        { key: ship.id, "data-unseen": ship.id, class: sideClass(sideIndex(view, ship.side)) },
        h("ellipse", { rx: 29, ry: 64, transform: svgTransform(middle, pose.angle) }),
      )
    );
  });
  return h("g.absent", null, marks);
}

/** Return a caption at a place, moved by a line or two if another is there, and add it to `taken`.
 * @param {{x: number, y: number}} place @param {string} text @param {number} scale
 * @param {Rect[]} taken */
function caption({ x, y }, text, scale, taken) {
  const { width, height } = textExtent(text, clamp(11 / scale, 10, 30));
  const lines = [0, 1, -1, 2, -2].map((line) => ({
    x: x - width / 2,
    y: y + (line * 1.2 - 0.5) * height,
    width,
    height,
  }));
  const box = clearestBox(lines, taken, {
    x: x - width,
    y: y - 3 * height,
    width: 2 * width,
    height: 6 * height,
  });
  taken.push(box);
  return h("text.label", textProps(box), text);
}

/** Who cannot see her, if we know of anyone. @param {View} view @param {Ship} ship */
export function unseenWords(view, ship) {
  const { unseen = {}, hidden = {} } = battle(view);
  const blind = Object.keys(unseen).filter((side) => unseen[side].includes(ship.id));
  if (!blind.length) return null;

  const names = joinWithAnd(blind.map((side) => audienceName(view, side)));
  return ship.id in hidden ? `hidden from ${names}` : `unseen by ${names}`;
}

/** A side's ships that are not on the chart, in words. @param {View} view @param {string} side */
export function absentWords(view, side) {
  const { last_seen = {}, expected = {}, hidden = {} } = battle(view);
  const lost = Object.values(last_seen)
    .filter((mark) => mark.side === side)
    .map(({ name, position, turn }) => {
      return `${name} was last seen on turn ${turn}, in hex ${hexLabel(position.bow)}.`;
    });
  const coming = Object.values(expected)
    .filter(({ ship }) => ship.side === side)
    .map(({ ship, turn }) => {
      const how = ship.id in hidden ? ", hidden" : "";
      return `${ship.name} arrives on turn ${turn}, in hex ${hexLabel(ship.position.bow)}${how}.`;
    });
  return [...lost, ...coming];
}

/** @param {View} view */
export function fogWords(view) {
  const { fog } = battle(view);
  return fog ? `Fog: lookouts see ${pluralize(fog, "hex", "hexes")}` : undefined;
}

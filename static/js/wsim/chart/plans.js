/** Orders on the chart: where ships will be, and what they will fire at. */

/** @import {Broadside, Position, Ship} from "#types/wsim" */
/** @import {Context, View} from "../types.js" */
import { clamp, linePath, svgTransform, toward } from "../../chart/geometry.js";
import { centre, hexesIn } from "../../chart/hex/grid.js";
import { regionPath } from "../../chart/hex/marks.js";
import { cacheByIdentity } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { clashes, isBlank, plotPreview } from "../draft.js";
import { allShips, BROADSIDES, chosenShip, shipById } from "../ships.js";
import { colourOf, hullOutline } from "./hull.js";
import { abeam, amidships, middleOf, placedAt, poseOf } from "./poses.js";

const RING_RADIUS = 59;
const FIELD_LABEL_DISTANCE = 250;

const fieldsPath = cacheByIdentity((/** @type {View["game"]["fields"]} */ fields) =>
  BROADSIDES.map((side) => regionPath(hexesIn(fields[side] ?? []))).join(""),
);

/** Draw the fields of fire that she would have at a position.
 * @param {View} view @param {Position} position @param {Ship} ship @param {boolean} planned */
export function fieldsOfFire(view, position, ship, planned) {
  const pose = poseOf(position);
  const colour = { planned, ...colourOf(view, ship) };
  const labels = BROADSIDES.map((side) => {
    const at = toward(amidships(pose), abeam(pose, side), FIELD_LABEL_DISTANCE);
    return h("text", at, `${side} guns`);
  });
  const outline = h("path", { d: fieldsPath(view.game.fields), transform: placedAt(position) });
  return h("g.field", { class: colour }, outline, labels);
}

/** Draw a ring round her that gives her speed on each heading.
 * @param {View} view @param {Ship} ship @param {number} scale */
export function speedRing(view, ship, scale) {
  const size = `scale(${clamp(0.9 / scale, 1, 2)})`;
  const middle = middleOf(ship.position);
  const speeds = view.game.particulars[ship.id].allowances.map((speed, heading) => {
    const transform = `${svgTransform(toward(middle, heading * 60, RING_RADIUS))} ${size}`;
    const props = { transform, class: { still: speed === 0 } };
    return h("g.speed", props, h("circle", { r: 8 }), h("text", { y: 3.8 }, speed));
  });
  const hoop = h("circle.hoop", { cx: middle.x, cy: middle.y, r: RING_RADIUS });
  return h("g.ring", null, hoop, speeds);
}

/** Draw the track and the end of every plot that we know of, whether drafted or sealed.
 * @param {Context} context */
export function ghosts(context) {
  const { view } = context;
  const chosen = chosenShip(context);
  return allShips(view).map((ship) => {
    const drafted = plotPreview(context, ship)?.track;
    const track = drafted ?? view.game.plotted?.[ship.id];
    if (!track || track.length < 2) return null;

    const end = track[track.length - 1];
    if (isBlank(context, ship)) return usualCourse(ship, track, end);

    const classes = { planned: drafted, chosen: ship === chosen, ...colourOf(view, ship) };
    return h(
      "g.ghost",
      { key: ship.id, "data-ship": ship.id, class: classes },
      h("path.track", { d: linePath(track.map(poseOf)) }),
      hullOutline(ship.build, end),
    );
  });
}

/** Return an arrow for where a lone ship goes if she is given no plot.
 * @param {Ship} ship @param {Position[]} track @param {Position} end */
function usualCourse(ship, track, end) {
  return h(
    "g.usual-course",
    { key: `${ship.id}/usual` },
    h("path", { d: linePath(track.map(poseOf)), "stroke-dasharray": "3 8" }),
    h("path", { d: "M-9 -6L0 -19L9 -6", transform: placedAt(end) }),
  );
}

/** Draw a line to the target of every broadside that we know to be ordered.
 * @param {Context} context */
export function linesOfFire(context) {
  const { view, draft } = context;
  return allShips(view).map((ship) => {
    const drafted = draft?.command.orders?.[ship.id];
    const { fire } = drafted ?? view.game.secrets[ship.id]?.action ?? {};
    const colour = { planned: drafted, ...colourOf(view, ship) };
    return BROADSIDES.map((side) => {
      const target = fire?.[side] && shipById(view, fire[side].target);
      const props = { key: `${ship.id}/${side}`, class: colour };
      return target && h("g.aim", props, lineOfFire(ship, side, target));
    });
  });
}

/** @param {Ship} ship @param {Broadside} side @param {Ship} target */
function lineOfFire(ship, side, target) {
  const pose = poseOf(ship.position);
  const from = toward(amidships(pose), abeam(pose, side), 18);
  const to = middleOf(target.position);
  const sight = [h("circle", { r: 13 }), h("path", { d: "M0 -19V-7M0 19V7M-19 0H-7M19 0H7" })];
  return [
    h("path.track", { d: linePath([from, to]) }),
    h("g.sight", { transform: svgTransform(to) }, sight),
  ];
}

/** Draw a warning sign wherever our own ships would collide.
 * @param {Context} context @param {number} scale */
export function clashMarks(context, scale) {
  return clashes(context).map(({ ships, spot }) =>
    h(
      "g.clash",
      { key: String(ships), transform: `${svgTransform(centre(spot))} scale(${1 / scale})` },
      h("path", { d: "M0 -15L14 10H-14Z" }),
      h("text", { y: 7 }, "!"),
    ),
  );
}

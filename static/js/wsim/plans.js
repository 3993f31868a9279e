/** Orders on the chart: where ships will be, and what they will fire at. */

/** @import {Context, View} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Broadside, Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { clamp, linePath, svgTransform, toward } from "../chart/geometry.js";
import { centre, hexesIn, outlines } from "../chart/hex/grid.js";
import { sideIndex } from "../game/seats.js";
import { h } from "../lib/dom.js";
import { actionOf, clashes, isBlank, plotPreview } from "./draft.js";
import { allShips, amidships, BROADSIDES, battle, chosenShip, poseOf, shipById } from "./fleet.js";
import { hullPath } from "./hull.js";

const RING = 59;
const FIELD_LABEL = 250;

/** @type {WeakMap<object, string>} */
const fieldPaths = new WeakMap();

/** @param {View} view @param {Position} position @param {Ship} ship @param {boolean} planned */
export function fieldsOfFire(view, position, ship, planned) {
  const { fields } = battle(view);
  if (!fieldPaths.has(fields)) {
    const loops = BROADSIDES.flatMap((side) => outlines(hexesIn(fields[side])));
    fieldPaths.set(fields, loops.map((loop) => `${linePath(loop)}Z`).join(""));
  }
  const pose = poseOf(position);
  const colour = { planned, ...sideClass(sideIndex(view, ship.side)) };
  const labels = BROADSIDES.map((side) => {
    const at = toward(amidships(pose), pose.angle + (side === "port" ? -90 : 90), FIELD_LABEL);
    return h("text", at, `${side} guns`);
  });
  const outline = h("path", {
    d: fieldPaths.get(fields),
    transform: svgTransform(pose, pose.angle),
  });
  return h("g.field", { class: colour }, outline, labels);
}

/** Her speed on each heading. @param {View} view @param {Ship} ship @param {number} scale */
export function speedRing(view, ship, scale) {
  const size = `scale(${clamp(0.9 / scale, 1, 2)})`;
  const middle = amidships(poseOf(ship.position));
  const speeds = battle(view).particulars[ship.id].allowances.map((speed, heading) =>
    h(
      "g.speed",
      {
        transform: `${svgTransform(toward(middle, heading * 60, RING))} ${size}`,
        class: { still: speed === 0 },
      },
      h("circle", { r: 8 }),
      h("text", { y: 3.8 }, speed),
    ),
  );
  return h("g.ring", null, h("circle.hoop", { cx: middle.x, cy: middle.y, r: RING }), speeds);
}

/** Every plot that we may know of: our drafts, and what has been sealed. @param {Context} context */
export function ghosts(context) {
  const { view } = context;
  const chosen = chosenShip(context);
  return allShips(view).map((ship) => {
    const drafted = plotPreview(context, ship)?.track;
    const track = drafted ?? battle(view).plotted?.[ship.id];
    if (!track || track.length < 2) return null;

    const pose = poseOf(track[track.length - 1]);
    if (isBlank(context, ship)) return usualCourse(ship, track, pose);

    return h(
      "g.ghost",
      {
        key: ship.id,
        "data-ship": ship.id,
        class: {
          planned: drafted,
          chosen: ship === chosen,
          ...sideClass(sideIndex(view, ship.side)),
        },
      },
      h("path.track", { d: linePath(track.map(poseOf)) }),
      h("path.outline", {
        d: `${hullPath(ship.build)}M0 -22V-33`,
        transform: svgTransform(pose, pose.angle),
      }),
    );
  });
}

/** Return an arrow for where a lone ship goes if she is given no plot.
 * @param {Ship} ship @param {Position[]} track @param {Pose} end */
function usualCourse(ship, track, end) {
  return h(
    "g.usual-course",
    { key: `${ship.id}/usual` },
    h("path", { d: linePath(track.map(poseOf)), "stroke-dasharray": "3 8" }),
    h("path", { d: "M-9 -6L0 -19L9 -6", transform: svgTransform(end, end.angle) }),
  );
}

/** @param {Context} context */
export function linesOfFire(context) {
  const { view, draft } = context;
  return allShips(view).map((ship) => {
    const drafted = draft?.command.orders?.[ship.id];
    const { fire } = drafted
      ? actionOf(context, ship)
      : (battle(view).secrets[ship.id]?.action ?? {});
    const colour = { planned: drafted, ...sideClass(sideIndex(view, ship.side)) };
    return BROADSIDES.map((side) => {
      const target = fire?.[side] && shipById(view, fire[side].target);
      return (
        target &&
        h("g.aim", { key: `${ship.id}/${side}`, class: colour }, lineOfFire(ship, side, target))
      );
    });
  });
}

/** @param {Ship} ship @param {Broadside} side @param {Ship} target */
function lineOfFire(ship, side, target) {
  const pose = poseOf(ship.position);
  const from = toward(amidships(pose), pose.angle + (side === "port" ? -90 : 90), 18);
  const to = amidships(poseOf(target.position));
  return [
    h("path.track", { d: linePath([from, to]) }),
    h(
      "g.sight",
      { transform: svgTransform(to) },
      h("circle", { r: 13 }),
      h("path", { d: "M0 -19V-7M0 19V7M-19 0H-7M19 0H7" }),
    ),
  ];
}

/** @param {Context} context @param {number} scale */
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

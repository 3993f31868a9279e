/** Orders on the chart: where she can go, where she will be, and what she will fire at. */

/** @import {Hex} from "../chart/hexes.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Broadside, Course, Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { line, placed, toward } from "../chart/geometry.js";
import { centre, hexPath, outlines } from "../chart/hexes.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { actionOf, plotPreview, setPlot } from "./draft.js";
import { allShips, amidships, BROADSIDES, battle, poseOf, shipById } from "./fleet.js";
import { hullPath } from "./hull.js";

const RING = 59;

/** @type {WeakMap<object, string>} */
const fieldPaths = new WeakMap();

/** @param {View} view @param {Position} position @param {Ship} ship @param {boolean} planned */
export function fieldsOfFire(view, position, ship, planned) {
  const { fields } = battle(view);
  if (!fieldPaths.has(fields)) {
    const loops = BROADSIDES.flatMap((side) => outlines(fields[side].flatMap(column)));
    fieldPaths.set(fields, loops.map((loop) => `${line(loop)}Z`).join(""));
  }
  const pose = poseOf(position);
  const colour = { planned, ...sideClass(sideIndex(view, ship.side)) };
  return h("path.field", {
    d: fieldPaths.get(fields),
    transform: placed(pose, pose.angle),
    class: colour,
  });
}

/** @param {number[]} span @returns {Hex[]} */
function column([q, first, last]) {
  return Array.from({ length: last - first + 1 }, (_, index) => [q, first + index]);
}

/** Her speed on each heading. @param {View} view @param {Ship} ship */
export function speedRing(view, ship) {
  const middle = amidships(poseOf(ship.position));
  const speeds = battle(view).particulars[ship.id].allowances.map((speed, heading) =>
    h(
      "g.speed",
      { transform: placed(toward(middle, heading * 60, RING)), class: { still: speed === 0 } },
      h("circle", { r: 8 }),
      h("text", { y: 3.8 }, speed),
    ),
  );
  return h("g.ring", null, h("circle.hoop", { cx: middle.x, cy: middle.y, r: RING }), speeds);
}

/**
 * The hexes that her bow can reach. A tap takes the plainest way there, and each further tap
 * another heading. The hexes go under the ships, and their dots over them.
 * @param {Context} context @param {Ship} ship
 */
export function destinations(context, ship) {
  /** @type {Map<string, Course[]>} */
  const byHex = new Map();
  for (const course of battle(context.view).choices?.[ship.id].courses ?? []) {
    byHex.set(String(course.end.bow), [...(byHex.get(String(course.end.bow)) ?? []), course]);
  }

  const end = plotPreview(context, ship)?.track.at(-1);
  const stops = [...byHex].map(([key, courses]) => {
    const here = String(end?.bow) === key;
    const now = here ? courses.findIndex((course) => course.end.heading === end?.heading) : -1;
    const next = courses[(now + 1) % courses.length];
    return { key, here, courses, next, onclick: () => setPlot(context, ship, next.plot) };
  });

  return {
    hexes: stops.map(({ key, next, onclick }) =>
      h("path.reach", { key, d: hexPath(next.end.bow), onclick }, h("title", null, next.plot)),
    ),
    dots: stops.map(({ key, here, courses, next, onclick }) => [
      h(
        "g.dot",
        { key, transform: placed(centre(next.end.bow)), "data-plot": next.plot, onclick },
        h("circle.catch", { r: 14 }),
        h("circle", { r: 4.5 }),
      ),
      here &&
        courses
          .filter((course) => course.end.heading !== end?.heading)
          .map((course) => headingHandle(context, ship, course)),
    ]),
  };
}

/** @param {Context} context @param {Ship} ship @param {Course} course */
function headingHandle(context, ship, { plot, end }) {
  const pose = poseOf(end);
  const transform = placed(toward(pose, pose.angle, 27), pose.angle);
  return h(
    "g.handle",
    { key: plot, transform, "data-plot": plot, onclick: () => setPlot(context, ship, plot) },
    h("title", null, plot),
    h("circle", { r: 10.5 }),
    h("path", { d: "M0 5V-5M-4.5 -1L0 -5.5L4.5 -1" }),
  );
}

/** Every plot that we may know of: our drafts, and what has been sealed. @param {Context} context */
export function ghosts(context) {
  const { view } = context;
  return allShips(view).map((ship) => {
    const drafted = plotPreview(context, ship)?.track;
    const track = drafted ?? battle(view).plotted?.[ship.id];
    if (!track || track.length < 2) return null;

    const pose = poseOf(track[track.length - 1]);
    return h(
      "g.ghost",
      {
        key: ship.id,
        "data-ship": ship.id,
        class: { planned: drafted, ...sideClass(sideIndex(view, ship.side)) },
      },
      h("path.track", { d: line(track.map(poseOf)) }),
      h("path.outline", {
        d: `${hullPath(ship.build)}M0 -22V-33`,
        transform: placed(pose, pose.angle),
      }),
    );
  });
}

/** @param {Context} context */
export function linesOfFire(context) {
  const { view, draft } = context;
  return allShips(view).map((ship) => {
    const drafted = draft?.command.orders[ship.id];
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
    h("path.track", { d: line([from, to]) }),
    h(
      "g.sight",
      { transform: placed(to) },
      h("circle", { r: 13 }),
      h("path", { d: "M0 -19V-7M0 19V7M-19 0H-7M19 0H7" }),
    ),
  ];
}

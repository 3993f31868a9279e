/** Dragging a ship along the path that she is to sail, and laying the ruler. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {ChartInput, Command, Context} from "../table/types.js" */
/** @import {Leg, Plan, Ship} from "./types.js" */
import { distanceBetween } from "../chart/geometry.js";
import { FOOT, lieOf, placeAt } from "./compass.js";
import { amend, legsOf, planOf, tipOf } from "./draft.js";
import { movingShip } from "./fleet.js";

/** Well within what the server allows one socket. */
const BETWEEN_PREVIEWS_MS = 60;
const MOST_POINTS = 120;
const FINGER_PIXELS = 24;

/** @type {{timer: number, latest: (() => void) | null, asked: number}} */
const pace = { timer: 0, latest: null, asked: 0 };

/** @param {Context} context @returns {ChartInput | null} */
export function chartInput(context) {
  if (context.ui.own.measuring) return ruler(context);

  const [ship, plan] = [movingShip(context), /** @type {any} */ (context.preview)];
  if (!ship || !planOf(context) || !plan) return null;
  const moveFor = (/** @type {Point[]} */ points) => drawnMove(context, ship, plan, points);
  return {
    canGrab: (point) => Boolean(gripAt(context, ship, plan, point)),
    onStrokeMove: (points) => paced(() => sketch(context, moveFor(points))),
    stroke: (points) => settle(context, moveFor(points)),
  };
}

/** @param {Context} context @returns {ChartInput} */
function ruler({ actions }) {
  const lay = (/** @type {Point[]} */ points) =>
    actions.setOwn({ ruler: [points[0], points.at(-1)] });
  return { onStrokeMove: lay, stroke: lay };
}

/**
 * Her hull starts the path afresh, the knob at its tip lengthens it, and her ghost is put anywhere.
 * @param {Context} context @param {Ship} ship @param {Plan} plan @param {Point} point
 */
function gripAt({ camera }, ship, plan, point) {
  const finger = FINGER_PIXELS / camera.frame.scale;
  const [hull, tip, ghost] = [ship.pose, tipOf(ship, plan), plan.end].map(lieOf);
  if (hasRoomToGoOn(ship, plan) && distanceBetween(tip, point) < finger)
    return { on: "tip", from: tip };

  const from = distanceBetween(hull, point) <= distanceBetween(ghost, point) ? hull : ghost;
  const isNear = distanceBetween(from, point) < Math.max(finger, ship.length * FOOT * 0.6);
  return isNear ? { on: from === hull ? "hull" : "ghost", from } : null;
}

/** @param {Ship} ship @param {Plan} plan */
export function hasRoomToGoOn(ship, plan) {
  const hasMoved = distanceBetween(lieOf(ship.pose), lieOf(tipOf(ship, plan))) > FOOT;
  return hasMoved && Object.values(plan.offers.reach).some((feet) => feet >= 1);
}

/** What she does before she moves is kept.
 * @param {Context} context @param {Ship} ship @param {Plan} plan @param {Point[]} points
 * @returns {Command} */
function drawnMove(context, ship, plan, points) {
  const [first] = points;
  const { on, from } = gripAt(context, ship, plan, first) ?? { on: "hull", from: first };
  const line = thinned(outward(points));
  const drawn = (on === "ghost" ? line.slice(-1) : line).map(({ x, y }) =>
    placeAt({ x: x + from.x - first.x, y: y + from.y - first.y }).map((feet) => +feet.toFixed(1)),
  );

  const legs = legsOf(context);
  const underWay = legs.findIndex((leg) => !leg.fire && !leg.deed);
  const kept = on === "tip" || underWay < 0 ? legs : legs.slice(0, underWay);
  return { do: "move", ship: ship.id, legs: kept, drawn };
}

/** Dragging back takes in the line, rather than turning her round. @param {Point[]} points */
function outward(points) {
  /** @type {Point[]} */
  const line = [];
  const reach = (/** @type {Point} */ point) => distanceBetween(points[0], point);
  for (const point of points) {
    while (line.length && reach(line[line.length - 1]) > reach(point)) line.pop();
    line.push(point);
  }
  return line;
}

/** The last is always kept. @param {Point[]} points */
function thinned(points) {
  const every = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, index) => (points.length - 1 - index) % every === 0);
}

/** At once if there has been a lull, and otherwise the latest when it is due. @param {() => void} action */
function paced(action) {
  if (pace.timer) {
    pace.latest = action;
    return;
  }
  action();
  pace.latest = null;
  pace.timer = setTimeout(() => {
    pace.timer = 0;
    if (pace.latest) paced(pace.latest);
  }, BETWEEN_PREVIEWS_MS);
}

/** @param {Context} context @param {Command} move */
async function sketch({ actions, preview }, move) {
  const asked = pace.asked;
  const plan = await actions.preview(move);
  if (plan.ok && asked === pace.asked) actions.setUi({ sketch: { plan, over: preview } });
}

/** The line becomes legs, which can then be changed one by one.
 * @param {Context} context @param {Command} move */
async function settle(context, move) {
  const { actions, ui, preview } = context;
  pace.latest = null;
  pace.asked += 1;
  if (ui.sketch) actions.setUi({ sketch: { ...ui.sketch, lifted: true } });

  const plan = await actions.preview(move);
  actions.setUi({ sketch: plan.ok ? { plan, over: preview, lifted: true } : null });
  if (!plan.ok) return actions.setUi({ notice: plan });
  amend(context, { legs: joined(plan.stages), sailsOn: false });
}

/** A wobble can part one straight run in two. @param {Plan["stages"]} stages */
function joined(stages) {
  /** @type {Leg[]} */
  const legs = [];
  for (const { leg } of stages) {
    const before = legs.at(-1)?.sail;
    if (typeof before !== "number" || leg.sail === undefined) legs.push(leg);
    else legs[legs.length - 1] = { sail: leg.sail === "max" ? "max" : before + leg.sail };
  }
  return legs;
}

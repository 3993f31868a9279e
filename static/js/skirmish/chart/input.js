/** What taps and drags on the chart do: plot a ship's path, or lay the ruler. */

/** @import {Leg, Move, Ship, Stage} from "#types/skirmish" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {ChartInput} from "../../table/types.js" */
/** @import {Context, MovePreview, Place} from "../types.js" */
import { distanceBetween } from "../../chart/geometry.js";
import { chartPose, FOOT, placeAt } from "../compass.js";
import { editMove, legsOf, planOf, poseAfterLegs, turnTo, withTurn } from "../draft.js";
import { movingShip } from "../ships.js";

/** This keeps well within the rate that the server allows one socket. */
const BETWEEN_PREVIEWS_MS = 60;
const MOST_POINTS = 120;
const FINGER_PIXELS = 24;

/** `drags` counts the drags that have ended, so that a late preview of one is ignored.
 * @type {{timer: number, latest: (() => void) | null, drags: number}} */
const throttle = { timer: 0, latest: null, drags: 0 };

/** Return what a drag on the chart does: lay the ruler, plot a move, or nothing.
 * @param {Context} context @returns {ChartInput | null} */
export function chartInput(context) {
  if (context.ui.own.measuring) return rulerInput(context);

  const [ship, plan] = [movingShip(context), context.preview];
  if (!ship || !planOf(context) || !plan) return null;
  const moveFor = (/** @type {Point[]} */ points) => drawnMove(context, ship, plan, points);
  return {
    canGrab: (point) => Boolean(gripAt(context, ship, plan, point)),
    onStrokeMove: (points) => throttled(() => previewDrag(context, moveFor(points))),
    stroke: (points) => finishDrag(context, moveFor(points)),
  };
}

/** @param {Context} context @returns {ChartInput} */
function rulerInput({ actions }) {
  const setRuler = (/** @type {Point[]} */ points) =>
    actions.setOwn({ ruler: [points[0], points.at(-1)] });
  return { onStrokeMove: setRuler, stroke: setRuler };
}

/** Turn her to a heading, and sail until her bow is as far off as a point that was tapped.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan @param {number} heading
 * @param {Point} point */
export function sailToTap(context, ship, plan, heading, point) {
  const run = distanceBetween(chartPose(poseAfterLegs(ship, plan)), point) / FOOT - ship.length / 2;
  const turned = withTurn(context, turnTo(context, heading));
  const sail = run > plan.offers.reach[heading] - 2 ? "max" : Math.round(run);
  editMove(context, { legs: run < 1 ? turned : [...turned, { sail }], sailsOn: false });
}

/** Return what a drag from a point takes hold of, or null. Her hull starts the path afresh, the
 * knob at its tip lengthens it, and her ghost, which shows where she ends, can be put anywhere.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan @param {Point} point */
function gripAt({ camera }, ship, plan, point) {
  const finger = FINGER_PIXELS / camera.frame.scale;
  const [hull, tip, ghost] = [ship.pose, poseAfterLegs(ship, plan), plan.end].map(chartPose);
  if (canExtendPath(ship, plan) && distanceBetween(tip, point) < finger)
    return { on: "tip", from: tip };

  const from = distanceBetween(hull, point) <= distanceBetween(ghost, point) ? hull : ghost;
  const isNear = distanceBetween(from, point) < Math.max(finger, ship.length * FOOT * 0.6);
  return isNear ? { on: from === hull ? "hull" : "ghost", from } : null;
}

/** Return whether her legs have moved her, and she could sail further still.
 * @param {Ship} ship @param {MovePreview} plan */
export function canExtendPath(ship, plan) {
  const hasMoved =
    distanceBetween(chartPose(ship.pose), chartPose(poseAfterLegs(ship, plan))) > FOOT;
  return hasMoved && Object.values(plan.offers.reach).some((feet) => feet >= 1);
}

/** Return the move that follows a dragged line. What she does before she moves is kept.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan @param {Point[]} points
 * @returns {Move} */
function drawnMove(context, ship, plan, points) {
  const [first] = points;
  const { on, from } = gripAt(context, ship, plan, first) ?? { on: "hull", from: first };
  const line = downsample(withoutBacktracking(points));
  /** @type {Place[]} */
  const drawn = (on === "ghost" ? line.slice(-1) : line)
    .map(({ x, y }) => placeAt({ x: x + from.x - first.x, y: y + from.y - first.y }))
    .map(([east, north]) => [+east.toFixed(1), +north.toFixed(1)]);

  const legs = legsOf(context);
  const underWay = legs.findIndex((leg) => !leg.fire && !leg.deed);
  const kept = on === "tip" || underWay < 0 ? legs : legs.slice(0, underWay);
  return { do: "move", ship: ship.id, legs: kept, drawn };
}

/** Return a line less what was dragged back over, so that dragging back shortens it.
 * @param {Point[]} points */
function withoutBacktracking(points) {
  /** @type {Point[]} */
  const line = [];
  const reach = (/** @type {Point} */ point) => distanceBetween(points[0], point);
  for (const point of points) {
    while (line.length && reach(line[line.length - 1]) > reach(point)) line.pop();
    line.push(point);
  }
  return line;
}

/** Return no more points than a preview needs, always with the last. @param {Point[]} points */
function downsample(points) {
  const every = Math.ceil(points.length / MOST_POINTS);
  return points.filter((_, index) => (points.length - 1 - index) % every === 0);
}

/** Run an action at once if there has been a pause, and otherwise run the latest when it is due.
 * @param {() => void} action */
function throttled(action) {
  if (throttle.timer) {
    throttle.latest = action;
    return;
  }
  action();
  throttle.latest = null;
  throttle.timer = setTimeout(() => {
    throttle.timer = 0;
    if (throttle.latest) throttled(throttle.latest);
  }, BETWEEN_PREVIEWS_MS);
}

/** Show what a drag that is still going on would do. @param {Context} context @param {Move} move */
async function previewDrag({ actions, preview }, move) {
  const drags = throttle.drags;
  const plan = await actions.preview(move);
  if (plan.ok && drags === throttle.drags) actions.setUi({ sketch: { plan, over: preview } });
}

/** Put a dragged line into the draft as legs, which can then be changed one by one.
 * @param {Context} context @param {Move} move */
async function finishDrag(context, move) {
  const { actions, ui, preview } = context;
  throttle.latest = null;
  throttle.drags += 1;
  if (ui.sketch) actions.setUi({ sketch: { ...ui.sketch, lifted: true } });

  const plan = await actions.preview(move);
  actions.setUi({ sketch: plan.ok ? { plan, over: preview, lifted: true } : null });
  if (!plan.ok) return actions.setUi({ notice: plan });
  editMove(context, { legs: mergeRuns(plan.stages), sailsOn: false });
}

/** Return the stages' legs, joining any straight run that a wobble has split in two.
 * @param {Stage[]} stages */
function mergeRuns(stages) {
  /** @type {Leg[]} */
  const legs = [];
  for (const { leg } of stages) {
    const before = legs.at(-1)?.sail;
    if (typeof before !== "number" || leg.sail === undefined) legs.push(leg);
    else legs[legs.length - 1] = { sail: leg.sail === "max" ? "max" : before + leg.sail };
  }
  return legs;
}

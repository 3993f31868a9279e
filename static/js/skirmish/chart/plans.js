/** A plotted move on the chart: the path, what each leg costs, the drift, and the shots. */

/** @import {Ship, Stage} from "#types/skirmish" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context, MovePreview, View, Viewport} from "../types.js" */
import { lerpPoint, linePath, signedAngle, svgTransform } from "../../chart/geometry.js";
import { boxBeyond, clearestBox } from "../../chart/labels.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { chartPose, FOOT, inFeet, pixelTransform, pointOf } from "../compass.js";
import { poseAfterLegs } from "../draft.js";
import { allShips } from "../ships.js";
import { chanceToHit, legCost, whatIsLeft } from "../wording.js";
import { hullBoxes, hullOutline } from "./hull.js";
import { canExtendPath } from "./input.js";

const [LINE_PIXELS, COSTS_PIXELS] = [13, 84];
const TOO_SMALL_FOR_COSTS = 0.36;

/** Draw a plotted move: her path and drift, where she ends, her shots and what she touches.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan @param {Viewport} viewport */
export function drawPlan(context, ship, plan, viewport) {
  const { scale } = viewport;
  const [end, tip] = [chartPose(plan.end), chartPose(poseAfterLegs(ship, plan))];
  const stages = [...plan.stages, ...(plan.rest ? [plan.rest] : [])];
  const before = chartPose(plan.track.at(-1) ?? ship.pose);
  const joints = stages.filter(({ leg }) => !leg.sail).map(({ pose }) => chartPose(pose));
  const contacts = [...stages.map(({ contact }) => contact), plan.drifts_into];

  return h(
    "g.plotted.planned",
    null,
    stages.map((stage) => drawLineOfFire(context.view, stage, scale)),
    h("g.phantom", { transform: svgTransform(end, end.angle) }, hullOutline(ship)),
    h("path.halo", { d: linePath([...plan.track.map(chartPose), end]) }),
    h("path.course", { d: linePath(plan.track.map(chartPose)) }),
    h("path.leeway", { d: linePath([before, end]) }),
    joints.map((at) => h("circle.joint", { r: 3.5, transform: pixelTransform(at, scale) })),
    canExtendPath(ship, plan) && h("circle.knob", { r: 8, transform: pixelTransform(tip, scale) }),
    contacts.map((contact) => contact && drawHazard(pointOf(contact.place), scale)),
    scale > TOO_SMALL_FOR_COSTS && drawCosts(context.view, ship, plan, stages, viewport),
  );
}

/** Draw what each leg costs, and then what is left. It goes abeam of her, clear of where she ends
 * and of other ships.
 * @param {View} view @param {Ship} ship @param {MovePreview} plan @param {Stage[]} stages
 * @param {Viewport} viewport */
function drawCosts(view, ship, plan, stages, { scale, visible }) {
  const costs = stages.flatMap((stage) => [
    ...(stage.tack ? [`tack ${percent(stage.tack.odds.chance)}`] : []),
    ...(stage.feet ? [legCost(stage)] : []),
  ]);
  const left = whatIsLeft(plan).map((each) => `${each} left`);
  const lines = [...costs, ...(plan.drift ? [`drift ${inFeet(plan.drift)}`] : []), ...left];

  const [start, end] = [chartPose(ship.pose), chartPose(plan.end)];
  const hand = signedAngle(end.angle - start.angle) > 0 ? -90 : 90;
  const extent = { width: COSTS_PIXELS / scale, height: (lines.length * LINE_PIXELS) / scale };
  const abeam = [hand, -hand].map((off) =>
    boxBeyond(start, start.angle + off, (ship.beam + 2) * FOOT, extent),
  );
  const others = allShips(view).filter(({ id }) => id !== ship.id);
  const hulls = [{ ...ship, pose: plan.end }, ...others];
  const taken = hulls.flatMap((each) => hullBoxes({ ...each, at: chartPose(each.pose) }));
  const box = clearestBox(abeam, taken, visible);
  const rows = lines.map((words, index) => {
    const sum = index >= lines.length - left.length;
    return h("text.label", { y: (index + 0.8) * LINE_PIXELS, class: { sum } }, words);
  });
  const top = { x: box.x + box.width / 2, y: box.y };
  return h("g.tally", { transform: pixelTransform(top, scale) }, rows);
}

/** @param {View} view @param {Stage} stage @param {number} scale */
function drawLineOfFire(view, { shot, pose }, scale) {
  const target = shot && view.game.ships[shot.target];
  if (!shot || !target) return null;

  const [from, to] = [chartPose(pose), chartPose(target.pose)];
  return [
    h("path.sighting", { d: linePath([from, to]) }),
    drawNote(lerpPoint(from, to, 0.65), `${inFeet(shot.range)}, ${chanceToHit(shot)}`, scale),
  ];
}

/** @param {Point} at @param {number} scale */
function drawHazard(at, scale) {
  return h(
    "g.clash",
    { transform: pixelTransform(at, scale) },
    h("path", { d: "M0 -13L13 10H-13Z" }),
    h("text", { y: 7 }, "!"),
  );
}

/** Draw some words just above a point.
 * @param {Point} at @param {string} words @param {number} scale */
export function drawNote(at, words, scale) {
  return h("text.label.note", { y: -6, transform: pixelTransform(at, scale) }, words);
}

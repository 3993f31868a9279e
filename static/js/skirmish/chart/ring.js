/** What is drawn round a ship: her speed on each heading, her reach, and her arcs. */

/** @import {Pose, Ship} from "#types/skirmish" */
/** @import {Context, MovePreview, View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { boundingBox, linePath, ORIGIN, svgTransform, toward } from "../../chart/geometry.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { angleOf, chartPose, FOOT, HEADINGS, pixelTransform } from "../compass.js";
import { poseAfterLegs, steer } from "../draft.js";
import { ARCS, reachInARound } from "../ships.js";
import { sailToTap } from "./input.js";

const LEAST_RING_PIXELS = 68;
const BADGE_PIXELS = 10.5;
const MOST_ARC_FEET = 260;
const FADE = h(
  "radialGradient",
  { id: "arc-fade", gradientUnits: "userSpaceOnUse", cx: 0, cy: 0, r: MOST_ARC_FEET * FOOT },
  h("stop", { offset: 0.4 }),
  h("stop", { offset: 1, "stop-opacity": 0 }),
);

/** Return the radius of a ship's ring, in the chart's units.
 * @param {View} view @param {Ship} ship @param {number} scale */
function ringRadius(view, ship, scale) {
  return Math.max(reachInARound(view, ship) + 16 / scale, LEAST_RING_PIXELS / scale);
}

/** Return the boxes of the badges on a ship's ring, for labels to keep clear of.
 * @param {View} view @param {Ship} ship @param {number} scale */
export function badgeBoxes(view, ship, scale) {
  const radius = ringRadius(view, ship, scale);
  return Array.from({ length: HEADINGS }, (_, heading) =>
    boundingBox([toward(chartPose(ship.pose), angleOf(heading), radius)], BADGE_PIXELS / scale),
  );
}

/** Draw a badge with her speed on each heading, which is tapped to steer it. Outside each is what
 * she has left on that heading, if that is less.
 * @param {Context} context @param {Ship} ship @param {MovePreview | undefined} plan
 * @param {number} scale */
export function drawSpeedRing(context, ship, plan, scale) {
  const { figures, wind } = context.view.game;
  const [middle, radius] = [chartPose(ship.pose), ringRadius(context.view, ship, scale)];
  const at = (/** @type {number} */ heading, beyond = 0) =>
    toward(middle, angleOf(heading), radius + beyond / scale);

  const badges = figures[ship.id].speeds.map((speed, heading) => {
    const open = Boolean(plan && heading in plan.offers.reach);
    const steered = plan && poseAfterLegs(ship, plan).heading === heading;
    const now = plan?.offers.reach[heading] ?? speed;
    return h(
      "g.speed",
      {
        "data-heading": heading,
        transform: pixelTransform(at(heading), scale),
        class: { asked: plan, open, steered },
        onclick: plan && (() => steer(context, heading)),
      },
      h("circle.hit-area", { r: Math.min(22, (radius * scale * Math.PI) / HEADINGS) }),
      h("circle", { r: BADGE_PIXELS }),
      h("text", { y: 3.8 }, Math.round(speed)),
      now >= 1 &&
        speed - now >= 1 &&
        h("text.now", toward({ x: 0, y: 3.5 }, angleOf(heading), 21), Math.round(now)),
    );
  });
  const eye = pixelTransform(at(wind.from, 14), scale, angleOf(wind.from));
  return h(
    "g.headings",
    null,
    h("circle.hoop", { cx: middle.x, cy: middle.y, r: radius }),
    wind.strength !== "calm" &&
      h("path.wind-eye", { d: "M-5 -8L0 0L5 -8M0 0V-24M-4 -28L0 -24L4 -28", transform: eye }),
    badges,
  );
}

/** Draw where her bow could get to by turning first. A tap sends her there.
 * @param {Context} context @param {Ship} ship @param {MovePreview} plan */
export function drawReach(context, ship, plan) {
  const [tip, { reach }] = [chartPose(poseAfterLegs(ship, plan)), plan.offers];
  const sectors = Object.entries(reach).map(([heading, feet]) => {
    const bow = (feet + ship.length / 2) * FOOT;
    const edges = [-0.5, 0, 0.5].map((side) => toward(tip, angleOf(+heading + side), bow));
    const onclick = (/** @type {MouseEvent} */ event) =>
      sailToTap(context, ship, plan, +heading, context.camera.eventToChart(event));
    return feet >= 1 && h("path", { key: heading, d: `${linePath([tip, ...edges])}Z`, onclick });
  });
  return h("g.fan", null, sectors);
}

/** Draw the arcs of her guns, with those that are loaded lit.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {boolean} isPlanned
 * @param {number} scale */
export function drawArcs(view, ship, pose, isPlanned, scale) {
  const { batteries } = view.game.figures[ship.id];
  const at = chartPose(pose);
  const ringsMiddle = { x: chartPose(ship.pose).x - at.x, y: chartPose(ship.pose).y - at.y };
  const wedges = ARCS.map(([arc, angle]) => {
    const battery = batteries[arc];
    if (!battery?.guns) return null;

    const radius = Math.min(MOST_ARC_FEET, battery.range) * FOOT;
    const [from, to] = [-45, 45].map((edge) => toward(ORIGIN, at.angle + angle + edge, radius));
    const wedge = `${linePath([ORIGIN, from])}A${radius} ${radius} 0 0 1 ${to.x} ${to.y}Z`;
    const rounds = ship.reloading?.[arc];
    const clearOfTheRing = ringRadius(view, ship, scale) + 62 / scale;
    const beyond = toward(ringsMiddle, at.angle + angle, clearOfTheRing);
    const words = rounds ? `loads in ${pluralize(rounds, "round")}` : `${arc} guns`;
    return h(
      "g",
      { key: arc },
      !rounds && h("path.lit", { d: wedge }),
      h("path.edge", { d: linePath([from, ORIGIN, to]) }),
      h("text", { ...beyond, style: { "font-size": `${12 / scale}px` } }, words),
    );
  });
  const tint = isPlanned ? { planned: true } : sideClass(sideIndex(view, ship.side));
  return h("g.arcs", { transform: svgTransform(at), class: tint }, FADE, wedges);
}

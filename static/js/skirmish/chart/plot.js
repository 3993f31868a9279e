/** A plotted move on the chart: the path, what each leg costs, the drift, and the shots. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context, View, Viewport} from "../../table/types.js" */
/** @import {Plan, Ship, Stage} from "../types.js" */
import {
  bearing,
  lerpPoint,
  linePath,
  signedAngle,
  svgTransform,
  toward,
} from "../../chart/geometry.js";
import { boxBeyond, clearestBox } from "../../chart/labels.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { FOOT, inFeet, lieOf, measured, pointOf } from "../compass.js";
import { tipOf } from "../draft.js";
import { hasRoomToGoOn } from "../dragging.js";
import { allShips, skirmish } from "../fleet.js";
import { chanceToHit, legCost, whatIsLeft } from "../wording.js";
import { hullBoxes, outline } from "./hull.js";

const [LINE_PIXELS, TALLY_PIXELS] = [13, 84];
const TOO_SMALL_FOR_A_TALLY = 0.36;

/** @param {Context} context @param {Ship} ship @param {Plan} plan @param {Viewport} viewport */
export function plotted(context, ship, plan, viewport) {
  const { scale } = viewport;
  const [end, tip] = [lieOf(plan.end), lieOf(tipOf(ship, plan))];
  const stages = [...plan.stages, ...(plan.rest ? [plan.rest] : [])];
  const before = lieOf(plan.track.at(-1) ?? ship.pose);
  const contacts = [...stages.map(({ contact }) => contact), plan.drifts_into];
  const size = `scale(${1 / scale})`;

  return h(
    "g.plotted.planned",
    null,
    stages.map((stage) => lineOfFire(context.view, stage, scale)),
    h("g.phantom", { transform: svgTransform(end, end.angle) }, outline(ship)),
    h("path.halo", { d: linePath([...plan.track.map(lieOf), end]) }),
    h("path.course", { d: linePath(plan.track.map(lieOf)) }),
    h("path.leeway", { d: linePath([before, end]) }),
    stages.map(
      ({ leg, pose }) =>
        !leg.sail &&
        h("circle.joint", { r: 3.5, transform: `${svgTransform(lieOf(pose))} ${size}` }),
    ),
    hasRoomToGoOn(ship, plan) &&
      h("circle.knob", { r: 8, transform: `${svgTransform(tip)} ${size}` }),
    contacts.map((contact) => contact && hazard(pointOf(contact.place), scale)),
    scale > TOO_SMALL_FOR_A_TALLY && tally(context.view, ship, plan, stages, viewport),
  );
}

/** Abeam of her, clear of her ghost and of other ships: each leg, and then what is left.
 * @param {View} view @param {Ship} ship @param {Plan} plan @param {Stage[]} stages @param {Viewport} viewport */
function tally(view, ship, plan, stages, { scale, visible }) {
  const costs = stages.flatMap((stage) => [
    ...(stage.tack ? [`tack ${percent(stage.tack.odds.chance)}`] : []),
    ...(stage.feet ? [legCost(stage)] : []),
  ]);
  const left = whatIsLeft(plan).map((each) => `${each} left`);
  const lines = [...costs, ...(plan.drift ? [`drift ${inFeet(plan.drift)}`] : []), ...left];

  const [start, end] = [lieOf(ship.pose), lieOf(plan.end)];
  const hand = signedAngle(end.angle - start.angle) > 0 ? -90 : 90;
  const extent = { width: TALLY_PIXELS / scale, height: (lines.length * LINE_PIXELS) / scale };
  const abeam = [hand, -hand].map((off) =>
    boxBeyond(start, start.angle + off, (ship.beam + 2) * FOOT, extent),
  );
  const others = allShips(view).filter(({ id }) => id !== ship.id);
  const hulls = [
    { ...ship, lie: end },
    ...others.map((each) => ({ ...each, lie: lieOf(each.pose) })),
  ];
  const box = clearestBox(abeam, hulls.flatMap(hullBoxes), visible);
  const row = (/** @type {string} */ words, /** @type {number} */ index) =>
    h(
      "text.label",
      { y: (index + 0.8) * LINE_PIXELS, class: { sum: index >= lines.length - left.length } },
      words,
    );
  return h(
    "g.tally",
    { transform: `${svgTransform({ x: box.x + box.width / 2, y: box.y })} scale(${1 / scale})` },
    lines.map(row),
  );
}

/** @param {View} view @param {Stage} stage @param {number} scale */
function lineOfFire(view, { shot, pose }, scale) {
  const target = shot && skirmish(view).ships[shot.target];
  if (!shot || !target) return null;

  const [from, to] = [lieOf(pose), lieOf(target.pose)];
  return [
    h("path.sighting", { d: linePath([from, to]) }),
    note(lerpPoint(from, to, 0.65), `${inFeet(shot.range)}, ${chanceToHit(shot)}`, scale),
  ];
}

/** @param {Point} at @param {number} scale */
function hazard(at, scale) {
  return h(
    "g.clash",
    { transform: `${svgTransform(at)} scale(${1 / scale})` },
    h("path", { d: "M0 -13L13 10H-13Z" }),
    h("text", { y: 7 }, "!"),
  );
}

/** @param {Point} at @param {string} words @param {number} scale */
function note(at, words, scale) {
  return h(
    "text.label.note",
    { y: -6, transform: `${svgTransform(at)} scale(${1 / scale})` },
    words,
  );
}

/** @param {Point[]} ends @param {number} scale */
export function ruler([from, to], scale) {
  const angle = bearing(from, to);
  const tick = (/** @type {Point} */ at) =>
    linePath([-90, 90].map((side) => toward(at, angle + side, 7 / scale)));
  return h(
    "g.ruler",
    null,
    h("path", { d: linePath([from, to]) + tick(from) + tick(to) }),
    note(lerpPoint(from, to, 0.5), measured(from, to), scale),
  );
}

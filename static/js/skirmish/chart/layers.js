/** The whole picture of a skirmish, from the sea up. */

/** @import {Sighting} from "#types/skirmish" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {Context, Entry, View, Viewport} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { bearing, linePath, svgTransform, toward } from "../../chart/geometry.js";
import { lazyImport } from "../../game/lazy-import.js";
import { sinceFreshStart } from "../../game/log.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { chartPose, FOOT, pixelTransform } from "../compass.js";
import { planOf, poseAfterLegs } from "../draft.js";
import { allShips, chosenShip, isAfloat, isSecret, movingShip } from "../ships.js";
import { closeUpOf, closeUpOnAPhone } from "./bounds.js";
import { drawConcealment, drawFog } from "./concealment.js";
import { hullOutline, shipDrawing } from "./hull.js";
import { drawLabels } from "./labels.js";
import { drawRuler } from "./overlay.js";
import { drawPlan } from "./plans.js";
import { drawArcs, drawReach, drawSpeedRing } from "./ring.js";
import { drawShore } from "./shore.js";
import { currentPose, leavingProgress, progress } from "./timeline.js";

const effectsModule = lazyImport(() => import("./effects.js"));

const FAR_SCALE = 0.14;
const ROUNDS_OF_WAKE = 5;

/** Draw the whole chart. With no context, it is a picture that cannot be played on.
 * @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { visible, scale, playback } = viewport;
  const events = progress(playback);
  const poseOf = (/** @type {Sighting} */ ship) => currentPose(ship, events);
  const isMoving = events.some(({ entry, share }) => entry.kind === "moved" && share < 1);
  const plans = context && view.status === "playing" ? planningLayers(context, viewport) : null;
  const fleet = allShips(view).map((ship) =>
    placeShip(view, ship, poseOf(ship), leavingProgress(ship, events), context),
  );
  const { measuring, ruler } = context?.ui.own ?? {};

  return h(
    "g.skirmish",
    null,
    h("g", { class: { faint: isMoving } }, plans?.arcs),
    drawShore(view.game.shore),
    view.status !== "over" && drawEscapeRange(view, poseOf, scale),
    h("g", { class: { faint: isMoving } }, plans?.reach),
    drawFog(view, visible),
    context && !isMoving && drawWakes(view, sinceFreshStart(context.log)),
    !isMoving && drawTackle(view),
    h("g.fleet", { class: { far: scale < FAR_SCALE } }, fleet),
    drawConcealment(view, poseOf),
    h("g", { class: { faint: isMoving } }, plans?.over),
    drawLabels(view, poseOf, viewport, context),
    context && playback && effectsModule(context)?.drawEffects(view, events, scale),
    measuring && ruler && drawRuler(ruler, scale),
  );
}

/** Draw the arcs, reach, ring and plan of the ship that is moving or chosen.
 * @param {Context} context @param {Viewport} viewport */
function planningLayers(context, viewport) {
  const [{ view }, { scale }] = [context, viewport];
  const [moving, plan] = [movingShip(context), planOf(context)];
  const ship = moving ?? view.game.ours[chosenShip(context)?.id ?? ""];
  if (!ship || ship.standing || ship.arrives || isSecret(view, ship.id)) return null;
  if (!moving && scale < FAR_SCALE) return null;
  if (moving) closeUpOnAPhone(context, moving);

  const pose = plan ? poseAfterLegs(ship, plan) : ship.pose;
  const ring = drawSpeedRing(context, ship, plan, scale);
  return {
    arcs: drawArcs(view, ship, pose, Boolean(moving), scale),
    reach: plan && drawReach(context, ship, plan),
    over: [ring, plan && drawPlan(context, ship, plan, viewport)],
  };
}

/** In a chase, draw about how far the quarry must get from each pursuer.
 * @param {View} view @param {(ship: Sighting) => ChartPose} poseOf @param {number} scale */
function drawEscapeRange(view, poseOf, scale) {
  const { escaping, options } = view.game;
  const fighting = allShips(view).filter(({ standing }) => !standing);
  const quarry = fighting.find(({ side }) => side === escaping);
  if (!quarry) return null;

  const circles = fighting
    .filter(({ side }) => side !== escaping)
    .map((ship) => {
      const [at, r] = [poseOf(ship), (options.escape_range + ship.length / 2) * FOOT];
      const label = toward(at, bearing(at, poseOf(quarry)), r);
      const words = `out of ${ship.name}'s reach`;
      return h(
        "g",
        { key: ship.id, class: sideClass(sideIndex(view, ship.side)) },
        h("circle", { cx: at.x, cy: at.y, r }),
        h("text.label.note", { transform: pixelTransform(label, scale) }, words),
      );
    });
  return h("g.pursuit", null, circles);
}

/** Draw the tracks of the last few rounds. @param {View} view @param {Entry[]} log */
function drawWakes(view, log) {
  const moves = log.filter((entry) => entry.kind === "moved");
  const recent = moves.filter(({ turn }) => turn > view.turn - ROUNDS_OF_WAKE);
  const tracks = recent.flatMap((move) => Object.values(move.tracks));
  return h("path.wakes", { d: tracks.map((track) => linePath(track.map(chartPose))).join("") });
}

/** Draw the grapples and the anchors. @param {View} view */
function drawTackle(view) {
  const { ships } = view.game;
  const ropes = allShips(view).flatMap((ship) =>
    (ship.grappled ?? []).map((other) => {
      const [at, there] = [chartPose(ship.pose), chartPose(ships[other].pose)];
      const ends = [-0.3, 0.3].map((ahead) => toward(at, at.angle, ahead * ship.length * FOOT));
      return linePath([ends[0], there, ends[1]]);
    }),
  );
  const anchors = allShips(view)
    .filter((ship) => ship.anchored && isAfloat(ship))
    .map(({ pose, length }) => {
      const at = chartPose(pose);
      return h("path", {
        d: "M3 6Q20 2 30 -14v-22M24 -19h12M20 -29q2 -7 10 -8q8 1 10 8",
        transform: svgTransform(toward(at, at.angle, length * FOOT * 0.45), at.angle),
      });
    });
  return h("g.tackle", null, h("path.grapnel", { d: ropes.join("") }), anchors);
}

/** Draw a ship at her place on the chart.
 * @param {View} view @param {Sighting} ship @param {ChartPose} at
 * @param {number} leaving how far she is through leaving the fight
 * @param {Context | null} context */
function placeShip(view, ship, at, leaving, context) {
  const side = sideIndex(view, ship.side);
  const isMoving = context && movingShip(context)?.id === ship.id;
  const opacity = isAfloat(ship) ? 1 : 1 - leaving;
  const tap = () => {
    context?.actions.setUi({ chosen: ship.id });
    if (isMoving) context.camera.closeUp(closeUpOf(context, ship));
  };
  return h(
    "g.ship",
    {
      key: ship.id,
      "data-ship": ship.id,
      transform: svgTransform(at, at.angle),
      class: { ...sideClass(side), yielded: leaving > 0, helmed: isMoving },
      onclick: context && tap,
    },
    ship.standing === "sunk" && h("g.foundered", null, hullOutline(ship)),
    opacity > 0 && h("g", { opacity }, shipDrawing(ship, side, at.angle, view.game.wind)),
  );
}

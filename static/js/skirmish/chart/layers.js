/** The skirmish on the chart, from the sea up. */

/** @import {Context, Entry, View, Viewport} from "../../table/types.js" */
/** @import {Lie} from "../compass.js" */
/** @import {Pose, Ship, Sighting} from "../types.js" */
import { containsRect } from "../../chart/camera.js";
import { sideClass } from "../../chart/flags.js";
import {
  bearing,
  boundingBox,
  distanceBetween,
  linePath,
  ORIGIN,
  svgTransform,
  toward,
} from "../../chart/geometry.js";
import { lazyImport } from "../../game/lazy-import.js";
import { sinceFreshStart } from "../../game/log.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { FOOT, lieOf } from "../compass.js";
import { planOf, tipOf } from "../draft.js";
import {
  allShips,
  chosenShip,
  closeTo,
  isAfloat,
  isOnAPhone,
  isSecret,
  landNear,
  movingShip,
  seaRoom,
  skirmish,
} from "../fleet.js";
import { goneBy, lieNow, progress } from "../timeline.js";
import { absentMarks, absentShips, fogWash } from "./cover.js";
import { outline, shipDrawing } from "./hull.js";
import { names } from "./names.js";
import { plotted, ruler } from "./plot.js";
import { arcs, reachFan, speedRing } from "./ring.js";
import { coasts } from "./shore.js";

const gunfire = lazyImport(() => import("./effects.js"));

const FAR_SCALE = 0.14;
const ROUNDS_OF_WAKE = 5;
const LAND_IN_VIEW = 350 * FOOT;
const TOO_SMALL_TO_TAP = 0.5;

let closedUpAt = "";

/** @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { visible, scale, playback } = viewport;
  const events = progress(playback);
  const lie = (/** @type {Sighting} */ ship) => lieNow(ship, events);
  const isMoving = events.some(({ entry, share }) => entry.tracks && share < 1);
  const plans = context && view.status === "playing" ? planning(context, viewport) : null;
  const fleet = allShips(view).map((ship) =>
    afloat(view, ship, lie(ship), goneBy(ship, events), context),
  );
  const laid = context?.ui.own.measuring && context.ui.own.ruler;

  return h(
    "g.skirmish",
    null,
    h("g", { class: { faint: isMoving } }, plans?.arcs),
    coasts(skirmish(view).shore),
    view.status !== "over" && reachOfPursuit(view, lie, scale),
    h("g", { class: { faint: isMoving } }, plans?.fan),
    fogWash(view, visible),
    context && !isMoving && wakes(view, sinceFreshStart(context.log)),
    !isMoving && tackle(view),
    h("g.fleet", { class: { far: scale < FAR_SCALE } }, fleet),
    absentMarks(view, lie),
    h("g", { class: { faint: isMoving } }, plans?.over),
    names(view, lie, viewport, context),
    context && playback && gunfire(context)?.effects(view, events, scale),
    laid && ruler(laid, scale),
  );
}

/** The ships with their sea room, and the nearest land to each if it is close. @param {View} view */
export function bounds(view) {
  const afloat = allShips(view).filter(({ standing }) => standing !== "escaped");

  const points = (afloat.length ? afloat : allShips(view)).flatMap((ship) => {
    const middle = lieOf(ship.pose);
    const nearest = landNear(view, ship.pose);
    const room = [0, 90, 180, 270].map((angle) => toward(middle, angle, seaRoom(view, ship)));
    return nearest && distanceBetween(nearest, middle) < LAND_IN_VIEW ? [...room, nearest] : room;
  });
  points.push(...absentShips(view).map(({ pose }) => lieOf(pose)));
  return points.length ? boundingBox(points, 22 * FOOT) : boundingBox([ORIGIN], 300 * FOOT);
}

/** @param {Context} context @param {Viewport} viewport */
function planning(context, viewport) {
  const [{ view }, { scale }] = [context, viewport];
  const [moving, plan] = [movingShip(context), planOf(context)];
  const ship = moving ?? skirmish(view).ours[chosenShip(context)?.id ?? ""];
  if (!ship || ship.standing || ship.arrives || isSecret(view, ship.id)) return null;
  if (!moving && scale < FAR_SCALE) return null;
  if (moving) closeUpOnAPhone(context, moving);

  return {
    arcs: arcs(view, ship, plan ? tipOf(ship, plan) : ship.pose, Boolean(moving), scale),
    fan: plan && reachFan(context, ship, plan),
    over: [speedRing(context, ship, plan, scale), plan && plotted(context, ship, plan, viewport)],
  };
}

/** Once in each move, when the last has been seen, so that zooming out again is respected.
 * Again if the chart is given more or less room. @param {Context} context @param {Ship} ship */
function closeUpOnAPhone(context, ship) {
  const { camera, view, ui } = context;
  const now = `${view.step} ${camera.size.width} ${camera.size.height}`;
  if (ui.playback || !isOnAPhone(context) || closedUpAt === now) return;

  closedUpAt = now;
  const [{ frame }, room] = [camera, closeTo(context, ship)];
  const isEasy = frame.scale >= TOO_SMALL_TO_TAP && containsRect(camera.visible(frame), room);
  if (camera.following && !isEasy) camera.closeUp(room);
}

/** In a chase, about how far the quarry must get from each pursuer.
 * @param {View} view @param {(ship: Sighting) => Lie} lieNow @param {number} scale */
function reachOfPursuit(view, lieNow, scale) {
  const { escaping, options } = skirmish(view);
  const fighting = allShips(view).filter(({ standing }) => !standing);
  const quarry = fighting.find(({ side }) => side === escaping);
  if (!quarry) return null;

  const circles = fighting
    .filter(({ side }) => side !== escaping)
    .map((ship) => {
      const [lie, r] = [lieNow(ship), (options.escape_range + ship.length / 2) * FOOT];
      const at = toward(lie, bearing(lie, lieNow(quarry)), r);
      const words = `out of ${ship.name}'s reach`;
      return h(
        "g",
        { key: ship.id, class: sideClass(sideIndex(view, ship.side)) },
        h("circle", { cx: lie.x, cy: lie.y, r }),
        h("text.label.note", { transform: `${svgTransform(at)} scale(${1 / scale})` }, words),
      );
    });
  return h("g.pursuit", null, circles);
}

/** @param {View} view @param {Entry[]} log */
function wakes(view, log) {
  const moves = log.filter(({ tracks, turn }) => tracks && turn > view.turn - ROUNDS_OF_WAKE);
  const tracks = moves.flatMap((move) => /** @type {Pose[][]} */ (Object.values(move.tracks)));
  return h("path.wakes", { d: tracks.map((track) => linePath(track.map(lieOf))).join("") });
}

/** Grapples and anchors. @param {View} view */
function tackle(view) {
  const { ships } = skirmish(view);
  const ropes = allShips(view).flatMap((ship) =>
    (ship.grappled ?? []).map((other) => {
      const [lie, there] = [lieOf(ship.pose), lieOf(ships[other].pose)];
      const ends = [-0.3, 0.3].map((ahead) => toward(lie, lie.angle, ahead * ship.length * FOOT));
      return linePath([ends[0], there, ends[1]]);
    }),
  );
  const anchors = allShips(view)
    .filter((ship) => ship.anchored && isAfloat(ship))
    .map(({ pose, length }) => {
      const lie = lieOf(pose);
      return h("path", {
        d: "M3 6Q20 2 30 -14v-22M24 -19h12M20 -29q2 -7 10 -8q8 1 10 8",
        transform: svgTransform(toward(lie, lie.angle, length * FOOT * 0.45), lie.angle),
      });
    });
  return h("g.tackle", null, h("path.grapnel", { d: ropes.join("") }), anchors);
}

/** @param {View} view @param {Sighting} ship @param {Lie} lie
 * @param {number} gone how far she is through leaving the fight @param {Context | null} context */
function afloat(view, ship, lie, gone, context) {
  const side = sideIndex(view, ship.side);
  const opacity = isAfloat(ship) ? 1 : 1 - gone;
  const tap = () => {
    context?.actions.setUi({ chosen: ship.id });
    if (context && movingShip(context)?.id === ship.id)
      context.camera.closeUp(closeTo(context, ship));
  };
  return h(
    "g.ship",
    {
      key: ship.id,
      "data-ship": ship.id,
      transform: svgTransform(lie, lie.angle),
      class: {
        ...sideClass(side),
        yielded: gone > 0,
        helmed: context && movingShip(context)?.id === ship.id,
      },
      onclick: context && tap,
    },
    ship.standing === "sunk" && h("g.foundered", null, outline(ship)),
    opacity > 0 && h("g", { opacity }, shipDrawing(ship, side, lie.angle, skirmish(view).wind)),
  );
}

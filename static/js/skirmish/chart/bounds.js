/** What the camera keeps in sight: the whole fight, or a close-up of one ship. */

/** @import {Ship, Sighting} from "#types/skirmish" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Context, View} from "../types.js" */
import { containsRect } from "../../chart/camera.js";
import { boundingBox, distanceBetween, ORIGIN, toward } from "../../chart/geometry.js";
import { chartPose, FOOT } from "../compass.js";
import { allShips, movingShip, ourShips, reachInARound } from "../ships.js";
import { nearestLand } from "../shore.js";
import { absentShips } from "./concealment.js";

const LAND_IN_VIEW = 350 * FOOT;
const PHONE_PIXELS = 600;
/** The room for the headlines above a close-up, and for the camera's margins and buttons. */
const [HEADLINE_PIXELS, CAMERA_PIXELS] = [90, 62];
/** How far the headings on her ring stand beyond her reach. */
const RING_PIXELS = 27;
const LEAST_CLEAR_PIXELS = 120;
const TOO_SMALL_TO_TAP = 0.5;

/** The step and the chart's size for which a phone last closed up. */
let closedUpAt = "";

/** Return the bounds of the ships, a round's sail about each, and any land that is close.
 * @param {View} view */
export function bounds(view) {
  const present = allShips(view).filter(({ standing }) => standing !== "escaped");

  const points = (present.length ? present : allShips(view)).flatMap((ship) => {
    const middle = chartPose(ship.pose);
    const nearest = nearestLand(view, ship.pose);
    const room = [0, 90, 180, 270].map((angle) => toward(middle, angle, reachInARound(view, ship)));
    return nearest && distanceBetween(nearest, middle) < LAND_IN_VIEW ? [...room, nearest] : room;
  });
  points.push(...absentShips(view).map(({ pose }) => chartPose(pose)));
  return points.length ? boundingBox(points, 22 * FOOT) : boundingBox([ORIGIN], 300 * FOOT);
}

/** @param {Context} context */
function isOnAPhone({ camera }) {
  return camera.size.width > 0 && camera.size.width <= PHONE_PIXELS;
}

/** Return what a close-up stays on from step to step. On a phone it would hide the others' moves,
 * so it ends with ours.
 * @param {Context} context @returns {Rect | null} */
export function closeUpBounds(context) {
  const staysClose = context.view.status !== "over" && !isOnAPhone(context);
  const ship = movingShip(context) ?? (staysClose && ourShips(context)[0]);
  return ship ? closeUpOf(context, ship) : null;
}

/** Return what a close-up of a ship shows. On a phone it has a margin that keeps her ring clear of
 * the headlines above, if the chart is tall enough.
 * @param {Context} context @param {Sighting} ship */
export function closeUpOf(context, ship) {
  const [{ size, frame }, reach] = [context.camera, reachInARound(context.view, ship)];
  const middle = [chartPose(ship.pose)];
  const clear = size.height - HEADLINE_PIXELS - CAMERA_PIXELS - 2 * RING_PIXELS;
  if (!isOnAPhone(context) || clear < LEAST_CLEAR_PIXELS) return boundingBox(middle, reach * 1.3);

  // The camera keeps a scale that is near enough, and the margin must then hold at that scale.
  const best = clear / (2 * reach);
  const scale = frame.scale < best * 0.8 ? best : Math.min(frame.scale, best);
  const ring = boundingBox(middle, reach + RING_PIXELS / scale);
  const above = HEADLINE_PIXELS / scale;
  return { ...ring, y: ring.y - above, height: above + ring.height };
}

/** Close up on the moving ship if a phone shows her too small to tap. This happens once in each
 * move, after any playback, so that zooming out again is respected. It happens again if the chart
 * changes size.
 * @param {Context} context @param {Ship} ship */
export function closeUpOnAPhone(context, ship) {
  const { camera, view, ui } = context;
  const now = `${view.step} ${camera.size.width} ${camera.size.height}`;
  if (ui.playback || !isOnAPhone(context) || closedUpAt === now) return;

  closedUpAt = now;
  const [{ frame }, room] = [camera, closeUpOf(context, ship)];
  const isEasy = frame.scale >= TOO_SMALL_TO_TAP && containsRect(camera.visible(frame), room);
  if (camera.following && !isEasy) camera.closeUp(room);
}

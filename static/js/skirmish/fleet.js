/** Finding ships in a view. */

/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Arc, Place, Pose, Ship, Sighting, Skirmish} from "./types.js" */
import { boundingBox, clamp, distanceBetween, lerpPoint } from "../chart/geometry.js";
import { myPrompt, mySeat } from "../game/seats.js";
import { FOOT, lieOf, pointOf } from "./compass.js";

/** Each with the angle from her bow that it points at. @type {[Arc, number][]} */
export const ARCS = [
  ["fore", 0],
  ["port", -90],
  ["starboard", 90],
  ["aft", 180],
];
const USUAL_SPEED = 45;
const PHONE_PIXELS = 600;
/** What the news needs above a close-up, and what the camera keeps for its margins and buttons. */
const [NEWS_PIXELS, CAMERA_PIXELS] = [90, 62];
/** How far the headings on her ring stand beyond her sea room. */
const RING_PIXELS = 27;
const LEAST_CLEAR_PIXELS = 120;

/** @param {View} view */
export function skirmish(view) {
  return /** @type {View<Skirmish>} */ (view).game;
}

/** All that are in sight, with any that have sunk or escaped. @param {View} view */
export function allShips(view) {
  return Object.values(skirmish(view).ships);
}

/** @param {Sighting} ship */
export function isAfloat({ standing }) {
  return !standing || standing === "struck";
}

/** @param {View} view @param {string | undefined} id */
export function nameOf(view, id = "") {
  const { ships, ours, last_seen } = skirmish(view);
  return (ships[id] ?? ours[id] ?? last_seen[id])?.name ?? "another ship";
}

/** In the lobby, the figures sent for her may be stand-ins. @param {View} view @param {string} id */
export function isSecret(view, id) {
  return Boolean(skirmish(view).in_secret?.includes(id));
}

/** @param {Context} context @param {string} post */
export function holds(context, post) {
  return Boolean(mySeat(context)?.posts.includes(post));
}

/** Those aboard which we have a post. @param {Context} context */
export function ourShips(context) {
  const postsOf = (/** @type {Ship} */ ship) => [ship, ...Object.values(ship.hands)];
  return Object.values(skirmish(context.view).ours).filter(
    (ship) => !ship.standing && postsOf(ship).some(({ post }) => holds(context, post)),
  );
}

/** Those that we could belay. @param {Context} context */
export function holdingCourse(context) {
  return ourShips(context).filter(
    ({ holding, arrives, post }) => holding && !arrives && holds(context, post),
  );
}

/** The ship whose move we are asked for. @param {Context} context @returns {Ship | undefined} */
export function movingShip(context) {
  const asked = context.view.status === "playing" && myPrompt(context)?.default;
  return asked && asked.do === "move" ? skirmish(context.view).ours[asked.ship] : undefined;
}

/** @param {Context} context */
export function hasOrders(context) {
  return Boolean(movingShip(context));
}

/** Whose sheet is shown. @param {Context} context @returns {Sighting | undefined} */
export function chosenShip(context) {
  const { ships, ours, acting } = skirmish(context.view);
  const chosen = context.ui.chosen ?? "";
  return (
    ships[chosen] ??
    ours[chosen] ??
    movingShip(context) ??
    ourShips(context)[0] ??
    ships[acting ?? ""] ??
    allShips(context.view)[0]
  );
}

/** @param {View} view @param {Point} point */
export function shipAt(view, point) {
  const off = (/** @type {Sighting} */ ship) => distanceBetween(lieOf(ship.pose), point);
  return allShips(view)
    .filter((ship) => ship.standing !== "escaped" && off(ship) < ship.length * FOOT * 0.6)
    .toSorted((one, other) => off(one) - off(other))[0];
}

/** How far her bow could get in a round, in the chart's units. @param {View} view @param {Sighting} ship */
export function seaRoom(view, ship) {
  const speed = skirmish(view).ours[ship.id]?.design.speed ?? USUAL_SPEED;
  return (speed + ship.length / 2) * FOOT;
}

/** @param {Context} context */
export function isOnAPhone({ camera }) {
  return camera.size.width > 0 && camera.size.width <= PHONE_PIXELS;
}

/** A phone's close-up would hide the others' moves, so it ends with ours.
 * @param {Context} context @returns {Rect | null} */
export function closeUpBounds(context) {
  const staysClose = context.view.status !== "over" && !isOnAPhone(context);
  const ship = movingShip(context) ?? (staysClose && ourShips(context)[0]);
  return ship ? closeTo(context, ship) : null;
}

/** Return what a close-up of a ship shows. On a phone it has a margin that keeps her ring clear
 * of the news above, if the chart is tall enough.
 * @param {Context} context @param {Sighting} ship */
export function closeTo(context, ship) {
  const [{ size, frame }, reach] = [context.camera, seaRoom(context.view, ship)];
  const middle = [lieOf(ship.pose)];
  const clear = size.height - NEWS_PIXELS - CAMERA_PIXELS - 2 * RING_PIXELS;
  if (!isOnAPhone(context) || clear < LEAST_CLEAR_PIXELS) return boundingBox(middle, reach * 1.3);

  // The camera keeps a scale that is near enough, and the margin must then hold at that scale.
  const best = clear / (2 * reach);
  const scale = frame.scale < best * 0.8 ? best : Math.min(frame.scale, best);
  const ring = boundingBox(middle, reach + RING_PIXELS / scale);
  const above = NEWS_PIXELS / scale;
  return { ...ring, y: ring.y - above, height: above + ring.height };
}

/** Return the feet between two hulls, if the ships are enemies in sight.
 * @param {View} view @param {string} one @param {string} other @returns {number | undefined} */
export function rangeBetween(view, one, other) {
  const { ranges = {} } = skirmish(view);
  return ranges[one]?.[other] ?? ranges[other]?.[one];
}

/** The nearest point of any coast or rock. @param {View} view @param {Pose} pose */
export function landNear(view, pose) {
  const { coasts, rocks } = skirmish(view).shore;
  return nearestOn([...coasts, ...rocks].flatMap(edgesOf), lieOf(pose));
}

/** On the chart. @param {Place[]} outline */
export function edgesOf(outline) {
  const corners = outline.map(pointOf);
  return corners.map((corner, index) => [corner, corners[(index + 1) % corners.length]]);
}

/** @param {Point[][]} edges @param {Point} from @returns {Point | undefined} */
export function nearestOn(edges, from) {
  const points = edges.map(([start, end]) => {
    const along = (from.x - start.x) * (end.x - start.x) + (from.y - start.y) * (end.y - start.y);
    return lerpPoint(start, end, clamp(along / (distanceBetween(start, end) ** 2 || 1), 0, 1));
  });
  return points.reduce(
    (best, each) => (distanceBetween(each, from) < distanceBetween(best, from) ? each : best),
    points[0],
  );
}

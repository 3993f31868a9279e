/** The battle on the chart, from the sea up. */

/** @import {Ship} from "#types/wsim" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Context, Entry, View, Viewport} from "../types.js" */
/** @import {Pose} from "./poses.js" */
import { sideClass } from "../../chart/flags.js";
import { boundingBox, linePath, ORIGIN, svgTransform } from "../../chart/geometry.js";
import { coast } from "../../chart/hex/coast.js";
import { grid, SPAN } from "../../chart/hex/grid.js";
import { sinceFreshStart } from "../../game/log.js";
import { sideIndex } from "../../game/seats.js";
import { battleTracks } from "../../game/tracks.js";
import { h } from "../../lib/dom.js";
import { plotPreview } from "../draft.js";
import { allShips, chosenShip, isFighting, orderingShip, reachablePoints } from "../ships.js";
import { absentShips, fogLayer, unseenMarks } from "./concealment.js";
import { effects } from "./effects.js";
import { shipDrawing } from "./hull.js";
import { destinations, tapShip } from "./input.js";
import { shipLabels } from "./labels.js";
import { clashMarks, fieldsOfFire, ghosts, linesOfFire, speedRing } from "./plans.js";
import { poseOf } from "./poses.js";
import { tackle } from "./tackle.js";
import { animatedPose, isMove, progress, replayEntries, stillUnderFire } from "./timeline.js";

const [SMALL_SCALE, FAR_SCALE] = [0.65, 0.25];

/** @type {WeakMap<Ship, {key: string, drawing: Child}>} */
const drawings = new WeakMap();

/** Draw the whole chart. With no context, it is a picture that cannot be played on.
 * @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { visible, scale, playback } = viewport;
  const { land, shoals } = view.game.sea;
  const events = progress(playback);
  const pose = (/** @type {Ship} */ ship) => animatedPose(ship, events);
  const plans = context && view.status === "playing" ? planLayers(context, scale) : null;
  const fleet = allShips(view).map((ship) =>
    shipOnChart(view, ship, pose(ship), stillUnderFire(ship, events), context),
  );

  return [
    h("g.under", { class: { faint: playback, small: scale < SMALL_SCALE } }, plans?.under),
    coast(land, shoals),
    grid(visible, scale),
    fogLayer(view, visible),
    absentShips(view, scale, !context),
    context && !playback && wakes(context),
    h("g.fleet", { class: { far: scale < FAR_SCALE } }, fleet),
    unseenMarks(view, pose),
    !events.some(({ entry, share }) => isMove(entry) && share < 1) && tackle(view),
    h("g.over", { class: { faint: playback } }, plans?.over),
    shipLabels(view, pose, viewport, context),
    effects(view, events, viewport),
  ];
}

/** Return the part of the chart that holds every ship, mark and reachable hex.
 * @param {View} view */
export function bounds(view) {
  const { sea, last_seen = {}, expected = {} } = view.game;
  const afloat = allShips(view);
  const ships = [
    ...(afloat.length ? afloat : Object.values(sea.withdrawn)),
    ...Object.values(expected).map(({ ship }) => ship),
  ];
  const points = [
    ...ships.flatMap((ship) => reachablePoints(view, ship)),
    ...Object.values(last_seen).map(({ position }) => poseOf(position)),
  ];
  return points.length ? boundingBox(points, 62) : boundingBox([ORIGIN], 8 * SPAN);
}

/** Draw the orders being written, as one layer under the ships and one over them.
 * @param {Context} context @param {number} scale */
function planLayers(context, scale) {
  const { view } = context;
  const [ordering, chosen] = [orderingShip(context), chosenShip(context)];
  if (!chosen) return null;

  const plotting = view.game.step === "plot";
  const reach = ordering && plotting ? destinations(context, ordering, scale) : null;
  const planned = plotPreview(context, chosen)?.track.at(-1);

  return {
    under: [
      isFighting(chosen) &&
        fieldsOfFire(view, planned ?? chosen.position, chosen, chosen === ordering),
      reach?.hexes,
      ghosts(context),
    ],
    over: [
      plotting && !chosen.anchor && speedRing(view, chosen, scale),
      linesOfFire(context),
      clashMarks(context, scale),
      reach?.dots,
    ],
  };
}

/** Draw the track of each ship's last move. @param {Context} context */
function wakes({ log }) {
  const moves = replayEntries(sinceFreshStart(log)).filter(isMove);
  const tracks = moves.flatMap((move) => Object.values(move.tracks));
  return h("path.wakes", { d: tracks.map((track) => linePath(track.map(poseOf))).join("") });
}

/** Draw a ship at a pose. Her colours stay up until the shot that brings them down has landed.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {boolean} underFire
 * @param {Context | null} context */
function shipOnChart(view, ship, pose, underFire, context) {
  const { wind } = view.game.sea;
  const side = sideIndex(view, ship.side);
  const [windAngle, calm] = [wind.toward * 60 - pose.angle, wind.velocity === 0];

  const key = String([windAngle, calm]);
  if (drawings.get(ship)?.key !== key) {
    drawings.set(ship, { key, drawing: h("g", null, shipDrawing(ship, side, windAngle, calm)) });
  }
  return h(
    "g.ship",
    {
      key: ship.id,
      "data-ship": ship.id,
      transform: svgTransform(pose, pose.angle),
      class: { ...sideClass(side), yielded: !isFighting(ship) && !underFire },
      style: { "--hull": ship.prisoners && `var(--side-${sideIndex(view, ship.prisoners.side)})` },
      onclick: context && (() => tapShip(context, ship)),
    },
    drawings.get(ship)?.drawing,
  );
}

/** Draw every ship's track through the whole battle, for its report.
 * @param {View} view @param {Entry[]} log @param {number} scale */
export function tracks(view, log, scale) {
  return battleTracks(view, log, scale, { pointOf: poseOf, sideOf: (id) => sideOf(view, id) });
}

/** Return the side that she began on, if the view still knows of her.
 * @param {View} view @param {string} id */
function sideOf(view, id) {
  const { sea, last_seen } = view.game;
  const ship = sea.ships[id] ?? sea.withdrawn[id];
  return ship?.prisoners?.side ?? ship?.side ?? last_seen?.[id]?.side;
}

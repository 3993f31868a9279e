/** The battle on the chart, from the sea up. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Context, View, Viewport} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { boundingBox, linePath, ORIGIN, svgTransform } from "../chart/geometry.js";
import { coast } from "../chart/hex/coast.js";
import { grid, SPAN } from "../chart/hex/grid.js";
import { sinceFreshStart } from "../game/log.js";
import { sideIndex } from "../game/seats.js";
import { h } from "../lib/dom.js";
import { absentShips, fogWash, unseenMarks } from "./cover.js";
import { actionOf, plotPreview } from "./draft.js";
import { effects } from "./effects.js";
import { setFire } from "./firing.js";
import {
  allShips,
  BROADSIDES,
  battle,
  choicesOf,
  choose,
  chosenShip,
  orderingShip,
  poseOf,
  seaRoom,
} from "./fleet.js";
import { shipDrawing } from "./hull.js";
import { names } from "./names.js";
import { clashMarks, fieldsOfFire, ghosts, linesOfFire, speedRing } from "./plans.js";
import { destinations } from "./reach.js";
import { tackle } from "./tackle.js";
import { poseNow, progress, replayEntries, stillUnderFire } from "./timeline.js";

const [SMALL_SCALE, FAR_SCALE] = [0.65, 0.25];

/** @type {WeakMap<Ship, {key: string, drawing: Child}>} */
const drawings = new WeakMap();

/** @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { visible, scale, playback } = viewport;
  const { land, shoals } = battle(view).sea;
  const events = progress(playback);
  const pose = (/** @type {Ship} */ ship) => poseNow(ship, events);
  const plans = context && view.status === "playing" ? planning(context, scale) : null;
  const fleet = allShips(view).map((ship) =>
    afloat(view, ship, pose(ship), stillUnderFire(ship, events), context),
  );

  return [
    h("g.under", { class: { faint: playback, small: scale < SMALL_SCALE } }, plans?.under),
    coast(land, shoals),
    grid(visible, scale),
    fogWash(view, visible),
    absentShips(view, scale, !context),
    context && !playback && wakes(context),
    h("g.fleet", { class: { far: scale < FAR_SCALE } }, fleet),
    unseenMarks(view, pose),
    !events.some(({ entry, share }) => entry.tracks && share < 1) && tackle(view),
    h("g.over", { class: { faint: playback } }, plans?.over),
    names(view, pose, viewport, context),
    effects(view, events, viewport),
  ];
}

/** @param {View} view */
export function bounds(view) {
  const { sea, last_seen = {}, expected = {} } = battle(view);
  const afloat = allShips(view);
  const ships = [
    ...(afloat.length ? afloat : Object.values(sea.withdrawn)),
    ...Object.values(expected).map(({ ship }) => ship),
  ];
  const points = [
    ...ships.flatMap((ship) => seaRoom(view, ship)),
    ...Object.values(last_seen).map(({ position }) => poseOf(position)),
  ];
  return points.length ? boundingBox(points, 62) : boundingBox([ORIGIN], 8 * SPAN);
}

/** @param {Context} context @param {number} scale */
function planning(context, scale) {
  const { view } = context;
  const [ordering, chosen] = [orderingShip(context), chosenShip(context)];
  if (!chosen) return null;

  const plotting = battle(view).step === "plot";
  const reach = ordering && plotting ? destinations(context, ordering, scale) : null;
  const planned = plotPreview(context, chosen)?.track.at(-1);

  return {
    under: [
      chosen.standing === "fighting" &&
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

/** Where each ship came from. @param {Context} context */
function wakes({ log }) {
  /** @type {Record<string, Position[]>[]} */
  const moves = replayEntries(sinceFreshStart(log)).map((entry) => entry.tracks ?? {});
  const tracks = moves.flatMap((move) => Object.values(move));
  return h("path.wakes", { d: tracks.map((track) => linePath(track.map(poseOf))).join("") });
}

/** Her colours stay up until the shot that brings them down has landed.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {boolean} underFire
 * @param {Context | null} context */
function afloat(view, ship, pose, underFire, context) {
  const { wind } = battle(view).sea;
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
      class: { ...sideClass(side), yielded: ship.standing !== "fighting" && !underFire },
      style: { "--hull": ship.prisoners && `var(--side-${sideIndex(view, ship.prisoners.side)})` },
      onclick: context && (() => tapShip(context, ship)),
    },
    drawings.get(ship)?.drawing,
  );
}

/** A tap shows her sheet, and turns on her any broadside that is not on her already.
 * @param {Context} context @param {Ship} ship */
function tapShip(context, ship) {
  choose(context, ship);
  const ours = orderingShip(context);
  if (!ours) return;

  for (const side of BROADSIDES) {
    const marks = choicesOf(context.view, ours).gunnery?.[side].marks;
    const mark = marks?.find(({ target, odds }) => target === ship.id && odds);
    const aimed = actionOf(context, ours).fire?.[side]?.target === ship.id;
    if (mark && !aimed) setFire(context, ours, side, { target: ship.id, aim: mark.aim });
  }
}

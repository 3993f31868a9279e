/** The battle on the chart, from the sea up. */

/** @import {Context, Lens, View} from "../table/types.js" */
/** @import {Pose} from "./fleet.js" */
/** @import {Position, Ship} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { around, between, clamp, line, placed, toward } from "../chart/geometry.js";
import { centre, grid } from "../chart/hexes.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { plotPreview, setFire } from "./draft.js";
import { effects } from "./effects.js";
import {
  allShips,
  amidships,
  BROADSIDES,
  battle,
  choose,
  chosenShip,
  orderingShip,
  poseOf,
} from "./fleet.js";
import { shipDrawing } from "./hull.js";
import { destinations, fieldsOfFire, ghosts, linesOfFire, speedRing } from "./plans.js";
import { latestScene, poseNow, progress } from "./timeline.js";

const SMALLEST_NAMED_SCALE = 0.3;

/** @param {View} view @param {Lens} lens @param {Context | null} context */
export function layers(view, lens, context) {
  const { visible, scale, playback } = lens;
  const events = progress(playback);
  const poses = new Map(allShips(view).map((ship) => [ship.id, poseNow(ship, events)]));
  const pose = (/** @type {Ship} */ ship) => /** @type {Pose} */ (poses.get(ship.id));
  const plans = context && view.status === "playing" ? planning(context) : null;
  const named = scale >= SMALLEST_NAMED_SCALE || poses.size <= 4;

  return [
    h("g.under", { class: { faint: playback } }, plans?.under),
    grid(visible, scale),
    context && !playback && wakes(context),
    h(
      "g.fleet",
      null,
      allShips(view).map((ship) => afloat(view, ship, pose(ship), context)),
    ),
    !playback && tangles(view),
    h("g.over", { class: { faint: playback } }, plans?.over),
    named &&
      h(
        "g.names",
        null,
        allShips(view).map((ship) => name(view, ship, pose(ship), lens, context)),
      ),
    effects(view, events, scale),
  ];
}

/** @param {View} view */
export function bounds(view) {
  const { choices = {} } = battle(view);
  const ships = allShips(view);
  const hulls = ships.flatMap(({ position }) => [
    poseOf(position),
    toward(poseOf(position), position.heading * 60, -60),
  ]);
  const reach = Object.values(choices).flatMap(({ courses = [] }) =>
    courses.map(({ end }) => centre(end.bow)),
  );
  return around([...hulls, ...reach], 62);
}

/** @param {Context} context */
function planning(context) {
  const { view } = context;
  const [ordering, chosen] = [orderingShip(context), chosenShip(context)];
  const plotting = battle(view).step === "plot";
  const reach = ordering && plotting ? destinations(context, ordering) : null;
  const planned = chosen === ordering ? plotPreview(context, chosen)?.track.at(-1) : undefined;

  return {
    under: [
      chosen.standing === "fighting" &&
        fieldsOfFire(view, planned ?? chosen.position, chosen, chosen === ordering),
      reach?.hexes,
    ],
    over: [plotting && speedRing(view, chosen), ghosts(context), linesOfFire(context), reach?.dots],
  };
}

/** Where each ship came from. @param {Context} context */
function wakes({ log }) {
  /** @type {Record<string, Position[]>[]} */
  const moves = latestScene(log).map((entry) => entry.tracks ?? {});
  const tracks = moves.flatMap((move) => Object.values(move));
  return h("path.wakes", { d: tracks.map((track) => line(track.map(poseOf))).join("") });
}

/** @param {View} view @param {Ship} ship @param {Pose} pose @param {Context | null} context */
function afloat(view, ship, pose, context) {
  const { wind } = battle(view).sea;
  const side = sideIndex(view, ship.side);
  return h(
    "g.ship",
    {
      key: ship.id,
      "data-ship": ship.id,
      transform: placed(pose, pose.angle),
      class: { ...sideClass(side), yielded: ship.standing !== "fighting" },
      onclick: context && (() => tapShip(context, ship)),
    },
    shipDrawing(ship, side, wind.toward * 60 - pose.angle, wind.velocity === 0),
  );
}

/** A tap shows her sheet, and turns on her any broadside that is not on her already.
 * @param {Context} context @param {Ship} ship */
function tapShip(context, ship) {
  choose(context, ship);
  const ours = orderingShip(context);
  if (!ours) return;

  for (const side of BROADSIDES) {
    const marks = battle(context.view).choices?.[ours.id].gunnery?.[side].marks;
    const mark = marks?.find(({ target, odds }) => target === ship.id && odds);
    const aimed = context.draft?.command.orders[ours.id]?.fire?.[side]?.target === ship.id;
    if (mark && !aimed) setFire(context, ours, side, { target: ship.id, aim: mark.aim });
  }
}

/** Astern of her, and slid along if it would run off the chart.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {Lens} lens @param {Context | null} context */
function name(view, ship, pose, { scale, visible }, context) {
  const size = clamp((context ? 15 : 13) / scale, 11, 34);
  const halfWidth = ship.name.length * size * 0.27 + 8 / scale;
  const stern = toward(pose, pose.angle, -72);
  const [west, east] = [visible.x + halfWidth, visible.x + visible.width - halfWidth];
  const inSight = stern.x > visible.x && stern.x < visible.x + visible.width;
  const x = stern.x + Math.sign(Math.round(stern.x - pose.x)) * halfWidth * 0.4;
  return h(
    "text.label",
    {
      key: ship.id,
      x: inSight ? clamp(x, west, east) : x,
      y: stern.y > pose.y ? stern.y + 23 + size * 0.7 : stern.y - 25,
      class: sideClass(sideIndex(view, ship.side)),
      style: { "font-size": `${size}px` },
      onclick: context && (() => choose(context, ship)),
    },
    ship.name,
  );
}

/** Fouled rigging. @param {View} view */
function tangles(view) {
  const { ships } = battle(view).sea;
  const middle = (/** @type {Ship} */ ship) => amidships(poseOf(ship.position));
  return allShips(view).map((ship) =>
    ship.fouled
      ?.filter((other) => ship.id < other)
      .map((other) => {
        const [from, to] = [middle(ship), middle(ships[other])];
        const knots = Array.from({ length: 9 }, (_, index) =>
          toward(between(from, to, index / 8), index * 160, 7),
        );
        return h("path.tangle", { key: `${ship.id}/${other}`, d: line(knots) });
      }),
  );
}

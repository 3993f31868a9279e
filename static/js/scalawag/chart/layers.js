/** Draws the whole chart, from the sea up. */

/** @import {Sighting} from "#types/scalawag" */
/** @import {ChartPose} from "../../chart/timeline.js" */
/** @import {Context, TimedEvent, View, Viewport} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath, svgTransform } from "../../chart/geometry.js";
import { grid } from "../../chart/hex/grid.js";
import { animatedPose, eventProgress } from "../../chart/timeline.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { movePreview } from "../draft.js";
import {
  allShips,
  chartPose,
  chosenShip,
  isAfloat,
  isOrdering,
  isSinking,
  movingShip,
  silencedMounts,
  thisRound,
} from "../ships.js";
import { drawConcealment, drawFog } from "./concealment.js";
import { drawEffects } from "./effects.js";
import { hullOutline, shipCounter } from "./hull.js";
import { tapShip } from "./input.js";
import { drawLabels, drawStations } from "./labels.js";
import { drawArcs, drawBandLabels, drawLinesOfFire, drawPlan, drawReach } from "./plans.js";
import { boardBounds, terrainLayers } from "./terrain.js";
import { progress } from "./timeline.js";

const FAR_SCALE = 0.36;

/** Draw the chart. With no context, it is a picture that cannot be played on.
 * @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { visible, scale, playback } = viewport;
  const events = progress(playback);
  const poseNow = (/** @type {Sighting} */ ship) => animatedPose(ship, events, chartPose);
  const faint = events.some(({ entry, share }) => entry.kind === "moved" && share < 1);
  const plans = context && view.status === "playing" ? planLayers(context, viewport) : null;
  const { features, margin } = terrainLayers(view.game.board);
  const wrecksFirst = allShips(view).toSorted(
    (one, other) => +isAfloat(view, one) - +isAfloat(view, other),
  );

  return h(
    "g.scalawag",
    null,
    h("g", { class: { faint } }, plans?.arcs),
    features,
    grid(visible, scale),
    drawFog(view, visible),
    plans?.bands,
    margin,
    h("g", { class: { faint } }, plans?.reach),
    context && h("g", { class: { faint } }, wakes(context)),
    drawStations(view, scale),
    h(
      "g.fleet",
      { class: { far: scale < FAR_SCALE } },
      wrecksFirst.map((ship) => shipOnChart(view, ship, poseNow(ship), events, context)),
    ),
    drawConcealment(view, poseNow),
    drawLabels(view, poseNow, viewport),
    h("g", { class: { faint } }, plans?.over),
    drawEffects(events, scale),
  );
}

/** Return the part of the chart that the camera keeps in sight. @param {View} view */
export function bounds(view) {
  return boardBounds(view.game.board);
}

/** Return the layers that show arcs, reach and the order that is being written.
 * @param {Context} context @param {Viewport} viewport */
function planLayers(context, { scale, visible }) {
  const { view } = context;
  const moving = movingShip(context);
  const { sheets, batteries } = view.game;
  const chosen = sheets[chosenShip(context)?.id ?? ""];
  const armed = moving ?? chosen ?? sheets[Object.keys(batteries)[0]];
  const pose = movePreview(context)?.passage.track.at(-1) ?? armed?.pose;
  const canFire = armed && isAfloat(view, armed);
  return {
    arcs: canFire && drawArcs(view, armed, pose, Boolean(moving)),
    bands: canFire && drawBandLabels(view, armed, pose, scale),
    reach: moving && drawReach(context, moving, visible),
    over: [
      moving && drawPlan(context, moving, scale),
      isOrdering(context, "fire") && drawLinesOfFire(context, scale),
    ],
  };
}

/** Draw the tracks of this round's moves. @param {Context} context */
function wakes(context) {
  const tracks = thisRound(context, "moved").flatMap((move) => Object.values(move.tracks));
  return h("path.wakes", { d: tracks.map((track) => linePath(track.map(chartPose))).join("") });
}

/** Draw a ship, who fades to an outline as she sinks.
 * @param {View} view @param {Sighting} ship @param {ChartPose} at @param {TimedEvent[]} events
 * @param {Context | null} context */
function shipOnChart(view, ship, at, events, context) {
  const [side, shipClass] = [sideIndex(view, ship.side), view.game.classes[ship.id]];
  const silenced = silencedMounts(view, ship);
  const opacity = isAfloat(view, ship) ? 1 : 1 - eventProgress(ship.id, "sunk", events);
  return h(
    "g.ship",
    {
      key: ship.id,
      "data-ship": ship.id,
      transform: svgTransform(at, at.angle),
      class: {
        ...sideClass(side),
        wreck: opacity === 0,
        sinking: isSinking(view, ship),
        current: context && movingShip(context)?.id === ship.id,
      },
      onclick: context && (() => tapShip(context, ship)),
    },
    opacity < 1 && h("g.foundered", null, hullOutline(shipClass)),
    opacity > 0 && h("g", { opacity }, shipCounter({ ...ship, silenced }, shipClass, side)),
  );
}

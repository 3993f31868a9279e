/** The fight on the chart, from the sea up. */

/** @import {ChartPose, TimedEvent} from "../../chart/timeline.js" */
/** @import {Context, View, Viewport} from "../../table/types.js" */
/** @import {Sighting} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { linePath, svgTransform } from "../../chart/geometry.js";
import { grid } from "../../chart/hex/grid.js";
import { animatedPose, eventProgress } from "../../chart/timeline.js";
import { sinceFreshStart } from "../../game/log.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { courseOf, takeHelm } from "../draft.js";
import {
  allShips,
  chosenShip,
  fight,
  isAfloat,
  isOrdering,
  isSinking,
  lieOf,
  movingShip,
  silencedMounts,
} from "../fleet.js";
import { turnGunsOn } from "../forms/guns.js";
import { progress } from "../timeline.js";
import { boardLayers, extent } from "./board.js";
import { effects } from "./effects.js";
import { berthed, outline } from "./hull.js";
import { absentMarks, fogWash, names, stations } from "./marks.js";
import { bandNames, course, fieldsOfFire, linesOfFire, reach } from "./plans.js";

const FAR_SCALE = 0.36;

/** @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { visible, scale, playback } = viewport;
  const events = progress(playback);
  const lie = (/** @type {Sighting} */ ship) => animatedPose(ship, events, lieOf);
  const faint = { class: { faint: events.some(({ entry, share }) => entry.tracks && share < 1) } };
  const plans = context && view.status === "playing" ? planning(context, viewport) : null;
  const { features, margin } = boardLayers(fight(view).board);
  const wrecksFirst = allShips(view).toSorted(
    (one, other) => +isAfloat(view, one) - +isAfloat(view, other),
  );

  return h(
    "g.scalawag",
    null,
    h("g", faint, plans?.arcs),
    features,
    grid(visible, scale),
    fogWash(view, visible),
    plans?.bands,
    margin,
    h("g", faint, plans?.reach),
    context && h("g", faint, wakes(context)),
    stations(view, scale),
    h(
      "g.fleet",
      { class: { far: scale < FAR_SCALE } },
      wrecksFirst.map((ship) => afloat(view, ship, lie(ship), events, context)),
    ),
    absentMarks(view, lie),
    names(view, lie, viewport),
    h("g", faint, plans?.over),
    effects(events, scale),
  );
}

/** @param {View} view */
export function bounds(view) {
  return extent(fight(view).board);
}

/** @param {Context} context @param {Viewport} viewport */
function planning(context, { scale, visible }) {
  const { view } = context;
  const moving = movingShip(context);
  const { sheets, batteries } = fight(view);
  const chosen = sheets[chosenShip(context)?.id ?? ""];
  const armed = moving ?? chosen ?? sheets[Object.keys(batteries)[0]];
  const pose = courseOf(context)?.passage.track.at(-1) ?? armed?.pose;
  const canFire = armed && isAfloat(view, armed);
  return {
    arcs: canFire && fieldsOfFire(view, armed, pose, Boolean(moving)),
    bands: canFire && bandNames(view, armed, pose, scale),
    reach: moving && reach(context, moving, visible),
    over: [
      moving && course(context, moving, scale),
      isOrdering(context, "fire") && linesOfFire(context, scale),
    ],
  };
}

/** This round's moves. @param {Context} context */
function wakes({ view, log }) {
  const moves = sinceFreshStart(log).filter(({ tracks, turn }) => tracks && turn === view.turn);
  const tracks = moves.flatMap((move) => Object.values(move.tracks));
  return h("path.wakes", { d: tracks.map((track) => linePath(track.map(lieOf))).join("") });
}

/** @param {View} view @param {Sighting} ship @param {ChartPose} lie @param {TimedEvent[]} events
 * @param {Context | null} context */
function afloat(view, ship, lie, events, context) {
  const [side, shipClass] = [sideIndex(view, ship.side), fight(view).classes[ship.id]];
  const opacity = isAfloat(view, ship) ? 1 : 1 - eventProgress(ship.id, "sunk", events);
  return h(
    "g.ship",
    {
      key: ship.id,
      "data-ship": ship.id,
      transform: svgTransform(lie, lie.angle),
      class: {
        ...sideClass(side),
        wreck: opacity === 0,
        sinking: isSinking(view, ship),
        current: context && movingShip(context)?.id === ship.id,
      },
      onclick: context && (() => tapShip(context, ship)),
    },
    opacity < 1 && h("g.foundered", null, outline(shipClass)),
    opacity > 0 &&
      h(
        "g",
        { opacity },
        berthed({ ...ship, silenced: silencedMounts(view, ship) }, shipClass, side),
      ),
  );
}

/** It shows her sheet, and takes her helm or turns the guns on her if we can.
 * @param {Context} context @param {Sighting} ship */
function tapShip(context, ship) {
  if (movingShip(context) && ship.id in fight(context.view).choices)
    return takeHelm(context, ship.id);
  context.actions.setUi({ chosen: ship.id });
  if (isOrdering(context, "fire")) turnGunsOn(context, ship.id);
}

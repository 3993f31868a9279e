/** The whole picture: a side's chart or, for those who see everything, the true map. */

/** @import {Sea, SideKnowledge, Stranger, Truth} from "#types/voyage" */
/** @import {Context, Square, View, Viewport} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { boundingBox, linePath, ORIGIN } from "../../chart/geometry.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { allShips, chartOffset, shownSide, sideOf } from "../ships.js";
import { centre, drawGrid, minus, plus, SQUARE, same } from "../squares.js";
import { drawHull } from "./hull.js";
import { drawJottings, drawPlaces, drawQuest, drawTrack, squaresOn } from "./marks.js";
import { drawPlaceholder } from "./placeholder.js";
import { drawArrow, drawPlans } from "./plans.js";
import { drawChartTerrain, drawFadeIn, drawMapTerrain, drawTracing } from "./terrain.js";
import { animatedSquare } from "./timeline.js";
import { drawOwnShip, drawSails, TokenLayout } from "./tokens.js";

/** Below this scale the fine marks are left out. */
const FAR = 0.25;
const MARGIN = 6.5;
const WATERS = ".,bx@";

/** Draw the chart or the map that this view holds, or a placeholder if it holds neither.
 * @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { truth, sea, accounts } = view.game;
  const [side] = Object.keys(accounts);
  if (truth && sea) return drawTrueMap(view, sea, truth, viewport, context);
  return side && view.status !== "lobby"
    ? drawSideChart(view, side, viewport, context)
    : drawPlaceholder(view, viewport);
}

/** @param {Square} square */
function translateTo(square) {
  return `translate(${centre(square).x} ${centre(square).y})`;
}

/** @param {View} view @param {string} side @param {Viewport} viewport @param {Context | null} context */
function drawSideChart(view, side, viewport, context) {
  const { accounts, jottings, hindsight, sea } = view.game;
  const knowledge = accounts[side];
  const ships = Object.values(knowledge.ships);
  const layout = new TokenLayout(knowledge.chart, WATERS);
  const tokens = ships.map((ship) =>
    drawOwnShip(view, ship, animatedSquare(ship, viewport.playback), layout, viewport),
  );

  return h(
    "g.voyage",
    { class: { ...sideClass(sideIndex(view, side)), uncharted: !sea, far: viewport.scale < FAR } },
    sea
      ? drawUnveiledSea(view, sea, knowledge, viewport)
      : [drawChartTerrain(knowledge.chart), context && drawFadeIn(knowledge.chart)],
    drawGrid(viewport.visible, viewport.scale),
    view.status !== "over" && drawQuest(knowledge.quest, viewport),
    ships.map((ship) => h("g.track.believed", { key: ship.id }, drawTrack(ship.track))),
    Object.values(hindsight?.tracks ?? {}).map((track) =>
      h("g.track.hindsight", null, drawTrack(track)),
    ),
    h("g.jottings", null, drawJottings(jottings[side], viewport)),
    context && drawPlans(context, viewport),
    h("g", null, drawSails(view, knowledge, layout, viewport), tokens),
    !sea && drawPlaces(knowledge.places, viewport, Object.keys(knowledge.places)),
  );
}

/**
 * Draw the true sea under a side's chart, once the GM has revealed it.
 * @param {View} view @param {Sea} sea @param {SideKnowledge} knowledge
 * @param {Viewport} viewport
 */
function drawUnveiledSea(view, sea, knowledge, viewport) {
  const { origin = [0, 0] } = view.game;
  const { x, y } = centre(origin);
  const visible = { ...viewport.visible, x: viewport.visible.x + x, y: viewport.visible.y + y };
  return h(
    "g",
    { transform: translateTo(minus([0, 0], origin)) },
    drawMapTerrain(sea.tiles),
    drawTracing(knowledge.chart, origin),
    drawPlaces(sea.places, { ...viewport, visible }),
  );
}

/** @param {View} view @param {Sea} sea @param {Truth} truth @param {Viewport} viewport @param {Context | null} context */
function drawTrueMap(view, sea, truth, viewport, context) {
  const { accounts, jottings } = view.game;
  const shown = context ? shownSide(context) : view.sides[0].id;
  const colour = (/** @type {string} */ side) => sideClass(sideIndex(view, side));
  const layout = new TokenLayout(sea.tiles, ` ${WATERS}`);

  return h(
    "g.voyage",
    { class: { far: viewport.scale < FAR } },
    drawMapEdge(sea),
    drawMapTerrain(sea.tiles),
    truth.origins[shown] &&
      h(
        "g",
        { key: shown, class: colour(shown) },
        drawTracing(accounts[shown].chart, truth.origins[shown]),
      ),
    drawGrid(viewport.visible, viewport.scale),
    h("g.tracks", null, drawTracks(view, truth)),
    drawPlaces(sea.places, viewport, truth.aim?.calls),
    Object.entries(jottings).map(([key, each]) =>
      h("g.jottings", { key, class: colour(key) }, drawJottings(each, viewport)),
    ),
    context && drawPlans(context, viewport),
    h(
      "g.fleet",
      null,
      drawTrueShips(view, truth, layout, viewport),
      drawStrangers(view, shown, layout, viewport),
    ),
  );
}

/** Return the rectangle round a whole map.
 * @param {{width: number, height: number}} size in squares @param {number} margin in squares */
export function mapBounds({ width, height }, margin) {
  return boundingBox([ORIGIN, centre([width - 1, height - 1])], margin * SQUARE);
}

/** Draw the border of a map. @param {{width: number, height: number}} size in squares */
export function drawMapEdge({ width, height }) {
  const corner = { x: -SQUARE / 2, y: -SQUARE / 2 };
  return h("rect.map-edge", { ...corner, width: width * SQUARE, height: height * SQUARE });
}

/** Draw each ship's believed track and her true one. @param {View} view @param {Truth} truth */
function drawTracks(view, truth) {
  return allShips(view).map((ship) => {
    const { side, track } = truth.hulls[ship.id];
    const transform = translateTo(truth.origins[side] ?? [0, 0]);
    return h(
      "g",
      { key: ship.id, class: sideClass(sideIndex(view, side)) },
      h("g.track.believed", { transform }, drawTrack(ship.track)),
      h("g.track.true", null, drawTrack(track)),
    );
  });
}

/** Draw each ship where she truly is, and a faint copy where she thinks that she is.
 * @param {View} view @param {Truth} truth @param {TokenLayout} layout @param {Viewport} viewport */
function drawTrueShips(view, truth, layout, viewport) {
  return allShips(view).map((ship) => {
    const behind = minus(animatedSquare(ship, viewport.playback), ship.square);
    const [square, believed] = [truth.hulls[ship.id].square, truth.believed[ship.id]].map((each) =>
      plus(each, behind),
    );
    const side = sideIndex(view, sideOf(view, ship));
    const ghost = { ...ship, key: `${ship.id} believed`, at: centre(believed), side, name: "" };
    return [
      !same(square, believed) &&
        !ship.lost && [
          h("path.error", { key: ship.id, d: linePath([square, believed].map(centre)) }),
          drawHull({ ...ghost, look: { ghost: true } }, viewport.scale),
        ],
      drawOwnShip(view, { ...ship, seaward: truth.seaward?.[ship.id] }, square, layout, viewport),
    ];
  });
}

/**
 * @param {View} view @param {string} side whose sight is marked @param {TokenLayout} layout
 * @param {Viewport} viewport
 */
function drawStrangers(view, side, layout, viewport) {
  const { strangers = {}, seaward } = view.game.truth ?? {};
  return Object.entries(strangers).map(([key, stranger]) => {
    const position = layout.take(stranger.square, seaward?.[key]);
    const unseen = whyUnseen(view, side, stranger);
    const name = unseen ? `${stranger.name} (${unseen})` : stranger.name;
    const hull = { ...stranger, key, ...position, name, side: -1 };
    return [
      h("g.route", { key }, drawArrow([stranger.square, ...(stranger.route ?? [])], key, viewport)),
      drawHull({ ...hull, look: { concealed: unseen } }, viewport.scale),
    ];
  });
}

/** Return why a side cannot see a stranger, or nothing if it can.
 * @param {View} view @param {string} side @param {Stranger} stranger */
function whyUnseen(view, side, { hidden, arrives = 0, square }) {
  const { turn, accounts } = view.game;
  if (arrives > turn) return `arrives on day ${arrives}`;
  if (hidden) return "hidden";

  const { sails, ships } = accounts[side];
  const isSeen = Object.values(sails).some((sail) =>
    sail.seen_by.some((id) => same(plus(sail.square, chartOffset(view, ships[id])), square)),
  );
  return isSeen ? "" : "unseen";
}

/**
 * Return what the camera keeps in sight: the whole map in the lobby, the whole track at the end,
 * and otherwise the ships.
 * @param {View} view
 */
export function bounds(view) {
  const { sea, truth, hindsight } = view.game;
  if (sea && truth && view.status === "lobby") return mapBounds(sea, 1);

  const ships = allShips(view).filter((ship) => !ship.lost || view.status === "over");
  const squares = ships.flatMap(({ id, square }) =>
    truth ? [truth.hulls[id].square, truth.believed[id]] : [square],
  );
  if (view.status !== "over") return boundsAround(squares);

  const tracks = ships.flatMap(({ id, track }) =>
    truth ? [truth.hulls[id].track] : [track, ...Object.values(hindsight?.tracks ?? {})],
  );
  const sailed = tracks.flatMap((track) => Object.values(track ?? {}).flatMap(squaresOn));
  return boundsAround([...squares, ...sailed]);
}

/** @param {Square[]} squares */
function boundsAround(squares) {
  return boundingBox(squares.length ? squares.map(centre) : [ORIGIN], MARGIN * SQUARE);
}

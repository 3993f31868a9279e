/** What is drawn: a side's chart, or for those who see everything the true map. */

/** @import {Context, View, Viewport} from "../../table/types.js" */
/** @import {Account, Sea, Square, Stranger, Truth} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { boundingBox, linePath } from "../../chart/geometry.js";
import { sideIndex } from "../../game/seats.js";
import { h } from "../../lib/dom.js";
import { allShips, own, shiftFor, shownSide, sideOf, voyage } from "../fleet.js";
import { centre, grid, minus, plus, SQUARE, same } from "../squares.js";
import { shownAt } from "../timeline.js";
import { token } from "./craft.js";
import { jottingMarks, placeMarks, questMark, squaresOn, trackLine } from "./marks.js";
import { arrow, plans } from "./plans.js";
import { Moorings, ownShip, sailMarks } from "./ships.js";
import { chartTerrain, inking, mapTerrain, tracing } from "./terrain.js";
import { unknownSeas } from "./unknown-seas.js";

/** Below this scale the fine marks are left out. */
const FAR = 0.25;
const MARGIN = 6.5;
const WATERS = ".,bx@";

/** @param {View} view @param {Viewport} viewport @param {Context | null} context */
export function layers(view, viewport, context) {
  const { truth, sea, accounts } = voyage(view);
  const [side] = Object.keys(accounts);
  if (truth && sea) return trueMap(view, sea, truth, viewport, context);
  return side && view.status !== "lobby"
    ? sidesChart(view, side, viewport, context)
    : unknownSeas(view, viewport);
}

/** @param {Square} square */
function shifted(square) {
  return `translate(${centre(square).x} ${centre(square).y})`;
}

/** @param {View} view @param {string} side @param {Viewport} viewport @param {Context | null} context */
function sidesChart(view, side, viewport, context) {
  const { accounts, jottings, hindsight, sea } = voyage(view);
  const account = accounts[side];
  const ships = Object.values(account.ships);
  const moorings = new Moorings(account.chart, WATERS);
  const tokens = ships.map((ship) =>
    ownShip(view, ship, shownAt(ship, viewport.playback), moorings, viewport),
  );

  return h(
    "g.voyage",
    { class: { ...sideClass(sideIndex(view, side)), uncharted: !sea, far: viewport.scale < FAR } },
    sea
      ? unveiledSea(view, sea, account, viewport)
      : [chartTerrain(account.chart), context && inking(account.chart)],
    grid(viewport.visible, viewport.scale),
    view.status !== "over" && questMark(account.quest, viewport),
    ships.map((ship) => h("g.track.believed", { key: ship.id }, trackLine(ship.track))),
    Object.values(hindsight?.tracks ?? {}).map((track) =>
      h("g.track.hindsight", null, trackLine(track)),
    ),
    h("g.jottings", null, jottingMarks(jottings[side], viewport)),
    context && plans(context, viewport),
    h("g", null, sailMarks(view, account, moorings, viewport), tokens),
    !sea && placeMarks(account.places, viewport, Object.keys(account.places)),
  );
}

/** @param {View} view @param {Sea} sea @param {Account} account @param {Viewport} viewport */
function unveiledSea(view, sea, account, viewport) {
  const { origin = [0, 0] } = voyage(view);
  const { x, y } = centre(origin);
  const visible = { ...viewport.visible, x: viewport.visible.x + x, y: viewport.visible.y + y };
  return h(
    "g",
    { transform: shifted(minus([0, 0], origin)) },
    mapTerrain(sea.tiles),
    tracing(account.chart, origin),
    placeMarks(sea.places, { ...viewport, visible }),
  );
}

/** @param {View} view @param {Sea} sea @param {Truth} truth @param {Viewport} viewport @param {Context | null} context */
function trueMap(view, sea, truth, viewport, context) {
  const { accounts, jottings } = voyage(view);
  const shown = shownSide(view, context ? own(context) : undefined);
  const colour = (/** @type {string} */ side) => sideClass(sideIndex(view, side));
  const moorings = new Moorings(sea.tiles, ` ${WATERS}`);

  return h(
    "g.voyage",
    { class: { far: viewport.scale < FAR } },
    mapEdge(sea),
    mapTerrain(sea.tiles),
    truth.origins[shown] &&
      h(
        "g",
        { key: shown, class: colour(shown) },
        tracing(accounts[shown].chart, truth.origins[shown]),
      ),
    grid(viewport.visible, viewport.scale),
    h("g.tracks", null, bothTracks(view, truth)),
    placeMarks(sea.places, viewport, truth.aim?.calls),
    Object.entries(jottings).map(([key, each]) =>
      h("g.jottings", { key, class: colour(key) }, jottingMarks(each, viewport)),
    ),
    context && plans(context, viewport),
    h(
      "g.fleet",
      null,
      trueShips(view, truth, moorings, viewport),
      strangers(view, shown, moorings, viewport),
    ),
  );
}

/** @param {{width: number, height: number}} size in squares */
export function mapEdge({ width, height }) {
  const corner = { x: -SQUARE / 2, y: -SQUARE / 2 };
  return h("rect.map-edge", { ...corner, width: width * SQUARE, height: height * SQUARE });
}

/** @param {View} view @param {Truth} truth */
function bothTracks(view, truth) {
  return allShips(view).map((ship) => {
    const { side, track } = truth.hulls[ship.id];
    const transform = shifted(truth.origins[side] ?? [0, 0]);
    return h(
      "g",
      { key: ship.id, class: sideClass(sideIndex(view, side)) },
      h("g.track.believed", { transform }, trackLine(ship.track)),
      h("g.track.true", null, trackLine(track)),
    );
  });
}

/** A ghost shows where each thinks that she is.
 * @param {View} view @param {Truth} truth @param {Moorings} moorings @param {Viewport} viewport */
function trueShips(view, truth, moorings, viewport) {
  return allShips(view).map((ship) => {
    const behind = minus(shownAt(ship, viewport.playback), ship.square);
    const [square, believed] = [truth.hulls[ship.id].square, truth.believed[ship.id]].map((each) =>
      plus(each, behind),
    );
    const side = sideIndex(view, sideOf(view, ship));
    const ghost = { ...ship, key: `${ship.id} believed`, at: centre(believed), side, name: "" };
    return [
      !same(square, believed) &&
        !ship.lost && [
          h("path.error", { key: ship.id, d: linePath([square, believed].map(centre)) }),
          token({ ...ghost, look: { ghost: true } }, viewport.scale),
        ],
      ownShip(view, { ...ship, seaward: truth.seaward?.[ship.id] }, square, moorings, viewport),
    ];
  });
}

/**
 * @param {View} view @param {string} side whose sight is marked @param {Moorings} moorings
 * @param {Viewport} viewport
 */
function strangers(view, side, moorings, viewport) {
  return Object.entries(voyage(view).truth?.strangers ?? {}).map(([key, stranger]) => {
    const berth = moorings.take(stranger.square, voyage(view).truth?.seaward?.[key]);
    const unseen = concealment(view, side, stranger);
    const name = unseen ? `${stranger.name} (${unseen})` : stranger.name;
    return [
      h("g.route", { key }, arrow([stranger.square, ...(stranger.route ?? [])], key, viewport)),
      token(
        { ...stranger, key, ...berth, name, side: -1, look: { concealed: unseen } },
        viewport.scale,
      ),
    ];
  });
}

/** Why a side cannot see her, if it cannot. @param {View} view @param {string} side @param {Stranger} stranger */
function concealment(view, side, { hidden, arrives = 0, square }) {
  const { turn, accounts } = voyage(view);
  if (arrives > turn) return `arrives on day ${arrives}`;
  if (hidden) return "hidden";

  const { sails, ships } = accounts[side];
  const isSeen = Object.values(sails).some((sail) =>
    sail.seen_by.some((id) => same(plus(sail.square, shiftFor(view, ships[id])), square)),
  );
  return isSeen ? "" : "unseen";
}

/** The whole map in the lobby, the whole track at the end, and otherwise the ships.
 * @param {View} view */
export function bounds(view) {
  const { sea, truth, hindsight } = voyage(view);
  if (sea && truth && view.status === "lobby") {
    return framing(
      [
        [0, 0],
        [sea.width - 1, sea.height - 1],
      ],
      1,
    );
  }

  const ships = allShips(view).filter((ship) => !ship.lost || view.status === "over");
  const squares = ships.flatMap(({ id, square }) =>
    truth ? [truth.hulls[id].square, truth.believed[id]] : [square],
  );
  if (view.status !== "over") return framing(squares, MARGIN);

  const tracks = ships.flatMap(({ id, track }) =>
    truth ? [truth.hulls[id].track] : [track, ...Object.values(hindsight?.tracks ?? {})],
  );
  const sailed = tracks.flatMap((track) => Object.values(track ?? {}).flatMap(squaresOn));
  return framing([...squares, ...sailed], MARGIN);
}

/** @param {Square[]} squares @param {number} margin */
function framing(squares, margin) {
  return boundingBox(squares.length ? squares.map(centre) : [{ x: 0, y: 0 }], margin * SQUARE);
}

/** What is drawn: a side's chart, or for those who see everything the true map. */

/** @import {Context, Lens, View} from "../../table/types.js" */
/** @import {Account, Sea, Square, Stranger, Truth} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import { around, line } from "../../chart/geometry.js";
import { h } from "../../dom.js";
import { sideIndex } from "../../table/people.js";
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

/** @param {View} view @param {Lens} lens @param {Context | null} context */
export function layers(view, lens, context) {
  const { truth, sea, accounts } = voyage(view);
  const [side] = Object.keys(accounts);
  if (truth && sea) return trueMap(view, sea, truth, lens, context);
  return side && view.status !== "lobby"
    ? sidesChart(view, side, lens, context)
    : unknownSeas(view, lens);
}

/** @param {Square} square */
function shifted(square) {
  return `translate(${centre(square).x} ${centre(square).y})`;
}

/** @param {View} view @param {string} side @param {Lens} lens @param {Context | null} context */
function sidesChart(view, side, lens, context) {
  const { accounts, jottings, hindsight, sea } = voyage(view);
  const account = accounts[side];
  const ships = Object.values(account.ships);
  const moorings = new Moorings(account.chart, WATERS);
  const tokens = ships.map((ship) =>
    ownShip(view, ship, shownAt(ship, lens.playback), moorings, lens),
  );

  return h(
    "g.voyage",
    { class: { ...sideClass(sideIndex(view, side)), uncharted: !sea, far: lens.scale < FAR } },
    sea
      ? unveiledSea(view, sea, account, lens)
      : [chartTerrain(account.chart), context && inking(account.chart)],
    grid(lens.visible, lens.scale),
    view.status !== "over" && questMark(account.quest, lens),
    ships.map((ship) => h("g.track.believed", { key: ship.id }, trackLine(ship.track))),
    Object.values(hindsight?.tracks ?? {}).map((track) =>
      h("g.track.hindsight", null, trackLine(track)),
    ),
    h("g.jottings", null, jottingMarks(jottings[side], lens)),
    context && plans(context, lens),
    h("g", null, sailMarks(view, account, moorings, lens), tokens),
    !sea && placeMarks(account.places, lens, Object.keys(account.places)),
  );
}

/** @param {View} view @param {Sea} sea @param {Account} account @param {Lens} lens */
function unveiledSea(view, sea, account, lens) {
  const { origin = [0, 0] } = voyage(view);
  const { x, y } = centre(origin);
  const visible = { ...lens.visible, x: lens.visible.x + x, y: lens.visible.y + y };
  return h(
    "g",
    { transform: shifted(minus([0, 0], origin)) },
    mapTerrain(sea.tiles),
    tracing(account.chart, origin),
    placeMarks(sea.places, { ...lens, visible }),
  );
}

/** @param {View} view @param {Sea} sea @param {Truth} truth @param {Lens} lens @param {Context | null} context */
function trueMap(view, sea, truth, lens, context) {
  const { accounts, jottings } = voyage(view);
  const shown = shownSide(view, context ? own(context) : undefined);
  const colour = (/** @type {string} */ side) => sideClass(sideIndex(view, side));
  const moorings = new Moorings(sea.tiles, ` ${WATERS}`);

  return h(
    "g.voyage",
    { class: { far: lens.scale < FAR } },
    mapEdge(sea),
    mapTerrain(sea.tiles),
    truth.origins[shown] &&
      h(
        "g",
        { key: shown, class: colour(shown) },
        tracing(accounts[shown].chart, truth.origins[shown]),
      ),
    grid(lens.visible, lens.scale),
    h("g.tracks", null, bothTracks(view, truth)),
    placeMarks(sea.places, lens, truth.aim?.calls),
    Object.entries(jottings).map(([key, each]) =>
      h("g.jottings", { key, class: colour(key) }, jottingMarks(each, lens)),
    ),
    context && plans(context, lens),
    h(
      "g.fleet",
      null,
      trueShips(view, truth, moorings, lens),
      strangers(view, shown, moorings, lens),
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
 * @param {View} view @param {Truth} truth @param {Moorings} moorings @param {Lens} lens */
function trueShips(view, truth, moorings, lens) {
  return allShips(view).map((ship) => {
    const behind = minus(shownAt(ship, lens.playback), ship.square);
    const [square, believed] = [truth.hulls[ship.id].square, truth.believed[ship.id]].map((each) =>
      plus(each, behind),
    );
    const side = sideIndex(view, sideOf(view, ship));
    const ghost = { ...ship, key: `${ship.id} believed`, at: centre(believed), side, name: "" };
    return [
      !same(square, believed) &&
        !ship.lost && [
          h("path.error", { key: ship.id, d: line([square, believed].map(centre)) }),
          token({ ...ghost, look: { ghost: true } }, lens.scale),
        ],
      ownShip(view, { ...ship, seaward: truth.seaward?.[ship.id] }, square, moorings, lens),
    ];
  });
}

/**
 * @param {View} view @param {string} side whose sight is marked @param {Moorings} moorings
 * @param {Lens} lens
 */
function strangers(view, side, moorings, lens) {
  return Object.entries(voyage(view).truth?.strangers ?? {}).map(([key, stranger]) => {
    const berth = moorings.take(stranger.square, voyage(view).truth?.seaward?.[key]);
    const unseen = concealment(view, side, stranger);
    const name = unseen ? `${stranger.name} (${unseen})` : stranger.name;
    return [
      h("g.route", { key }, arrow([stranger.square, ...(stranger.route ?? [])], key, lens)),
      token(
        { ...stranger, key, ...berth, name, side: -1, look: { concealed: unseen } },
        lens.scale,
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
  return around(squares.length ? squares.map(centre) : [{ x: 0, y: 0 }], margin * SQUARE);
}

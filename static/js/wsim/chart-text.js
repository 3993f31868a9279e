/** What the chart shows, in words. */

/** @import {Ship} from "#types/wsim" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Hex, Region} from "../chart/hex/grid.js" */
/** @import {Context, View} from "./types.js" */
import { COMPASS, centre, distance, hexesIn } from "../chart/hex/grid.js";
import { describePosition, factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { pluralize } from "../lib/text.js";
import { amidships, hexesOf, middleOf, poseOf } from "./chart/poses.js";
import { allShips, chosenShip, shipById } from "./ships.js";
import { ATTITUDES, absentWords, conditions, fogWords, squaresLeft } from "./wording.js";

/** Return the chart in words, a sentence to a line. Bearings are from the chosen ship.
 * @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const from = chosenShip(context);
  const weather = [view.game.weather.text, fogWords(view)].filter(Boolean).join(". ");
  return [
    `${weather}.`,
    ...(from && shipById(view, from.id) ? describeFrom(view, from) : []),
    ...view.sides.flatMap(({ id }) => absentWords(view, id)),
  ];
}

/** Describe a ship and all that lies round her, with her enemies before her friends.
 * @param {View} view @param {Ship} from */
function describeFrom(view, from) {
  const { sea, particulars } = view.game;
  const speeds = particulars[from.id].allowances.map((speed, way) => `${COMPASS[way]} ${speed}`);
  const range = (/** @type {Ship} */ ship) =>
    Math.min(...hexesOf(ship.position).map((hex) => rangeTo(from, hex)));
  const others = nearestFirst(allShips(view), range).filter((ship) => ship !== from);
  const isEnemy = (/** @type {Ship} */ ship) => ship.side !== from.side;
  return [
    describeShip(view, from, `bow in hex ${particulars[from.id].hex}`),
    factSentence("Her speed on each heading", speeds),
    ...[...others.filter(isEnemy), ...others.filter((ship) => !isEnemy(ship))].map((ship) =>
      describeShip(view, ship, describePlace(from, middleOf(ship.position), range(ship))),
    ),
    ...describeNearest("land", sea.land, from),
    ...describeNearest("shoal", sea.shoals, from),
  ];
}

/** @param {View} view @param {Ship} ship @param {string} place */
function describeShip(view, ship, place) {
  return factSentence(`${ship.name} (${audienceName(view, ship.side)})`, [
    place,
    `heading ${COMPASS[ship.position.heading]}`,
    ATTITUDES[view.game.particulars[ship.id].attitude],
    ...squaresLeft(ship),
    ...conditions(view, ship),
  ]);
}

/** @param {string} name @param {Region} region @param {Ship} from */
function describeNearest(name, region, from) {
  const [hex] = nearestFirst(hexesIn(region), (each) => rangeTo(from, each));
  return hex
    ? [`The nearest ${name}: ${describePlace(from, centre(hex), rangeTo(from, hex))}.`]
    : [];
}

/** @param {Ship} ship @param {Hex} hex */
function rangeTo(ship, hex) {
  return Math.min(...hexesOf(ship.position).map((ours) => distance(ours, hex)));
}

/** @param {Ship} from @param {Point} place @param {number} range */
function describePlace({ name, position }, place, range) {
  const pose = poseOf(position);
  const ship = { ...amidships(pose), angle: pose.angle, name };
  return describePosition(ship, place, pluralize(range, "hex", "hexes"));
}

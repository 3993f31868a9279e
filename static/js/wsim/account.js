/** What the chart shows, in words. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Hex, Region} from "../chart/hex/grid.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Ship} from "./types.js" */
import { COMPASS, centre, distance, hexesIn } from "../chart/hex/grid.js";
import { describePosition, factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { pluralize } from "../lib/text.js";
import { ATTITUDES, conditions, squaresLeft } from "./conditions.js";
import { absentWords, fogWords } from "./cover.js";
import { allShips, amidships, battle, chosenShip, hexesOf, poseOf, shipById } from "./fleet.js";

/** Bearings are taken from the chosen ship. @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const from = chosenShip(context);
  const weather = [battle(view).weather.text, fogWords(view)].filter(Boolean).join(". ");
  return [
    `${weather}.`,
    ...(from && shipById(view, from.id) ? seenFrom(view, from) : []),
    ...view.sides.flatMap(({ id }) => absentWords(view, id)),
  ];
}

/** Her enemies come before her friends. @param {View} view @param {Ship} from */
function seenFrom(view, from) {
  const { sea, particulars } = battle(view);
  const speeds = particulars[from.id].allowances.map((speed, way) => `${COMPASS[way]} ${speed}`);
  const range = (/** @type {Ship} */ ship) =>
    Math.min(...hexesOf(ship.position).map((hex) => rangeTo(from, hex)));
  const others = nearestFirst(allShips(view), range).filter((ship) => ship !== from);
  const isEnemy = (/** @type {Ship} */ ship) => ship.side !== from.side;
  return [
    described(view, from, `bow in hex ${particulars[from.id].hex}`),
    factSentence("Her speed on each heading", speeds),
    ...[...others.filter(isEnemy), ...others.filter((ship) => !isEnemy(ship))].map((ship) =>
      described(view, ship, where(from, amidships(poseOf(ship.position)), range(ship))),
    ),
    ...nearest("land", sea.land, from),
    ...nearest("shoal", sea.shoals, from),
  ];
}

/** @param {View} view @param {Ship} ship @param {string} place */
function described(view, ship, place) {
  return factSentence(`${ship.name} (${audienceName(view, ship.side)})`, [
    place,
    `heading ${COMPASS[ship.position.heading]}`,
    ATTITUDES[battle(view).particulars[ship.id].attitude],
    ...squaresLeft(ship),
    ...conditions(view, ship),
  ]);
}

/** @param {string} name @param {Region} region @param {Ship} from */
function nearest(name, region, from) {
  const [hex] = nearestFirst(hexesIn(region), (each) => rangeTo(from, each));
  return hex ? [`The nearest ${name}: ${where(from, centre(hex), rangeTo(from, hex))}.`] : [];
}

/** @param {Ship} ship @param {Hex} hex */
function rangeTo(ship, hex) {
  return Math.min(...hexesOf(ship.position).map((ours) => distance(ours, hex)));
}

/** @param {Ship} from @param {Point} place @param {number} range */
function where({ name, position }, place, range) {
  const pose = poseOf(position);
  const ship = { ...amidships(pose), angle: pose.angle, name };
  return describePosition(ship, place, pluralize(range, "hex", "hexes"));
}

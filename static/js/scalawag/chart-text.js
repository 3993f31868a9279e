/** Describes the chart in words. */

/** @import {Hex} from "#types/core" */
/** @import {Sighting} from "#types/scalawag" */
/** @import {Context, View} from "./types.js" */
import { COMPASS, centre, distance, hexesIn, hexLabel } from "../chart/hex/grid.js";
import { describePosition, factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { absentShips, allShips, chartPose, chosenShip, damageTaken } from "./ships.js";
import { conditions, describeHexes, describeWeather, inWords } from "./wording.js";

/** Return the chart in sentences, with bearings taken from the chosen ship.
 * @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const from = chosenShip(context);
  const sentences = from ? describeFrom(view, from) : describeStations(view);
  return [`${describeWeather(view.game.fog)}.`, ...sentences];
}

/** Return where each side will gather, for when there are no ships yet. @param {View} view */
function describeStations(view) {
  return Object.entries(view.game.stations).map(([side, { pose }]) =>
    factSentence(`The station of ${audienceName(view, side)}`, [
      `in hex ${hexLabel(pose.hex)}`,
      `heading ${COMPASS[pose.heading]}`,
    ]),
  );
}

/** Return a ship, and then the other ships and the nearest land as seen from her.
 * @param {View} view @param {Sighting} from */
function describeFrom(view, from) {
  const { rocks, islands, supply } = view.game.board;
  const range = (/** @type {Hex} */ hex) => distance(from.pose.hex, hex);
  const others = allShips(view).filter(({ id }) => id !== from.id);
  const features = Object.entries({ rocks, island: islands, "island with supplies": supply });
  return [
    describeShip(view, from, `in hex ${hexLabel(from.pose.hex)}`),
    ...nearestFirst(others, ({ pose }) => range(pose.hex)).map((ship) =>
      describeShip(view, ship, describePlace(from, ship.pose.hex)),
    ),
    ...absentShips(view).map(({ name, note, pose }) =>
      factSentence(name, [note, describePlace(from, pose.hex)]),
    ),
    ...features.flatMap(([name, region]) => {
      const [hex] = nearestFirst(hexesIn(region), range);
      return hex ? factSentence(`The nearest ${name}`, [describePlace(from, hex)]) : [];
    }),
  ];
}

/** @param {View} view @param {Sighting} ship @param {string} place */
function describeShip(view, ship, place) {
  const damage = damageTaken(ship);
  return factSentence(`${ship.name} (${audienceName(view, ship.side)})`, [
    place,
    `heading ${COMPASS[ship.pose.heading]}`,
    ship.mode && inWords(ship.mode),
    damage ? `${damage} damage taken` : "unharmed",
    ...conditions(view, ship),
  ]);
}

/** Return a hex's range and bearing from a ship. @param {Sighting} from @param {Hex} hex */
function describePlace({ name, pose }, hex) {
  const range = distance(pose.hex, hex);
  if (!range) return `in the same hex as ${name}`;
  return describePosition({ ...chartPose(pose), name }, centre(hex), describeHexes(range));
}

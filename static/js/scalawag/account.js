/** What the chart shows, in words. */

/** @import {Hex} from "../chart/hex/grid.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Sighting} from "./types.js" */
import { COMPASS, centre, distance, hexesIn, hexLabel } from "../chart/hex/grid.js";
import { describePosition, factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { pluralize } from "../lib/text.js";
import { absentShips } from "./chart/marks.js";
import { allShips, chosenShip, fight, lieOf } from "./fleet.js";
import { conditions } from "./sheet.js";
import { spoken, weatherWords } from "./wording.js";

/** Bearings are taken from the chosen ship. @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const from = chosenShip(context);
  return [`${weatherWords(fight(view).fog)}.`, ...(from ? seenFrom(view, from) : gathering(view))];
}

/** Before there are any ships. @param {View} view */
function gathering(view) {
  return Object.entries(fight(view).stations).map(([side, { pose }]) =>
    factSentence(`The station of ${audienceName(view, side)}`, [
      `in hex ${hexLabel(pose.hex)}`,
      `heading ${COMPASS[pose.heading]}`,
    ]),
  );
}

/** @param {View} view @param {Sighting} from */
function seenFrom(view, from) {
  const { rocks, islands, supply } = fight(view).board;
  const range = (/** @type {Hex} */ hex) => distance(from.pose.hex, hex);
  const others = allShips(view).filter(({ id }) => id !== from.id);
  const features = Object.entries({ rocks, island: islands, "island with supplies": supply });
  return [
    described(view, from, `in hex ${hexLabel(from.pose.hex)}`),
    ...nearestFirst(others, ({ pose }) => range(pose.hex)).map((ship) =>
      described(view, ship, where(from, ship.pose.hex)),
    ),
    ...absentShips(view).map(({ name, note, pose }) =>
      factSentence(name, [note, where(from, pose.hex)]),
    ),
    ...features.flatMap(([name, region]) => {
      const [hex] = nearestFirst(hexesIn(region), range);
      return hex ? factSentence(`The nearest ${name}`, [where(from, hex)]) : [];
    }),
  ];
}

/** @param {View} view @param {Sighting} ship @param {string} place */
function described(view, ship, place) {
  const damage = Object.values(ship.taken ?? {}).reduce((sum, each) => sum + each, 0);
  return factSentence(`${ship.name} (${audienceName(view, ship.side)})`, [
    place,
    `heading ${COMPASS[ship.pose.heading]}`,
    ship.mode && spoken(ship.mode),
    damage ? `${damage} damage taken` : "unharmed",
    ...conditions(view, ship),
  ]);
}

/** @param {Sighting} from @param {Hex} hex */
function where({ name, pose }, hex) {
  const range = distance(pose.hex, hex);
  if (!range) return `in the same hex as ${name}`;
  return describePosition({ ...lieOf(pose), name }, centre(hex), pluralize(range, "hex", "hexes"));
}

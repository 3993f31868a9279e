/** Describes the chart in words, in enough detail to navigate without seeing it. */

/** @import {Direction, Place, Ship} from "#types/voyage" */
/** @import {Context, Square, View} from "./types.js" */
import { factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { capitalize, pluralize } from "../lib/text.js";
import { allShips, chartOffset, knowledgeOf, orderingShip, shownSide, sideOf } from "./ships.js";
import {
  centre,
  DIRECTIONS,
  distance,
  isLand,
  isOnMap,
  letterAt,
  plus,
  STEPS,
  squareAt,
  TERRAIN,
  within,
} from "./squares.js";
import { conditionsOf, describeCourse, describeOffset, squareName } from "./wording.js";

/**
 * @typedef {object} Surroundings A side's chart, or the true map, round one ship.
 * @property {View} view
 * @property {Ship} ship
 * @property {Square} here
 * @property {(square: Square) => string} letterIn a space is uncharted, or off the map
 * @typedef {{what: string, square: Square, more?: string}} Mark Something to describe.
 */

const REACH = 15;
const [MOST_LANDS, MOST_DANGERS, MOST_PLACES] = [5, 8, 12];
const DANGERS = "x@";
const WEATHERS = {
  still: "There is no wind",
  favourable: "The wind is favourable",
  stormy: "It is a day of storm",
};

/** Return the weather, our ship and what lies round her, a sentence to a line.
 * @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const { weather, season, truth } = view.game;
  const weatherLine = `${WEATHERS[weather]}${season ? `, in the ${season} season` : ""}.`;
  const ship = orderingShip(context) ?? seniorShip(context);
  if (!ship || (view.status === "lobby" && !truth))
    return [weatherLine, "There is no chart to see."];

  const around = surroundingsOf(view, ship);
  const describe = (/** @type {Mark[]} */ marks, most = Infinity) =>
    sortByRange(around, marks)
      .slice(0, most)
      .map((mark) => describeMark(around, mark));
  const near = within(around.here, REACH);
  return [
    weatherLine,
    describeOwnShip(around),
    ...describe([...friendMarks(around), ...sailMarks(around)]),
    ...describe(aimMarks(around)),
    ...DIRECTIONS.map((direction) => describeDirection(around, direction)),
    ...describe(terrainMarks(around, near, DANGERS), MOST_DANGERS),
    ...describe(landMarks(around, near), MOST_LANDS),
    ...[..."b_"].flatMap((letter) => describe(terrainMarks(around, near, letter), 1)),
    ...describe(unexploredMarks(around, near), 1),
    ...describe(placeMarks(around), MOST_PLACES),
    ...describe(jottingMarks(around)),
  ];
}

/** Return the shown side's first ship, for those who hold no post. @param {Context} context */
function seniorShip(context) {
  const { accounts } = context.view.game;
  const shown = accounts[shownSide(context)] ?? Object.values(accounts)[0];
  const ships = Object.values(shown?.ships ?? {});
  return ships.find(({ lost }) => !lost) ?? ships.at(0);
}

/** @param {View} view @param {Ship} ship @returns {Surroundings} */
function surroundingsOf(view, ship) {
  const { truth, sea } = view.game;
  const { chart } = knowledgeOf(view, ship);
  const letterIn = (/** @type {Square} */ square) => {
    if (!truth || !sea) return letterAt(chart, square);
    return isOnMap(sea, square) ? letterAt(sea.tiles, square).replace(" ", ".") : " ";
  };
  return { view, ship, here: squareOf(view, ship), letterIn };
}

/** @param {View} view @param {Ship} ship */
const squareOf = (view, ship) => plus(ship.square, chartOffset(view, ship));

/** @param {Surroundings} around @param {Mark[]} marks */
function sortByRange({ here: [x, y] }, marks) {
  return nearestFirst(marks, ({ square }) => Math.hypot(square[0] - x, square[1] - y));
}

/** @param {Surroundings} around @param {Mark} mark */
function describeMark({ view, ship, here }, { what, square, more }) {
  const where = distance(here, square)
    ? `${describeOffset(here, square)} of ${ship.name}`
    : `in ${ship.name}'s square`;
  return factSentence(what, [where, `at ${squareName(view, square)}`, more]);
}

/** @param {View} view @param {Ship} ship */
function shipTitle(view, ship) {
  return ship.name + (view.sides.length > 1 ? ` (${audienceName(view, sideOf(view, ship))})` : "");
}

/** @param {Ship} ship */
const describeState = (ship) =>
  [!ship.lost && `heading ${ship.heading}`, ...conditionsOf(ship)].filter(Boolean).join(", ");

/** @param {Surroundings} around */
function describeOwnShip({ view, ship, here, letterIn }) {
  const where = `at ${squareName(view, here)}${view.game.truth ? "" : " by her reckoning"}`;
  const coast = isLand(letterIn(here)) ? ", on a coast" : "";
  const orders = describeCourse(ship, knowledgeOf(view, ship));
  return `${shipTitle(view, ship)}: ${where}${coast}, ${describeState(ship)}. ${orders}`;
}

/** @param {Surroundings} around @returns {Mark[]} */
function friendMarks({ view, ship }) {
  return allShips(view)
    .filter(({ id }) => id !== ship.id)
    .map((other) => ({
      what: shipTitle(view, other),
      square: squareOf(view, other),
      more: describeState(other),
    }));
}

/** @param {Surroundings} around @returns {Mark[]} */
function sailMarks({ view, ship }) {
  const { truth } = view.game;
  if (truth) {
    return Object.values(truth.strangers).map(({ name, craft, square, heading, hidden }) => ({
      what: `${name}, a ${craft}`,
      square,
      more: [heading && `heading ${heading}`, hidden && "hidden"].filter(Boolean).join(", "),
    }));
  }
  return Object.values(knowledgeOf(view, ship).sails).map(
    ({ name, craft, square, heading, seen_by, day }) => ({
      what: name ? `${name}, a ${craft}` : `A ${craft}`,
      square,
      more: `heading ${heading}, ${seen_by.length ? "in sight" : `last seen on day ${day}`}`,
    }),
  );
}

/** @param {Surroundings} around @returns {Mark[]} */
function aimMarks({ view, ship }) {
  const { quest } = knowledgeOf(view, ship);
  if (!quest || view.status !== "playing") return [];

  const what = `The aim, ${quest.name}${quest.rumoured ? ", by rumour" : ""}`;
  return [{ what, square: plus(quest.square, chartOffset(view, ship)) }];
}

/** Return a sentence such as `East: 2 squares of water, then a reef.`
 * @param {Surroundings} around @param {Direction} direction */
function describeDirection({ view, ship, here, letterIn }, direction) {
  if (view.game.choices[ship.id]?.cut_off?.includes(direction))
    return `${capitalize(direction)}: water that land keeps her from.`;

  let [clear, square] = [0, plus(here, STEPS[direction])];
  while (".,b".includes(letterIn(square)))
    [clear, square] = [clear + 1, plus(square, STEPS[direction])];

  const letter = letterIn(square);
  const blank = view.game.truth ? "the edge of the map" : "uncharted";
  const end = letter === " " ? blank : letter === "#" ? "land" : `a ${TERRAIN[letter]}`;
  return `${capitalize(direction)}: ${clear ? `${pluralize(clear, "square")} of water, then ` : ""}${end}.`;
}

/** @param {Surroundings} around @param {Square[]} near @param {string} letters @returns {Mark[]} */
function terrainMarks({ letterIn }, near, letters) {
  return near
    .filter((square) => letters.includes(letterIn(square)))
    .map((square) => ({ what: `A ${TERRAIN[letterIn(square)]}`, square }));
}

/** Return each piece of land with its extent, so that she can find a way round it.
 * @param {Surroundings} around @param {Square[]} near @returns {Mark[]} */
function landMarks(around, near) {
  const land = near.filter((square) => isLand(around.letterIn(square)));
  return connectedGroups(land).map((squares) => {
    const marks = squares.map((square) => ({ what: "Land", square }));
    const [nearest] = sortByRange(around, marks);
    const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis]));
    const corners = [Math.min, Math.max].map((end) =>
      squareName(around.view, [end(...xs), end(...ys)]),
    );
    const goesOn = squares.some((square) => distance(square, around.here) === REACH);
    const extent = `reaching from ${corners.join(" to ")}${goesOn ? " and beyond" : ""}`;
    return { ...nearest, more: squares.length > 1 || goesOn ? extent : "" };
  });
}

/** Return the squares in groups that touch. @param {Square[]} squares */
function connectedGroups(squares) {
  const left = new Set(squares.map(String));
  /** @type {Square[][]} */
  const groups = [];
  for (const first of squares) {
    if (!left.delete(String(first))) continue;
    const group = [first];
    for (const square of group)
      group.push(...within(square, 1).filter((next) => left.delete(String(next))));
    groups.push(group);
  }
  return groups;
}

/** Return the blank squares that charted water leads to.
 * @param {Surroundings} around @param {Square[]} near @returns {Mark[]} */
function unexploredMarks({ view, letterIn }, near) {
  const isNextToWater = (/** @type {Square} */ square) =>
    within(square, 1).some((next) => ".,b".includes(letterIn(next)));
  return (view.game.truth ? [] : near)
    .filter((square) => letterIn(square) === " " && isNextToWater(square))
    .map((square) => ({ what: "The nearest unexplored sea", square }));
}

/** @param {Surroundings} around @returns {Mark[]} */
function placeMarks({ view, ship }) {
  const { truth, sea } = view.game;
  const name = (/** @type {Place} */ { name, kind }) => {
    const sort = `${kind === "island" ? "an" : "a"} ${kind}`;
    return name ? `${name}, ${sort}` : capitalize(sort);
  };
  return Object.values((truth && sea ? sea : knowledgeOf(view, ship)).places).map((place) => ({
    what: name(place),
    square: place.square,
    more: place.lit ? "lit" : "",
  }));
}

/** @param {Surroundings} around @returns {Mark[]} */
function jottingMarks({ view }) {
  return Object.values(view.game.jottings)
    .flatMap((owned) => Object.values(owned))
    .map(({ kind, points, text }) => ({
      what: text ? `A ${kind}, “${text}”` : "A line",
      square: squareAt(centre(points[0])),
      more: text ? "" : `drawn to ${squareName(view, points[points.length - 1])}`,
    }));
}

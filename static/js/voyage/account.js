/** The chart in words: enough to navigate by without seeing it. */

/** @import {Context, View} from "../table/types.js" */
/** @import {Place, Ship, Square} from "./types.js" */
import { factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { capitalize, pluralize } from "../lib/text.js";
import {
  accountOf,
  allShips,
  orderingShip,
  own,
  shiftFor,
  shownSide,
  sideOf,
  voyage,
} from "./fleet.js";
import { distance, isLand, letterAt, plus, STEPS, TERRAIN, within } from "./squares.js";
import { conditions, squareName, standingOrders, whereFrom } from "./words.js";

/**
 * @typedef {object} Survey A side's chart, or the true map, as it lies round one ship.
 * @property {View} view
 * @property {Ship} ship
 * @property {Square} here
 * @property {(square: Square) => string} letterIn a space is uncharted, or off the map
 * @typedef {{what: string, square: Square, more?: string}} Mark
 */

const REACH = 15;
const [MOST_LANDS, MOST_DANGERS, MOST_PLACES] = [5, 8, 12];
const DANGERS = "x@";
/** @type {Record<string, string>} */
const WEATHERS = {
  still: "There is no wind",
  favourable: "The wind is favourable",
  stormy: "It is a day of storm",
};

/** @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const { weather, season, truth } = voyage(view);
  const sky = `${WEATHERS[weather]}${season ? `, in the ${season} season` : ""}.`;
  const ship = orderingShip(context) ?? senior(context);
  if (!ship || (view.status === "lobby" && !truth)) return [sky, "There is no chart to see."];

  const survey = surveyFrom(view, ship);
  const tell = (/** @type {Mark[]} */ marks, most = Infinity) =>
    byRange(survey, marks)
      .slice(0, most)
      .map((mark) => inWords(survey, mark));
  const near = within(survey.here, REACH);
  return [
    sky,
    herself(survey),
    ...tell([...consorts(survey), ...sails(survey)]),
    ...tell(aim(survey)),
    ...Object.keys(STEPS).map((direction) => lookingAlong(survey, direction)),
    ...tell(terrainMarks(survey, near, DANGERS), MOST_DANGERS),
    ...tell(lands(survey, near), MOST_LANDS),
    ...[..."b_"].flatMap((letter) => tell(terrainMarks(survey, near, letter), 1)),
    ...tell(unexplored(survey, near), 1),
    ...tell(places(survey), MOST_PLACES),
    ...tell(jottings(survey)),
  ];
}

/** For those who hold no post. @param {Context} context */
function senior(context) {
  const { accounts } = voyage(context.view);
  const shown = accounts[shownSide(context.view, own(context))] ?? Object.values(accounts)[0];
  const ships = Object.values(shown?.ships ?? {});
  return ships.find(({ lost }) => !lost) ?? ships.at(0);
}

/** @param {View} view @param {Ship} ship @returns {Survey} */
function surveyFrom(view, ship) {
  const { truth, sea } = voyage(view);
  const { chart } = accountOf(view, ship);
  const letterIn = (/** @type {Square} */ [x, y]) => {
    if (!truth || !sea) return letterAt(chart, [x, y]);
    const isOnTheMap = x >= 0 && y >= 0 && x < sea.width && y < sea.height;
    return isOnTheMap ? letterAt(sea.tiles, [x, y]).replace(" ", ".") : " ";
  };
  return { view, ship, here: squareOf(view, ship), letterIn };
}

/** @param {View} view @param {Ship} ship */
const squareOf = (view, ship) => plus(ship.square, shiftFor(view, ship));

/** @param {Survey} survey @param {Mark[]} marks */
function byRange({ here: [x, y] }, marks) {
  return nearestFirst(marks, ({ square }) => Math.hypot(square[0] - x, square[1] - y));
}

/** @param {Survey} survey @param {Mark} mark */
function inWords({ view, ship, here }, { what, square, more }) {
  const where = distance(here, square)
    ? `${whereFrom(here, square)} of ${ship.name}`
    : `in ${ship.name}'s square`;
  return factSentence(what, [where, `at ${squareName(view, square)}`, more]);
}

/** @param {View} view @param {Ship} ship */
function title(view, ship) {
  return ship.name + (view.sides.length > 1 ? ` (${audienceName(view, sideOf(view, ship))})` : "");
}

/** @param {Ship} ship */
const state = (ship) =>
  [!ship.lost && `heading ${ship.heading}`, ...conditions(ship)].filter(Boolean).join(", ");

/** @param {Survey} survey */
function herself({ view, ship, here, letterIn }) {
  const where = `at ${squareName(view, here)}${voyage(view).truth ? "" : " by her reckoning"}`;
  const coast = isLand(letterIn(here)) ? ", on a coast" : "";
  const orders = standingOrders(ship, accountOf(view, ship));
  return `${title(view, ship)}: ${where}${coast}, ${state(ship)}. ${orders}`;
}

/** @param {Survey} survey @returns {Mark[]} */
function consorts({ view, ship }) {
  return allShips(view)
    .filter(({ id }) => id !== ship.id)
    .map((other) => ({
      what: title(view, other),
      square: squareOf(view, other),
      more: state(other),
    }));
}

/** @param {Survey} survey @returns {Mark[]} */
function sails({ view, ship }) {
  const { truth } = voyage(view);
  if (truth) {
    return Object.values(truth.strangers).map(({ name, craft, square, heading, hidden }) => ({
      what: `${name}, a ${craft}`,
      square,
      more: [heading && `heading ${heading}`, hidden && "hidden"].filter(Boolean).join(", "),
    }));
  }
  return Object.values(accountOf(view, ship).sails).map(
    ({ name, craft, square, heading, seen_by, day }) => ({
      what: name ? `${name}, a ${craft}` : `A ${craft}`,
      square,
      more: `heading ${heading}, ${seen_by.length ? "in sight" : `last seen on day ${day}`}`,
    }),
  );
}

/** @param {Survey} survey @returns {Mark[]} */
function aim({ view, ship }) {
  const { quest } = accountOf(view, ship);
  if (!quest || view.status !== "playing") return [];

  const what = `The aim, ${quest.name}${quest.rumoured ? ", by rumour" : ""}`;
  return [{ what, square: plus(quest.square, shiftFor(view, ship)) }];
}

/** `East: 2 squares of water, then a reef.` @param {Survey} survey @param {string} direction */
function lookingAlong({ view, ship, here, letterIn }, direction) {
  if (voyage(view).choices[ship.id]?.cut_off?.includes(direction))
    return `${capitalize(direction)}: water that land keeps her from.`;

  let [clear, square] = [0, plus(here, STEPS[direction])];
  while (".,b".includes(letterIn(square)))
    [clear, square] = [clear + 1, plus(square, STEPS[direction])];

  const letter = letterIn(square);
  const blank = voyage(view).truth ? "the edge of the map" : "uncharted";
  const end = letter === " " ? blank : letter === "#" ? "land" : `a ${TERRAIN[letter]}`;
  return `${capitalize(direction)}: ${clear ? `${pluralize(clear, "square")} of water, then ` : ""}${end}.`;
}

/** @param {Survey} survey @param {Square[]} near @param {string} letters @returns {Mark[]} */
function terrainMarks({ letterIn }, near, letters) {
  return near
    .filter((square) => letters.includes(letterIn(square)))
    .map((square) => ({ what: `A ${TERRAIN[letterIn(square)]}`, square }));
}

/** Each with its extent, so that she can find a way round it.
 * @param {Survey} survey @param {Square[]} near @returns {Mark[]} */
function lands(survey, near) {
  const land = near.filter((square) => isLand(survey.letterIn(square)));
  return joined(land).map((squares) => {
    const [nearest] = byRange(
      survey,
      squares.map((square) => ({ what: "Land", square })),
    );
    const [xs, ys] = [0, 1].map((axis) => squares.map((square) => square[axis]));
    const corners = [Math.min, Math.max].map((end) =>
      squareName(survey.view, [end(...xs), end(...ys)]),
    );
    const goesOn = squares.some((square) => distance(square, survey.here) === REACH);
    const extent = `reaching from ${corners.join(" to ")}${goesOn ? " and beyond" : ""}`;
    return { ...nearest, more: squares.length > 1 || goesOn ? extent : "" };
  });
}

/** In groups that touch. @param {Square[]} squares */
function joined(squares) {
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

/** Blank squares that charted water leads to. @param {Survey} survey @param {Square[]} near @returns {Mark[]} */
function unexplored({ view, letterIn }, near) {
  const isShore = (/** @type {Square} */ square) =>
    within(square, 1).some((next) => ".,b".includes(letterIn(next)));
  return (voyage(view).truth ? [] : near)
    .filter((square) => letterIn(square) === " " && isShore(square))
    .map((square) => ({ what: "The nearest unexplored sea", square }));
}

/** @param {Survey} survey @returns {Mark[]} */
function places({ view, ship }) {
  const { truth, sea } = voyage(view);
  const name = (/** @type {Place} */ { name, kind }) => {
    const sort = `${kind === "island" ? "an" : "a"} ${kind}`;
    return name ? `${name}, ${sort}` : capitalize(sort);
  };
  return Object.values((truth && sea ? sea : accountOf(view, ship)).places).map((place) => ({
    what: name(place),
    square: place.square,
    more: place.lit ? "lit" : "",
  }));
}

/** @param {Survey} survey @returns {Mark[]} */
function jottings({ view }) {
  return Object.values(voyage(view).jottings)
    .flatMap(Object.values)
    .map(({ kind, points, text }) => ({
      what: text ? `A ${kind}, “${text}”` : "A line",
      square: points[0].map(Math.round),
      more: text ? "" : `drawn to ${squareName(view, points.at(-1))}`,
    }));
}

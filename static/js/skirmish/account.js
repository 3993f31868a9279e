/** What the chart shows, in words. Distances are between the ships' middles. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Sighting} from "./types.js" */
import { distanceBetween, ORIGIN, toward } from "../chart/geometry.js";
import { describePosition, factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { capitalize, joinWithAnd, pluralize } from "../lib/text.js";
import { absentShips } from "./chart/cover.js";
import { angleOf, FOOT, HEADINGS, inFeet, lieOf, pointInFull } from "./compass.js";
import {
  ARCS,
  allShips,
  chosenShip,
  edgesOf,
  isSecret,
  nearestOn,
  rangeBetween,
  skirmish,
} from "./fleet.js";
import { conditions, harms } from "./wording.js";

const FURTHEST_LAND = 1000 * FOOT;
const MOST_LANDS = 6;

/** @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const from = chosenShip(context);
  if (!from) return [theWeather(view)];

  const { figures } = skirmish(view);
  const isKnown = from.id in figures && !isSecret(view, from.id) && !from.standing;
  return [
    theWeather(view),
    factSentence(title(view, from), state(view, from)),
    ...others(view, from),
    ...nearestLands(view, from),
    landByHeading(view, from),
    isKnown ? guns(view, from) : "",
    isKnown ? speeds(view, from) : "",
  ].filter(Boolean);
}

/** @param {View} view */
function theWeather(view) {
  const { wind_text, drift, fog, lead, options } = skirmish(view);
  return [
    `${capitalize(wind_text)}.`,
    drift > 0 && `Ships drift ${inFeet(drift)} a round.`,
    fog > 0 && `Fog: lookouts see ${inFeet(fog)}.`,
    lead !== undefined &&
      `The quarry leads by ${inFeet(lead)}, and escapes at ${inFeet(options.escape_range)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** @param {View} view @param {{name: string, side: string}} ship */
function title(view, { name, side }) {
  return `${name} (${audienceName(view, side)})`;
}

/** @param {View} view @param {Sighting} ship */
function state(view, ship) {
  const heading = `heading ${pointInFull(ship.pose.heading)}`;
  return [heading, harms(ship).join(", ") || "unharmed", ...conditions(view, ship)];
}

/** @param {View} view @param {Sighting} from */
function others(view, from) {
  const present = allShips(view).map((ship) => ({ ...ship, facts: state(view, ship) }));
  const absent = absentShips(view).map((mark) => ({ ...mark, facts: [mark.note] }));
  const ships = [...present, ...absent].filter(({ id }) => id !== from.id);
  const feet = (/** @type {(typeof ships)[number]} */ { id, pose }) =>
    rangeBetween(view, from.id, id) ?? distanceBetween(lieOf(from.pose), lieOf(pose)) / FOOT;
  return nearestFirst(ships, feet).map((ship) =>
    factSentence(title(view, ship), [where(from, lieOf(ship.pose), feet(ship)), ...ship.facts]),
  );
}

/** @param {Sighting} from @param {Point} point @param {number} [feet] */
function where({ name, pose }, point, feet = distanceBetween(lieOf(pose), point) / FOOT) {
  return describePosition({ ...lieOf(pose), name }, point, inFeet(feet));
}

/** @param {View} view @param {Sighting} from */
function nearestLands(view, from) {
  const [{ coasts, rocks }, here] = [skirmish(view).shore, lieOf(from.pose)];
  const lands = [...coasts, ...rocks].map((outline, index) => ({
    name: index < coasts.length ? "A coast" : "A rock",
    point: nearestOn(edgesOf(outline), here) ?? here,
  }));
  return nearestFirst(lands, ({ point }) => distanceBetween(point, here))
    .slice(0, MOST_LANDS)
    .map(({ name, point }) => factSentence(`${name}, at its nearest`, [where(from, point)]));
}

/** @param {View} view @param {Sighting} from */
function landByHeading(view, from) {
  const { coasts, rocks } = skirmish(view).shore;
  const edges = [...coasts, ...rocks].flatMap(edgesOf);
  const barred = Array.from({ length: HEADINGS }, (_, heading) => {
    const run = Math.min(...edges.map((edge) => runTo(edge, lieOf(from.pose), heading)));
    return run < FURTHEST_LAND
      ? [`${pointInFull(heading)} at ${inFeet(Math.round(run / FOOT))}`]
      : [];
  }).flat();
  return barred.length ? `Land lies in her way ${joinWithAnd(barred)}.` : "";
}

/** How far a straight course runs before it crosses an edge.
 * @param {Point[]} edge @param {Point} from @param {number} heading */
function runTo(edge, from, heading) {
  const way = toward(ORIGIN, angleOf(heading), 1);
  const [start, end] = edge.map(({ x, y }) => ({
    ahead: (x - from.x) * way.x + (y - from.y) * way.y,
    abeam: (x - from.x) * way.y - (y - from.y) * way.x,
  }));
  const share = start.abeam / (start.abeam - end.abeam);
  const run = start.ahead + share * (end.ahead - start.ahead);
  return share >= 0 && share <= 1 && run >= 0 ? run : Infinity;
}

/** @param {View} view @param {Sighting} ship */
function guns(view, { id, name }) {
  const { ours, figures } = skirmish(view);
  const loads = ARCS.filter(([arc]) => figures[id].batteries[arc]?.guns).map(([arc]) => {
    const rounds = ours[id].reloading?.[arc];
    return `${arc} ${rounds ? `in ${pluralize(rounds, "round")}` : "loaded"}`;
  });
  return loads.length ? `${name}'s guns: ${loads.join(", ")}.` : "";
}

/** Her ring. Neighbouring headings of one speed are given together.
 * @param {View} view @param {Sighting} ship */
function speeds(view, { id, name }) {
  const feet = skirmish(view).figures[id].speeds.map(Math.round);
  const firsts = [...feet.keys()].filter((heading) => feet[heading] !== feet[heading - 1]);
  const runs = firsts.map((first, index) => {
    const ends = new Set([first, (firsts[index + 1] ?? HEADINGS) - 1]);
    return `${[...ends].map(pointInFull).join(" to ")} ${feet[first]}`;
  });
  return `${name}'s feet in a round, by heading: ${runs.join(", ")}.`;
}

/** The chart in words, for a screen reader. */

/** @import {Sighting} from "#types/skirmish" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, View} from "./types.js" */
import { distanceBetween, ORIGIN, toward } from "../chart/geometry.js";
import { describePosition, factSentence, nearestFirst } from "../game/describe.js";
import { audienceName } from "../game/seats.js";
import { capitalize, joinWithAnd, pluralize } from "../lib/text.js";
import { absentShips } from "./chart/concealment.js";
import { angleOf, chartPose, FOOT, HEADINGS, inFeet, pointInFull } from "./compass.js";
import { ARCS, allShips, chosenShip, isSecret, rangeBetween } from "./ships.js";
import { landEdges, nearestPointOn } from "./shore.js";
import { conditions, worstDamage } from "./wording.js";

const FURTHEST_LAND = 1000 * FOOT;
const MOST_LANDS = 6;

/** Return the chart as sentences: the weather, the chosen ship, and what lies around her.
 * @param {Context} context @returns {string[]} */
export function describeChart(context) {
  const { view } = context;
  const from = chosenShip(context);
  if (!from) return [describeWeather(view)];

  const { figures } = view.game;
  const isKnown = from.id in figures && !isSecret(view, from.id) && !from.standing;
  return [
    describeWeather(view),
    factSentence(shipTitle(view, from), shipFacts(view, from)),
    ...describeOthers(view, from),
    ...describeNearestLand(view, from),
    describeLandAhead(view, from),
    isKnown ? describeGuns(view, from) : "",
    isKnown ? describeSpeeds(view, from) : "",
  ].filter(Boolean);
}

/** @param {View} view */
function describeWeather(view) {
  const { wind_text, drift, fog, lead, options } = view.game;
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
function shipTitle(view, { name, side }) {
  return `${name} (${audienceName(view, side)})`;
}

/** @param {View} view @param {Sighting} ship */
function shipFacts(view, ship) {
  const heading = `heading ${pointInFull(ship.pose.heading)}`;
  return [heading, worstDamage(ship).join(", ") || "unharmed", ...conditions(view, ship)];
}

/** @param {View} view @param {Sighting} from */
function describeOthers(view, from) {
  const present = allShips(view).map((ship) => ({ ...ship, facts: shipFacts(view, ship) }));
  const absent = absentShips(view).map((mark) => ({ ...mark, facts: [mark.note] }));
  const ships = [...present, ...absent].filter(({ id }) => id !== from.id);
  const feet = (/** @type {(typeof ships)[number]} */ { id, pose }) =>
    rangeBetween(view, from.id, id) ??
    distanceBetween(chartPose(from.pose), chartPose(pose)) / FOOT;
  return nearestFirst(ships, feet).map((ship) =>
    factSentence(shipTitle(view, ship), [
      describePlace(from, chartPose(ship.pose), feet(ship)),
      ...ship.facts,
    ]),
  );
}

/** Return where a point lies from a ship. Unless it is given, the range is from her middle.
 * @param {Sighting} from @param {Point} point @param {number} [feet] */
function describePlace(
  { name, pose },
  point,
  feet = distanceBetween(chartPose(pose), point) / FOOT,
) {
  return describePosition({ ...chartPose(pose), name }, point, inFeet(feet));
}

/** @param {View} view @param {Sighting} from */
function describeNearestLand(view, from) {
  const [{ coasts }, here] = [view.game.shore, chartPose(from.pose)];
  const lands = landEdges(view).map((edges, index) => ({
    name: index < coasts.length ? "A coast" : "A rock",
    point: nearestPointOn(edges, here) ?? here,
  }));
  return nearestFirst(lands, ({ point }) => distanceBetween(point, here))
    .slice(0, MOST_LANDS)
    .map(({ name, point }) =>
      factSentence(`${name}, at its nearest`, [describePlace(from, point)]),
    );
}

/** Return how far off the land is, on each heading that soon meets it.
 * @param {View} view @param {Sighting} from */
function describeLandAhead(view, from) {
  const edges = landEdges(view).flat();
  const blocked = Array.from({ length: HEADINGS }, (_, heading) => {
    const run = Math.min(
      ...edges.map((edge) => distanceToEdge(edge, chartPose(from.pose), heading)),
    );
    return run < FURTHEST_LAND
      ? [`${pointInFull(heading)} at ${inFeet(Math.round(run / FOOT))}`]
      : [];
  }).flat();
  return blocked.length ? `Land lies in her way ${joinWithAnd(blocked)}.` : "";
}

/** Return how far a straight course runs before it crosses an edge, or Infinity.
 * @param {Point[]} edge @param {Point} from @param {number} heading */
function distanceToEdge(edge, from, heading) {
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
function describeGuns(view, { id, name }) {
  const { ours, figures } = view.game;
  const loads = ARCS.filter(([arc]) => figures[id].batteries[arc]?.guns).map(([arc]) => {
    const rounds = ours[id].reloading?.[arc];
    return `${arc} ${rounds ? `in ${pluralize(rounds, "round")}` : "loaded"}`;
  });
  return loads.length ? `${name}'s guns: ${loads.join(", ")}.` : "";
}

/** Return her speed on each heading. Neighbouring headings of one speed go together.
 * @param {View} view @param {Sighting} ship */
function describeSpeeds(view, { id, name }) {
  const feet = view.game.figures[id].speeds.map(Math.round);
  const firsts = [...feet.keys()].filter((heading) => feet[heading] !== feet[heading - 1]);
  const runs = firsts.map((first, index) => {
    const ends = new Set([first, (firsts[index + 1] ?? HEADINGS) - 1]);
    return `${[...ends].map(pointInFull).join(" to ")} ${feet[first]}`;
  });
  return `${name}'s feet in a round, by heading: ${runs.join(", ")}.`;
}

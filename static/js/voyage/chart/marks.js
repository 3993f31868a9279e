/** Draws tracks, places, the aim and jottings. Their labels keep their size at any zoom. */

/** @import {Jotting, Place, Quest, Stroke} from "#types/voyage" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Viewport} from "../../table/types.js" */
/** @import {Square, Track} from "../types.js" */
import { bearing, lerpPoint, linePath, svgTransform } from "../../chart/geometry.js";
import { cacheByIdentity } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { centre, plus, SQUARE, STEPS } from "../squares.js";

const STEP_BY_FACE = Object.values(STEPS);
const [MOST_LETTERS, LETTER_WIDTH] = [28, 8];
const RUMOUR_SQUARES = 3;
/** The pointer's margin, which keeps it clear of the tools round the edge of the chart. */
const EDGE_PIXELS = { x: 70, y: 72 };
/** The least scale at which each kind of place is named. @type {Record<string, number>} */
const NAMED_FROM = { port: 0.26, island: 0.42, landmark: 0.6 };

const trackPaths = cacheByIdentity((/** @type {Track} */ track) => {
  let [path, nights] = ["", ""];
  for (const stroke of Object.values(track)) {
    const points = squaresOn(stroke).map(centre);
    path += linePath(points);
    nights += points
      .map((point, n) => (stroke.steps[n] === "." ? `${linePath([point])}h0` : ""))
      .join("");
  }
  return [h("path.run", { d: path }), h("path.nights", { d: nights })];
});

/** Draw a track as a line, with a dot for each nightfall. @param {Track | undefined} track */
export const drawTrack = (track) => track && trackPaths(track);

/** Return a stroke's start, and where the ship is after each of its steps.
 * @param {Stroke} stroke */
export function squaresOn({ start, steps }) {
  const squares = [start];
  for (const step of steps) {
    squares.push(plus(squares[squares.length - 1], STEP_BY_FACE[Number(step) - 1] ?? [0, 0]));
  }
  return squares;
}

/** @param {number} scale */
const labelScale = (scale) => Math.max(1, 0.75 / scale);

/**
 * Draw something at a square, at a readable size, unless it is off the screen.
 * @param {string} tag @param {string} key @param {Square} square @param {Viewport} viewport
 * @param {Child} parts
 */
export function drawAtSquare(tag, key, square, { visible, scale }, parts) {
  const { x, y } = centre(square);
  const margin = 150 / scale;
  const across = x > visible.x - margin && x < visible.x + visible.width + margin;
  const down = y > visible.y - margin && y < visible.y + visible.height + margin;
  const transform = `translate(${x} ${y}) scale(${labelScale(scale)})`;
  return across && down && h(tag, { key, transform }, parts);
}

const TOWN = h("path.town", { d: "M-9 5v-7l3 -3l3 3v-6l3 -5l3 5v7h6v6zM-3 -2v7M3 -1v6" });
const BEACON = h("path.town", { d: "M-4 6l2 -12h4l2 12zM-3.5 -6h7M-2 -6l2 -4l2 4" });
const RAYS = h("path.rays", { d: "M0 -15v-5M6 -13l4 -4M-6 -13l-4 -4M8 -8h5M-8 -8h-5" });

/**
 * Draw the ports, landmarks and islands' names that show at this zoom.
 * @param {Record<string, Place>} places @param {Viewport} viewport
 * @param {string[]} [stressed] their keys
 */
export function drawPlaces(places, viewport, stressed = []) {
  return Object.entries(places).map(([key, { kind, square, name, lit, known }]) => {
    const named = viewport.scale >= NAMED_FROM[kind] || stressed.includes(key) || known;
    if (!named && (kind !== "port" || viewport.scale < NAMED_FROM.port / 2)) return null;
    return drawAtSquare(`g.place.${kind}`, key, square, viewport, [
      kind !== "island" && [lit && RAYS, kind === "port" ? TOWN : BEACON],
      named && name && h("text.label", { y: kind === "island" ? 4 : lit ? -23 : -16 }, name),
    ]);
  });
}

/** Draw where the aim is said to lie or, if that is off the screen, a pointer toward it.
 * @param {Quest | undefined} quest @param {Viewport} viewport */
export function drawQuest(quest, viewport) {
  if (!quest) return null;

  const { x, y, width, height } = viewport.visible;
  const goal = centre(quest.square);
  const middle = { x: x + width / 2, y: y + height / 2 };
  const reach = Math.min(
    Math.max(0, width / 2 - EDGE_PIXELS.x / viewport.scale) / Math.abs(goal.x - middle.x),
    Math.max(0, height / 2 - EDGE_PIXELS.y / viewport.scale) / Math.abs(goal.y - middle.y),
  );
  const name = quest.rumoured ? `${quest.name}?` : quest.name;
  if (reach < 1)
    return drawPointer(name, lerpPoint(middle, goal, reach), bearing(middle, goal), viewport);

  const below = plus(quest.square, [0, RUMOUR_SQUARES]);
  return (
    quest.rumoured && [
      h("circle.rumour", { cx: goal.x, cy: goal.y, r: RUMOUR_SQUARES * SQUARE }),
      drawAtSquare("g.hearsay", "rumour", below, viewport, h("text.label", { y: 4 }, name)),
    ]
  );
}

/** Draw a named pointer. The name is beside it, so it never covers the ship on a small chart.
 * @param {string} name @param {Point} at @param {number} angle @param {Viewport} viewport */
function drawPointer(name, at, angle, { scale }) {
  const isAbeam = Math.abs((angle % 180) - 90) < 45;
  const [x, aside] = angle > 180 && angle < 335 ? [12, "start"] : [-12, "end"];
  const [label, anchor] = isAbeam ? [{ y: -16 }, "middle"] : [{ x, y: 5 }, aside];
  return h(
    "g.hearsay",
    { key: "signpost", transform: `${svgTransform(at)} scale(${1 / scale})` },
    h("path.pointer", { d: "M0 -10L6 7L0 3L-6 7Z", transform: `rotate(${angle})` }),
    h("text.label", { ...label, style: { "text-anchor": anchor } }, name),
  );
}

/** Draw the names, notes and lines that people have put on a chart.
 * @param {Record<string, Jotting>} jottings @param {Viewport} viewport */
export function drawJottings(jottings, viewport) {
  return Object.entries(jottings).map(([key, { kind, points, text = "" }]) => {
    if (kind === "line") return h("path.drawing", { key, d: linePath(points.map(centre)) });
    const short = text.length > MOST_LETTERS ? `${text.slice(0, MOST_LETTERS - 1)}…` : text;
    if (kind === "name") {
      return drawAtSquare("g.naming", key, points[0], viewport, [
        h("title", null, text),
        h("text.label", { y: 5 }, short),
      ]);
    }
    return drawAtSquare("g.note", key, points[0], viewport, [
      h("title", null, text),
      h("path", { d: "M-4 -4l8 8m0 -8l-8 8" }),
      h("text.label", { x: 9, y: 4 }, short),
    ]);
  });
}

/** Return a line that runs roughly through a jotting, for the eraser to touch.
 * @param {Jotting} jotting @param {number} scale */
export function extentOf({ kind, points, text = "" }, scale) {
  if (kind === "line") return points.map(centre);
  const { x, y } = centre(points[0]);
  const width = Math.min(text.length, MOST_LETTERS) * LETTER_WIDTH * labelScale(scale);
  const left = kind === "name" ? x - width / 2 : x;
  return [
    { x: left, y },
    { x: left + width, y },
  ];
}

/** Plotting on the chart: where a ship's bow can end, and on which headings. */

/** @import {Context} from "../table/types.js" */
/** @import {Course, Ship} from "./types.js" */
import { svgTransform } from "../chart/geometry.js";
import { centre, hexPath } from "../chart/hex/grid.js";
import { headingHandle } from "../chart/hex/marks.js";
import { h } from "../lib/dom.js";
import { isBlank, plotPreview, setPlot } from "./draft.js";
import { choicesOf, closeUp, poseOf } from "./fleet.js";

/**
 * A tap takes the plainest way to a hex, and each further tap another heading there.
 * The hexes go under the ships, and their dots over them.
 * @param {Context} context @param {Ship} ship @param {number} scale
 */
export function destinations(context, ship, scale) {
  const end = isBlank(context, ship) ? ship.position : plotPreview(context, ship)?.track.at(-1);
  const stops = [...coursesByHex(context, ship)].map(([key, courses]) => {
    const here = String(end?.bow) === key;
    const now = here ? courses.findIndex((course) => course.end.heading === end?.heading) : -1;
    const next = courses[(now + 1) % courses.length];
    const onclick = () => {
      setPlot(context, ship, next.plot);
      closeUp(context, ship);
    };
    return { key, next, onclick, others: here ? courses.filter((_, index) => index !== now) : [] };
  });

  const hexes = stops.map(({ key, next, onclick }) =>
    h("path.reach", { key, d: hexPath(next.end.bow), onclick }, h("title", null, next.plot)),
  );
  const dots = stops.map(({ key, next, onclick }) =>
    h(
      "g.dot",
      { key, transform: svgTransform(centre(next.end.bow)), "data-plot": next.plot, onclick },
      h("circle.catch", { r: 14 }),
      h("circle", { r: 4.5 }),
    ),
  );
  const handles = stops
    .flatMap(({ others }) => others)
    .map((course) => handle(context, ship, course, scale));
  return { hexes, dots: [dots, scale > 0.45 && handles] };
}

/** @param {Context} context @param {Ship} ship */
function coursesByHex({ view }, ship) {
  /** @type {Map<string, Course[]>} */
  const byHex = new Map();
  for (const course of choicesOf(view, ship).courses ?? []) {
    const key = String(course.end.bow);
    byHex.set(key, [...(byHex.get(key) ?? []), course]);
  }
  return byHex;
}

/** @param {Context} context @param {Ship} ship @param {Course} course @param {number} scale */
function handle(context, ship, { plot, end }, scale) {
  const onclick = () => setPlot(context, ship, plot);
  return headingHandle(poseOf(end), plot, scale, { "data-plot": plot, onclick });
}

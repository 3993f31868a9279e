/** Taps on the chart: on a ship, or on a hex or a heading that her move can end on. */

/** @import {Ship} from "#types/wsim" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context, View} from "../types.js" */
import { svgTransform } from "../../chart/geometry.js";
import { centre, hexPath, spotAt } from "../../chart/hex/grid.js";
import { headingHandle } from "../../chart/hex/marks.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { actionOf, isBlank, plotPreview, setPlot } from "../draft.js";
import { setFire } from "../gun-orders.js";
import { allShips, BROADSIDES, choicesOf, chooseShip, closeUp, orderingShip } from "../ships.js";
import { hexesOf, poseOf } from "./poses.js";

/** Draw the hexes that her bow can reach, which go under the ships, and their dots, which go over
 * them. A tap takes the plainest way to a hex, and each further tap another heading there.
 * @param {Context} context @param {Ship} ship @param {number} scale */
export function destinations(context, ship, scale) {
  const end = isBlank(context, ship) ? ship.position : plotPreview(context, ship)?.track.at(-1);
  const byHex = groupBy(choicesOf(context.view, ship).courses ?? [], ({ end }) => String(end.bow));
  const stops = [...byHex].map(([key, courses]) => {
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
      h("circle.hit-area", { r: 14 }),
      h("circle", { r: 4.5 }),
    ),
  );
  const otherHeadings = stops.flatMap(({ others }) => others);
  const handles = otherHeadings.map(({ plot, end }) => {
    const onclick = () => setPlot(context, ship, plot);
    return headingHandle(poseOf(end), plot, scale, { "data-plot": plot, onclick });
  });
  return { hexes, dots: [dots, scale > 0.45 && handles] };
}

/** Choose a ship, and aim at her any broadside of ours that bears and is not on her already.
 * @param {Context} context @param {Ship} ship */
export function tapShip(context, ship) {
  chooseShip(context, ship);
  const ours = orderingShip(context);
  if (!ours) return;

  for (const side of BROADSIDES) {
    const marks = choicesOf(context.view, ours).gunnery?.[side]?.marks;
    const mark = marks?.find(({ target, odds }) => target === ship.id && odds);
    const aimed = actionOf(context, ours).fire?.[side]?.target === ship.id;
    if (mark && !aimed) setFire(context, ours, side, { target: ship.id, aim: mark.aim });
  }
}

/** Return the ship at a point, for the GM to change. @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const spot = String(spotAt(point));
  const coming = Object.values(view.game.expected ?? {}).map(({ ship }) => ship);
  const ship = [...allShips(view), ...coming].find(({ position }) =>
    hexesOf(position).some((hex) => String(hex) === spot),
  );
  return ship ? { piece: "ship", key: ship.id } : null;
}

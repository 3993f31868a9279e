/** What we are about to do: the course, the stroke of a tool, or a ship's route. */

/** @import {Context, Viewport} from "../../table/types.js" */
/** @import {Square} from "../types.js" */
import { bearing, linePath, svgTransform } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";
import { ordersFor, planFor } from "../draft.js";
import { allShips, own, shiftFor, takesOrders } from "../fleet.js";
import { editedPlace, editedStranger } from "../gm/editing.js";
import { centre, plus, STEPS, squaresPath } from "../squares.js";
import { brushed } from "../tools.js";

/** @param {Context} context @param {Viewport} viewport */
export function plans(context, viewport) {
  const { view, ui } = context;
  const { tool, writingAt, crowded } = own(context);
  const stranger = editedStranger(context);
  const picked = writingAt ?? crowded ?? (editedPlace(context) ?? stranger)?.square;
  return h(
    "g.plans",
    null,
    !viewport.playback && view.status !== "over" && courses(context, viewport),
    stranger && arrow([stranger.square, ...(stranger.route ?? [])], "route", viewport),
    picked &&
      h("circle.picked", { cx: centre(picked).x, cy: centre(picked).y, r: 14 / viewport.scale }),
    ui.stroke && tool === "draw" && h("path.drawing", { d: linePath(ui.stroke) }),
    ui.stroke &&
      tool !== "draw" &&
      h("path.brushed", { d: squaresPath(brushed(context, ui.stroke)) }),
  );
}

/** The server's plan where we have one, and otherwise her standing orders.
 * @param {Context} context @param {Viewport} viewport */
function courses(context, viewport) {
  return allShips(context.view).map((ship) => {
    const shift = shiftFor(context.view, ship);
    const plan = takesOrders(context, ship) ? planFor(context, ship) : undefined;
    const path = plan?.path ?? [ship.square];
    for (const { direction = "", squares = 0, toward } of plan ? [] : (ship.course ?? [])) {
      const [dx, dy] = STEPS[direction] ?? [0, 0];
      path.push(toward ?? plus(path[path.length - 1], [dx * squares, dy * squares]));
    }

    const { party } = ordersFor(context, ship);
    const marches = Array.isArray(party)
      ? party
      : ship.party?.goal && plus(ship.square, ship.party.goal);
    const from = plus(ship.square, ship.party?.trail.at(-1) ?? [0, 0]);
    return [path, marches ? [from, marches] : []].map((squares, index) =>
      arrow(
        squares.map((square) => plus(square, shift)),
        `${ship.id} ${index}`,
        viewport,
      ),
    );
  });
}

/** @param {Square[]} squares @param {string} key @param {Viewport} viewport */
export function arrow(squares, key, { scale }) {
  const points = squares
    .filter((square, n) => String(square) !== String(squares[n - 1]))
    .map(centre);
  if (points.length < 2) return null;

  const [before, end] = points.slice(-2);
  const transform = `${svgTransform(end, bearing(before, end))} scale(${1 / scale})`;
  return h(
    "g.course",
    { key },
    h("path.legs", { d: linePath(points) }),
    h("path.head", { d: "M0 -8L6 7L0 4L-6 7Z", transform }),
  );
}

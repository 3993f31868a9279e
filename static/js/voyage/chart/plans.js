/** Draws what we are about to do: the courses, the stroke of a tool, or a stranger's route. */

/** @import {Viewport} from "../../table/types.js" */
/** @import {Context, Square} from "../types.js" */
import { bearing, linePath, svgTransform } from "../../chart/geometry.js";
import { h } from "../../lib/dom.js";
import { legEnd, ordersFor, planFor } from "../draft.js";
import { editedPlace, editedStranger } from "../gm/form-state.js";
import { allShips, chartOffset, partySquare, takesOrders } from "../ships.js";
import { centre, plus, squaresPath } from "../squares.js";
import { brushedSquares } from "../tools/selection.js";

/** Draw the courses, and whatever the selected tool is working on.
 * @param {Context} context @param {Viewport} viewport */
export function drawPlans(context, viewport) {
  const { view, ui } = context;
  const { tool, writingAt, crowded } = context.ui.own;
  const stranger = editedStranger(context);
  const picked = writingAt ?? crowded ?? (editedPlace(context) ?? stranger)?.square;
  return h(
    "g.plans",
    null,
    !viewport.playback && view.status !== "over" && drawCourses(context, viewport),
    stranger && drawArrow([stranger.square, ...(stranger.route ?? [])], "route", viewport),
    picked &&
      h("circle.picked", { cx: centre(picked).x, cy: centre(picked).y, r: 14 / viewport.scale }),
    ui.stroke && tool === "draw" && h("path.drawing", { d: linePath(ui.stroke) }),
    ui.stroke &&
      tool !== "draw" &&
      h("path.brushed", { d: squaresPath(brushedSquares(context, ui.stroke)) }),
  );
}

/** Draw each ship's course: the server's plan if we have one, or else her standing orders.
 * @param {Context} context @param {Viewport} viewport */
function drawCourses(context, viewport) {
  return allShips(context.view).map((ship) => {
    const offset = chartOffset(context.view, ship);
    const plan = takesOrders(context, ship) ? planFor(context, ship) : undefined;
    const path = plan?.path ?? [ship.square];
    for (const leg of plan ? [] : (ship.course ?? []))
      path.push(legEnd(path[path.length - 1], leg));

    const { party } = ordersFor(context, ship);
    const goal = Array.isArray(party)
      ? party
      : ship.party?.goal && plus(ship.square, ship.party.goal);

    return [path, goal ? [partySquare(ship), goal] : []]
      .map((squares) => squares.map((square) => plus(square, offset)))
      .map((squares, index) => drawArrow(squares, `${ship.id} ${index}`, viewport));
  });
}

/** Draw an arrow through some squares, if it has any length.
 * @param {Square[]} squares @param {string} key @param {Viewport} viewport */
export function drawArrow(squares, key, { scale }) {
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

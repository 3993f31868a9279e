/** What touching the chart does, with each tool. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Context, Hand} from "../table/types.js" */
/** @import {Square} from "./types.js" */
import { filledIn } from "../chart/geometry.js";
import { extentOf } from "./chart/marks.js";
import { order, steerFor } from "./draft.js";
import {
  choose,
  isGm,
  orderingShip,
  ourShips,
  own,
  setsCourse,
  shiftFor,
  shownSide,
  takesOrders,
  voyage,
} from "./fleet.js";
import { pieceAt } from "./gm/pieces.js";
import { minus, SQUARE, same, spotAt, squareAt, within } from "./squares.js";

const MOST_POINTS = 200;
const MOST_SQUARES = 2500;
const NEAR_PIXELS = 14;
const GAP = SQUARE / 4;

/** @type {Record<string, (context: Context, point: Point) => void>} */
const TAPS = { steer, march, name: write, note: write, place: pickPlace, ship: pickShip };

/** @type {Record<string, (context: Context, points: Point[]) => void>} */
const STROKES = { draw, erase, paint, reveal, conceal };

/** @param {Context} context @returns {Hand | null} */
export function hand(context) {
  if (context.ui.lookingThrough || context.you.role === "spectator") return null;
  const { tool = "steer" } = own(context);
  return {
    tap: (point) => TAPS[tool]?.(context, point),
    stroke: STROKES[tool] && ((points) => STROKES[tool](context, points)),
  };
}

/** @param {Context} context @param {string} tool */
export function takeUp({ act }, tool) {
  act.own({ tool, writingAt: null, place: null, stranger: null, moving: null });
}

/** @param {Context} context @param {Point} point */
function steer(context, point) {
  const ship = orderingShip(context);
  if (!ship) return;

  const square = minus(squareAt(point), shiftFor(context.view, ship));
  const other = ourShips(context).find(
    (each) => same(each.square, square) && !ship.consorts?.includes(each.id) && each !== ship,
  );
  if (other) choose(context, other);
  else if (takesOrders(context, ship) && setsCourse(context, ship)) steerFor(context, ship, square);
}

/** @param {Context} context @param {Point} point */
function march(context, point) {
  const ship = orderingShip(context);
  if (ship) order(context, ship, { party: minus(squareAt(point), shiftFor(context.view, ship)) });
  takeUp(context, "steer");
}

/** @param {Context} context @param {Point} point */
function write({ act }, point) {
  act.own({ writingAt: spotAt(point) });
}

/** Whose chart a jotting goes on, if it is not the writer's own. @param {Context} context */
export function addressee(context) {
  const shares = isGm(context) && own(context).shares;
  return shares ? shownSide(context.view, own(context)) : undefined;
}

/** @param {Context} context @param {Point[]} stroke */
function draw(context, stroke) {
  const every = Math.ceil(stroke.length / (MOST_POINTS - 1));
  const points = stroke.filter((_, n) => n % every === 0 || n === stroke.length - 1).map(spotAt);
  if (points.length > 1)
    context.act.send({ do: "jot", kind: "line", points, side: addressee(context) });
}

/** @param {Context} context @param {Point[]} stroke */
function erase(context, stroke) {
  if (own(context).wipes) context.act.send({ do: "erase", squares: brushed(context, stroke) });
  else rubOut(context, filledIn(stroke, GAP));
}

/** @param {Context} context @param {Point[]} rubbed */
function rubOut({ view, you, camera, act }, rubbed) {
  const { scale } = camera.frame;
  const touches = (/** @type {Point} */ { x, y }) =>
    rubbed.some((point) => Math.hypot(point.x - x, point.y - y) * scale < NEAR_PIXELS);

  for (const [owner, jottings] of Object.entries(voyage(view).jottings)) {
    const side = owner === you.audience ? undefined : owner;
    for (const [number, jotting] of Object.entries(jottings)) {
      if (filledIn(extentOf(jotting, scale), GAP).some(touches))
        act.send({ do: "rub_out", jotting: Number(number), side });
    }
  }
}

/** @param {Context} context @param {Point[]} stroke */
function paint(context, stroke) {
  const { terrain = "#" } = own(context);
  context.act.send({ do: "paint", terrain, squares: onTheMap(context, stroke) });
}

/** @param {Context} context @param {Point[]} stroke */
function reveal(context, stroke) {
  const side = shownSide(context.view, own(context));
  context.act.send({ do: "reveal", side, squares: onTheMap(context, stroke) });
}

/** @param {Context} context @param {Point[]} stroke */
function conceal(context, stroke) {
  const side = shownSide(context.view, own(context));
  context.act.send({ do: "erase", side, squares: brushed(context, stroke) });
}

/** @param {Context} context @param {Point} point */
function pickPlace(context, point) {
  const square = squareAt(point);
  const places = Object.entries(voyage(context.view).sea?.places ?? {});
  const [key, place] = places.find(([, each]) => same(each.square, square)) ?? [];
  const editing = own(context).place;
  const fresh = { ...editing, place: { kind: "landmark", ...editing?.place, square } };
  context.act.own({ place: place ? { key, place } : fresh });
}

/** A tap picks a ship, then moves her or adds to her route. @param {Context} context @param {Point} point */
function pickShip(context, point) {
  const { view, act } = context;
  const { moving, stranger: editing } = own(context);
  const { strangers = {} } = voyage(view).truth ?? {};
  const square = squareAt(point);

  if (moving) {
    act.send({ do: "place_ship", ship: moving, square });
    act.own({ moving: null });
  } else if (editing) {
    const route = [...(editing.stranger.route ?? []), square];
    act.own({ stranger: { ...editing, stranger: { ...editing.stranger, route } } });
  } else {
    const { piece, key } = pieceAt(view, point) ?? {};
    const stranger = strangers[key ?? ""] ?? { name: "", craft: "cog", square };
    act.own(piece === "ship" ? { moving: key } : { stranger: { key, stranger } });
  }
}

/** A stroke that is wholly off the map is kept, for the server to say so.
 * @param {Context} context @param {Point[]} stroke */
function onTheMap(context, stroke) {
  const { width = 0, height = 0 } = voyage(context.view).sea ?? {};
  const all = brushed(context, stroke);
  const kept = all.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
  return kept.length ? kept : all;
}

/** The squares under the brush. @param {Context} context @param {Point[]} stroke @returns {Square[]} */
export function brushed(context, stroke) {
  const { brush = 1, tool, terrain } = own(context);
  const reach = tool === "paint" && terrain === "P" ? 0 : (brush - 1) / 2;
  const squares = filledIn(stroke, GAP).flatMap((point) => within(squareAt(point), reach));
  return [...new Map(squares.map((square) => [String(square), square])).values()].slice(
    0,
    MOST_SQUARES,
  );
}

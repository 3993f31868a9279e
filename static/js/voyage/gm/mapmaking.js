/** The GM's tools for the true map. */

/** @import {Stranger} from "#types/voyage" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context, OpenForm, Square, Tool} from "../types.js" */
import { audienceName } from "../../game/seats.js";
import { button, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { allShips, shipSquareAt, shipsIn, shownSide } from "../ships.js";
import { isOnMap, same, squareAt, TERRAIN } from "../squares.js";
import { brushSelect, sideSelect } from "../tools/fields.js";
import { brushedSquares } from "../tools/selection.js";
import { changeForm, hasChanges } from "./form-state.js";

/** The tools that only the GM has, by name. @type {Record<string, Tool>} */
export const TOOLS = {
  paint: { tip: () => "Tap or drag.", stroke: paint, card: paintCard },
  place: { tip: placeTip, tap: pickPlace },
  ship: { tip: shipTip, tap: pickShip, card: shipCard },
  reveal: { tip: sideTip("chart for"), stroke: reveal, card: revealCard },
  conceal: { tip: sideTip("wipe from the chart of"), stroke: conceal, card: revealCard },
};

/** @param {Context} context */
function placeTip(context) {
  return context.ui.own.place
    ? "Tap other land to move it."
    : "Tap a place to change it, or any land to add one.";
}

/** @param {Context} context */
function shipTip(context) {
  const { moving, stranger, crowded } = context.ui.own;
  if (stranger) return "Tap the chart to add to her route.";
  if (crowded) return `Which of the ships at ${crowded}?`;

  const ship = allShips(context.view).find(({ id }) => id === moving);
  if (!ship) return "Tap a ship to move or change her, or open water to add one.";

  const effect = context.view.status === "lobby" ? "starts" : "truly is. Her crew will not know";
  return `Tap where ${ship.name} ${effect}.`;
}

/** Return the tip of a tool that works on the shown side's chart. @param {string} action */
function sideTip(action) {
  return (/** @type {Context} */ context) =>
    `Drag over the squares to ${action} ${audienceName(context.view, shownSide(context))}.`;
}

/** Return a button for each ship of a crowded square, or the one that cancels a move.
 * @param {Context} context */
function shipCard(context) {
  const { moving, crowded } = context.ui.own;
  if (moving) return button("Cancel", () => context.actions.setOwn({ moving: null }));

  const choices = (crowded ? shipsIn(context.view, crowded) : []).map((ship) =>
    button(ship.name, () => selectShip(context, ship), { key: ship.key }),
  );
  const another = crowded && button("A new ship", () => addShip(context, crowded), { key: "" });
  return crowded && h("div.shortcuts", null, choices, another);
}

/** @param {Context} context */
function revealCard(context) {
  return h("div.row", null, sideSelect(context), brushSelect(context));
}

/** @param {Context} context */
function paintCard(context) {
  /** @type {[string, string][]} */
  const kinds = Object.entries(TERRAIN).map(([letter, name]) => [letter, `Paint ${name}`]);
  const choose = (/** @type {string} */ terrain) => context.actions.setOwn({ terrain });
  const menu = select("Terrain", context.ui.own.terrain ?? "#", kinds, choose);
  return h("div.row", null, menu, brushSelect(context));
}

/** @param {Context} context @param {Point[]} stroke */
function paint(context, stroke) {
  const { terrain = "#" } = context.ui.own;
  context.actions.send({ do: "paint", terrain, squares: squaresOnMap(context, stroke) });
}

/** @param {Context} context @param {Point[]} stroke */
function reveal(context, stroke) {
  const side = shownSide(context);
  context.actions.send({ do: "reveal", side, squares: squaresOnMap(context, stroke) });
}

/** @param {Context} context @param {Point[]} stroke */
function conceal(context, stroke) {
  const side = shownSide(context);
  context.actions.send({ do: "erase", side, squares: brushedSquares(context, stroke) });
}

/** @param {Context} context @param {Point} point */
function pickPlace(context, point) {
  const square = squareAt(point);
  const places = Object.entries(context.view.game.sea?.places ?? {});
  const [key, place] = places.find(([, each]) => same(each.square, square)) ?? [];
  const editing = context.ui.own.place;
  if (editing && (!place || hasChanges(editing))) {
    changeForm(context, "place", { square });
  } else {
    const opened = place ?? { kind: "landmark", square };
    context.actions.setOwn({ place: { key, opened, changes: {} } });
  }
  context.actions.setUi({ tab: "sheet" });
}

/** Select a ship, or move the selected one, or add a mark to a stranger's route.
 * @param {Context} context @param {Point} point */
function pickShip(context, point) {
  const { view, actions } = context;
  const { moving, stranger: editing } = context.ui.own;
  const square = squareAt(point);
  const shipSquare = shipSquareAt(view, point);
  const ships = shipsIn(view, shipSquare);

  if (moving) {
    actions.send({ do: "place_ship", ship: moving, square });
    actions.setOwn({ moving: null });
  } else if (editing) {
    changeForm(context, "stranger", {}, { marks: [...(editing.marks ?? []), square] });
  } else if (ships.length > 1) {
    actions.setOwn({ crowded: shipSquare });
  } else if (ships.length) {
    selectShip(context, ships[0]);
  } else {
    addShip(context, square);
  }
}

/** Start moving a crew's ship, or open a stranger's form.
 * @param {Context} context @param {{piece: string, key: string}} ship */
function selectShip(context, { piece, key }) {
  const { truth } = context.view.game;
  if (piece === "ship") context.actions.setOwn({ moving: key, crowded: null });
  else if (truth) openStranger(context, { key, opened: truth.strangers[key] });
}

/** @param {Context} context @param {Square} square */
function addShip(context, square) {
  openStranger(context, { opened: { name: "", craft: "cog", square } });
}

/** @param {Context} context @param {Omit<OpenForm<Stranger>, "changes">} form */
function openStranger({ actions }, form) {
  actions.setOwn({ stranger: { ...form, changes: {} }, crowded: null });
  actions.setUi({ tab: "sheet" });
}

/**
 * Return the brushed squares that are on the map or, if none is, all of them, for the server to
 * refuse.
 * @param {Context} context @param {Point[]} stroke
 */
function squaresOnMap(context, stroke) {
  const { sea } = context.view.game;
  const all = brushedSquares(context, stroke);
  const kept = all.filter((square) => sea && isOnMap(sea, square));
  return kept.length ? kept : all;
}

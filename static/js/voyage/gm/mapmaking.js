/** The GM's tools for the true map. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context} from "../../table/types.js" */
/** @import {Square, Tool} from "../types.js" */
import { audienceName } from "../../game/seats.js";
import { button, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { allShips, own, shipSquareAt, shipsIn, shownSide, voyage } from "../fleet.js";
import { brushes, sideChooser } from "../forms/fields.js";
import { same, squareAt, TERRAIN } from "../squares.js";
import { brushed } from "../tools.js";
import { amend, hasChanges } from "./editing.js";

/** @type {Record<string, Tool>} */
export const TOOLS = {
  paint: { tip: () => "Tap or drag.", stroke: paint, card: painting },
  place: { tip: placeTip, tap: pickPlace },
  ship: { tip: shipTip, tap: pickShip, card: shipCard },
  reveal: { tip: (context) => sideTip(context, "chart for"), stroke: reveal, card: showing },
  conceal: {
    tip: (context) => sideTip(context, "wipe from the chart of"),
    stroke: conceal,
    card: showing,
  },
};

/** @param {Context} context */
function placeTip(context) {
  return own(context).place
    ? "Tap other land to move it."
    : "Tap a place to change it, or any land to add one.";
}

/** @param {Context} context */
function shipTip(context) {
  const { moving, stranger, crowded } = own(context);
  if (stranger) return "Tap the chart to add to her route.";
  if (crowded) return `Which of the ships at ${crowded}?`;

  const ship = allShips(context.view).find(({ id }) => id === moving);
  if (!ship) return "Tap a ship to move or change her, or open water to add one.";

  const effect = context.view.status === "lobby" ? "starts" : "truly is. Her crew will not know";
  return `Tap where ${ship.name} ${effect}.`;
}

/** @param {Context} context @param {string} deed */
function sideTip(context, deed) {
  const name = audienceName(context.view, shownSide(context.view, own(context)));
  return `Drag over the squares to ${deed} ${name}.`;
}

/** Return a button for each ship of a crowded square, or the one that cancels a move.
 * @param {Context} context */
function shipCard(context) {
  const { moving, crowded } = own(context);
  if (moving) return button("Cancel", () => context.actions.setOwn({ moving: null }));

  const choices = (crowded ? shipsIn(context.view, crowded) : []).map((ship) =>
    button(ship.name, () => takeShip(context, ship), { key: ship.key }),
  );
  const another = crowded && button("A new ship", () => addShip(context, crowded), { key: "" });
  return crowded && h("div.shortcuts", null, choices, another);
}

/** @param {Context} context */
function showing(context) {
  return h("div.row", null, sideChooser(context), brushes(context));
}

/** @param {Context} context */
function painting(context) {
  /** @type {[string, string][]} */
  const kinds = Object.entries(TERRAIN).map(([letter, name]) => [letter, `Paint ${name}`]);
  const choose = (/** @type {string} */ terrain) => context.actions.setOwn({ terrain });
  return h(
    "div.row",
    null,
    select("Terrain", own(context).terrain ?? "#", kinds, choose),
    brushes(context),
  );
}

/** @param {Context} context @param {Point[]} stroke */
function paint(context, stroke) {
  const { terrain = "#" } = own(context);
  context.actions.send({ do: "paint", terrain, squares: onTheMap(context, stroke) });
}

/** @param {Context} context @param {Point[]} stroke */
function reveal(context, stroke) {
  const side = shownSide(context.view, own(context));
  context.actions.send({ do: "reveal", side, squares: onTheMap(context, stroke) });
}

/** @param {Context} context @param {Point[]} stroke */
function conceal(context, stroke) {
  const side = shownSide(context.view, own(context));
  context.actions.send({ do: "erase", side, squares: brushed(context, stroke) });
}

/** @param {Context} context @param {Point} point */
function pickPlace(context, point) {
  const square = squareAt(point);
  const places = Object.entries(voyage(context.view).sea?.places ?? {});
  const [key, place] = places.find(([, each]) => same(each.square, square)) ?? [];
  const editing = own(context).place;
  if (editing && (!place || hasChanges(editing))) {
    amend(context, "place", { square });
  } else {
    context.actions.setOwn({
      place: { key, opened: place ?? { kind: "landmark", square }, changes: {} },
    });
  }
  context.actions.setUi({ tab: "sheet" });
}

/** A tap picks a ship, then moves her or adds to her route. @param {Context} context @param {Point} point */
function pickShip(context, point) {
  const { view, actions } = context;
  const { moving, stranger: editing } = own(context);
  const square = squareAt(point);
  const berth = shipSquareAt(view, point);
  const ships = shipsIn(view, berth);

  if (moving) {
    actions.send({ do: "place_ship", ship: moving, square });
    actions.setOwn({ moving: null });
  } else if (editing) {
    amend(context, "stranger", {}, { marks: [...(editing.marks ?? []), square] });
  } else if (ships.length > 1) {
    actions.setOwn({ crowded: berth });
  } else if (ships.length) {
    takeShip(context, ships[0]);
  } else {
    addShip(context, square);
  }
}

/** Start moving a crew's ship, or open a stranger's form.
 * @param {Context} context @param {{piece: string, key: string}} ship */
function takeShip(context, { piece, key }) {
  if (piece === "ship") context.actions.setOwn({ moving: key, crowded: null });
  else openStranger(context, { key, opened: voyage(context.view).truth?.strangers[key] });
}

/** @param {Context} context @param {Square} square */
function addShip(context, square) {
  openStranger(context, { opened: { name: "", craft: "cog", square } });
}

/** @param {Context} context @param {object} form */
function openStranger({ actions }, form) {
  actions.setOwn({ stranger: { ...form, changes: {} }, crowded: null });
  actions.setUi({ tab: "sheet" });
}

/** A stroke that is wholly off the map is kept, for the server to say so.
 * @param {Context} context @param {Point[]} stroke */
function onTheMap(context, stroke) {
  const { width = 0, height = 0 } = voyage(context.view).sea ?? {};
  const all = brushed(context, stroke);
  const kept = all.filter(([x, y]) => x >= 0 && y >= 0 && x < width && y < height);
  return kept.length ? kept : all;
}

/** The sides' ships, other ships with their routes, and places. */

/** @import {ShipEntry} from "#types/voyage" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Figure, Path, Piece, Tool} from "../../editor/types.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
/** @import {Square} from "../types.js" */
import { form, menu, section, tip } from "../../editor/forms.js";
import { freeId, freeName } from "../../editor/names.js";
import { getAtPath } from "../../editor/paths.js";
import { placementTool } from "../../editor/tools/pieces.js";
import { concealment, newShip, shipPiece, sideMenu } from "../../editor/tools/ships.js";
import { button, checkbox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { drawHull } from "../chart/hull.js";
import { drawPlaces } from "../chart/marks.js";
import { drawArrow } from "../chart/plans.js";
import { centre, SQUARE, same, squareAt } from "../squares.js";
import {
  alternativesForm,
  describeRoute,
  drawOtherStarts,
  hasAlternatives,
  selectRouteTool,
} from "./alternatives.js";

const PLACE_NAMES = "Amity Bounty Comfort Farewell Fortune Mercy Plenty Refuge Solace Tranquil";

/** Each kind, with how one is named. @type {Record<string, [string, (word: string) => string]>} */
const PLACES = {
  port: ["Port", (word) => `Port ${word}`],
  landmark: ["Landmark", (word) => `${word} Head`],
  island: ["An island’s name", (word) => `${word} Island`],
};

/** @param {Square} square @param {Figure["draw"]} draw @returns {Figure} */
function figureIn(square, draw) {
  return { middle: centre(square), radius: SQUARE * 0.7, spot: "square", draw };
}

/** Return all that can be chosen: the sides' ships, the strangers and the places.
 * @param {Scenario} draft @returns {Piece[]} */
export function pieces(draft) {
  return [
    ...draft.ships.map((/** @type {ShipEntry} */ _, /** @type {number} */ at) =>
      sideShipPiece(draft, at),
    ),
    ...Object.keys(draft.strangers).map((key) => strangerPiece(draft, key)),
    ...Object.keys(draft.places).map((key) => placePiece(draft, key)),
  ];
}

/** Return the piece for a side's ship. On a generated sea she has no square.
 * @param {Scenario} draft @param {number} index @returns {Piece} */
function sideShipPiece(draft, index) {
  const { id: key, name, craft, square } = draft.ships[index];
  const piece = shipPiece(draft, index, "");
  const { path, side } = piece;
  return {
    ...piece,
    note: craft,
    figure:
      square &&
      figureIn(square, ({ scale }) =>
        drawHull({ key, name, craft, side, at: centre(square) }, scale),
      ),
    form: (editor) => [
      form(editor, "ship", path),
      square ? form(editor, "square", path) : tip("She starts off the home port."),
      section("Her officers", form(editor, "scores", [...path, "scores"])),
    ],
  };
}

/** @param {Scenario} draft @param {string} key @returns {Piece} */
function strangerPiece(draft, key) {
  const { name, craft, square, lit, route = [], loops, or_one_of: others } = draft.strangers[key];
  const [path, concealed] = [["strangers", key], concealment(draft.strangers[key], "on day")];
  const noted = concealed.note ? `${name}, ${concealed.note}` : name;
  const words = hasAlternatives(others) ? `${name}?` : noted;
  const legs = [square, ...route, ...(loops ? route.slice(0, 1) : [])];
  return {
    path,
    name,
    group: "Other ships",
    ...(hasAlternatives(others) ? { note: "left to the dice", concealed: true } : concealed),
    figure: figureIn(square, (viewport, isChosen) => [
      h(isChosen ? "g.plans" : "g.route", null, drawArrow(legs, key, viewport)),
      drawOtherStarts(others, viewport),
      drawHull({ key, name: words, craft, lit, side: -1, at: centre(square) }, viewport.scale),
    ]),
    form: (editor) => [
      form(editor, "stranger", path),
      section(
        "Her route",
        routeControls(editor, path),
        button("Lay her route on the chart", () => selectRouteTool(editor, false)),
      ),
      alternativesForm(editor, path),
    ],
  };
}

/** @param {Editor} editor @param {Path} path */
function routeControls(editor, path) {
  /** @type {Square[]} */
  const route = getAtPath(editor.draft, path).route ?? [];
  const squares = describeRoute(route);
  return [
    tip(route.length ? `${pluralize(route.length, "leg")}: ${squares}` : "She lies where she is."),
    route.length > 0 &&
      button("Take back a leg", () => editor.set([...path, "route", route.length - 1])),
  ];
}

/** @param {Scenario} draft @param {string} key @returns {Piece} */
function placePiece(draft, key) {
  const [path, mark] = [["places", key], draft.places[key]];
  const calls = draft.aim?.calls ?? [];
  return {
    path,
    name: mark.name ?? "",
    group: "Places",
    note: calls.includes(key) ? `${mark.kind}, in the aim` : mark.kind,
    figure: figureIn(mark.square, (viewport, isChosen) =>
      drawPlaces({ [key]: mark }, viewport, isChosen || viewport.scale > 0.4 ? [key] : calls),
    ),
    form: (editor) => form(editor, "place", path),
  };
}

/** The tools that every sea has. @type {Record<string, Tool>} */
export const SHIP_TOOLS = {
  ship: placementTool(
    {
      label: "Ship",
      iconName: "sailboat",
      controls: (editor) => [sideMenu(editor), tip("Tap the chart to give the side a ship.")],
    },
    (editor, square) =>
      newShip(editor, { craft: "caravel", square: editor.draft.generate ? null : square }),
  ),
};

/** @param {Editor} editor @returns {string} */
const chosenKind = ({ ui }) => ui.own.kind ?? "port";

/** @param {Editor} editor */
function placeCard(editor) {
  /** @type {[string, string][]} */
  const kinds = Object.entries(PLACES).map(([kind, [label]]) => [kind, label]);
  return [
    menu("Place to add", chosenKind(editor), kinds, (kind) => editor.setOwn({ kind })),
    tip("Tap the land where it stands."),
  ];
}

/** @param {Editor} editor @param {number[]} square @returns {[Path, object]} */
function newPlace(editor, square) {
  const [kind, { places }] = [chosenKind(editor), editor.draft];
  const name = freeName(Object.values(places), "", PLACE_NAMES.split(" ").map(PLACES[kind][1]));
  return [["places", freeId(name, Object.keys(places))], { kind, name, square }];
}

/** @param {Editor} editor @param {number[]} square @returns {[Path, object]} */
function newStranger(editor, square) {
  const { id, name } = /** @type {ShipEntry} */ (newShip(editor, {})[1]);
  return [["strangers", id], { name, craft: "cog", square }];
}

/** @param {Editor} editor */
function chosenStranger({ chosen }) {
  return chosen?.path[0] === "strangers" ? chosen : undefined;
}

/** The tool whose taps add to the chosen stranger's route, or to her other starting squares.
 * @type {Tool} */
const ROUTE = {
  label: "Route",
  iconName: "repeat",
  controls(editor) {
    const [ship, starts] = [chosenStranger(editor), Boolean(editor.ui.own.starts)];
    if (!ship) return tip("Tap one of the other ships.");
    const set = (/** @type {boolean} */ to) => editor.setOwn({ starts: to });
    return [
      tip(`Tap each square that ${ship.name} ${starts ? "may start in instead" : "makes for"}.`),
      checkbox({ label: "Other starts", checked: starts, set }),
    ];
  },
  chartInput: (editor) => ({
    tap(point) {
      const [ship, square] = [chosenStranger(editor), squareAt(point)];
      const { strangers } = editor.draft;
      const there = Object.keys(strangers).find((key) => same(strangers[key].square, square));
      if (!ship) return editor.choose(there ? ["strangers", there] : undefined);
      const path = [...ship.path, ...(editor.ui.own.starts ? ["or_one_of", "square"] : ["route"])];
      editor.set(path, [...(getAtPath(editor.draft, path) ?? []), square]);
    },
  }),
};

/** The tools that only a drawn sea has. @type {Record<string, Tool>} */
export const DRAWN_SEA_TOOLS = {
  place: placementTool({ label: "Place", iconName: "castle", controls: placeCard }, newPlace),
  stranger: placementTool(
    {
      label: "Other ship",
      iconName: "users",
      controls: () => tip("Tap the chart to place a ship that is on no side."),
    },
    newStranger,
  ),
  route: ROUTE,
};

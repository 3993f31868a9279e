/** What a stranger leaves to each table's dice: other crafts, days, squares and routes. */

/** @import {Alternatives} from "#types/voyage" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Path} from "../../editor/types.js" */
/** @import {Viewport} from "../../table/types.js" */
/** @import {Square} from "../types.js" */
import { form, removableEntry, section, tip } from "../../editor/forms.js";
import { getAtPath, setAtPath } from "../../editor/paths.js";
import { selectTool } from "../../editor/workspace.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { centre } from "../squares.js";

/** Return whether a stranger has any value that the dice choose.
 * @param {Alternatives} [others] */
export function hasAlternatives(others) {
  return Object.values(others ?? {}).some((values) => values?.length);
}

/** Return a ring on each other square that she may start in.
 * @param {Alternatives | undefined} others @param {Viewport} viewport */
export function drawOtherStarts(others, { scale }) {
  return (others?.square ?? [])
    .map(centre)
    .map(({ x, y }) => h("circle.may-start", { cx: x, cy: y, r: 7 / scale }));
}

/** Return a route in words. @param {Square[]} route */
export function describeRoute(route) {
  return route.map((square) => square.join(", ")).join(" → ");
}

/** Select the Route tool, for her route or else for other squares that she may start in.
 * @param {Editor} editor @param {boolean} starts */
export function selectRouteTool(editor, starts) {
  editor.setOwn({ starts });
  selectTool(editor, "route");
}

/** Return the form for the stranger at a path. @param {Editor} editor @param {Path} path */
export function alternativesForm(editor, path) {
  const at = [...path, "or_one_of"];
  const stranger = getAtPath(editor.draft, path);
  /** @type {Alternatives} */
  const { square: squares = [], route: routes = [] } = stranger.or_one_of ?? {};
  const row = (/** @type {string} */ field, /** @type {string} */ text, /** @type {number} */ n) =>
    removableEntry(tip(text), `other ${field} ${n + 1}`, () => editor.set([...at, field, n]));
  const layAnother = () => {
    const kept = setAtPath(editor.draft, [...at, "route"], [...routes, stranger.route ?? []]);
    editor.edit(setAtPath(kept, [...path, "route"], []));
    selectRouteTool(editor, false);
  };
  return section(
    "Left to the dice",
    tip("Each table draws in secret between what is given above and these."),
    form(editor, "alternatives", at),
    squares.map((square, n) => row("square", `Or she starts at ${square.join(", ")}`, n)),
    button("Add squares on the chart", () => selectRouteTool(editor, true)),
    routes.map((route, n) =>
      row(
        "route",
        route.length ? `Or she makes for ${describeRoute(route)}` : "Or she lies still",
        n,
      ),
    ),
    button("Keep this route, and lay another", layAnother),
  );
}

/** Every side's tools for its chart, and the card that goes with the selected tool. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Context, Square, Tool} from "../types.js" */
import { fillGaps } from "../../chart/geometry.js";
import { savedField } from "../../game/forms.js";
import { audienceName } from "../../game/seats.js";
import { checkbox, iconButton, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";
import { extentOf } from "../chart/marks.js";
import { changeOrders } from "../draft.js";
import { form, refusalNote, sendForm } from "../forms/fields.js";
import { chartOffset, isGm, orderingShip, shownSide } from "../ships.js";
import { centre, minus, parseReckoning, SQUARE, squareAt } from "../squares.js";
import { squareName } from "../wording.js";
import { brushSelect, focusOnce, sideSelect } from "./fields.js";
import { brushedSquares, STROKE_STEP, selectTool } from "./selection.js";

const MOST_POINTS = 200;
const NEAR_PIXELS = 14;

/** The tools that every side has, by name. @type {Record<string, Tool>} */
export const TOOLS = {
  march: { tip: () => "Tap where the party should go.", tap: march },
  name: writingTool("name"),
  note: writingTool("note"),
  draw: { tip: () => "Drag to draw. Two fingers move the chart.", stroke: draw, card: sharingCard },
  erase: {
    tip: (context) =>
      context.ui.own.wipes
        ? "Rub over squares. It cannot be undone."
        : "Rub over a name, a note or a line.",
    stroke: erase,
    card: erasingCard,
  },
};

/** Draw a tool's card, with its tip and its settings.
 * @param {Context} context @param {string} title @param {Tool} tool */
export function toolCard(context, title, tool) {
  const { typing = false } = context.ui.own;
  const toggle = () => context.actions.setOwn({ typing: !typing });
  return h(
    "section.tool-card",
    { key: title, "aria-label": title },
    h(
      "header.row",
      null,
      h("span", { role: "status" }, h("b", null, title), " ", h("small", null, tool.tip(context))),
      iconButton("keyboard", "Type a square instead", toggle, { "aria-pressed": typing }),
    ),
    typing && typedSquaresForm(context, tool),
    tool.card?.(context),
  );
}

/** Draw the field in which squares are typed, in place of a tap or a drag.
 * @param {Context} context @param {Tool} tool */
function typedSquaresForm(context, { tap, stroke }) {
  const isTrueMap = Boolean(context.view.game.truth);
  const examples = isTrueMap ? ["10,20", "14,20"] : ["2E 1N", "4E 1N"];
  const example = stroke ? examples.join("; ") : examples[0];
  const use = (/** @type {Record<string, string>} */ { typed }) => {
    const squares = typed.split(";").map(isTrueMap ? parseMapSquare : parseReckoning);
    if (!squares.every((square) => square !== null) || (tap && squares.length > 1)) {
      return context.actions.setUi({ notice: { error: `Type it like this: ${example}.` } });
    }
    context.actions.setUi({ notice: null });
    context.actions.setTyped("squares", undefined);
    if (tap) tap(context, centre(squares[0]));
    else stroke?.(context, squares.map(centre));
  };
  const label = stroke ? "Squares to go through" : "Square";
  const field = { name: "typed", "aria-label": label, placeholder: example, required: true };
  const props = { ...field, ...savedField(context, "squares"), autocomplete: "off" };
  return form(
    "row.typed",
    use,
    h("input", { ...props, after: focusOnce }),
    h("button", null, "Use"),
  );
}

/** Return the square that text such as `10,20` means, or null.
 * @param {string} text @returns {Square | null} */
function parseMapSquare(text) {
  const found = text.match(/^\s*(\d{1,3})[\s,]+(\d{1,3})\s*$/);
  return found && [Number(found[1]), Number(found[2])];
}

/** Return the tool that writes a name or a note. @param {"name" | "note"} kind @returns {Tool} */
function writingTool(kind) {
  return {
    tip: ({ view, ui: { own } }) =>
      own.writingAt ? `At ${squareName(view, own.writingAt)}.` : `Tap where the ${kind} goes.`,
    tap: ({ actions }, at) => actions.setOwn({ writingAt: fractionalSquareAt(at), typing: false }),
    card: (context) => writingCard(context, kind),
  };
}

/** @param {Context} context @param {"name" | "note"} kind */
function writingCard(context, kind) {
  const { writingAt } = context.ui.own;
  if (!writingAt) return sharingCard(context);

  const write = async (/** @type {Record<string, string>} */ { text }) => {
    const jot = { do: "jot", kind, text, points: [writingAt], side: targetSide(context) };
    if (await sendForm(context, "jotting", jot, [kind])) selectTool(context, "steer");
  };
  const input = {
    name: "text",
    "aria-label": capitalize(kind),
    placeholder: capitalize(kind),
    maxlength: 200,
    pattern: ".*\\S.*",
    ...savedField(context, kind),
  };
  return [
    form(
      "row",
      write,
      h("input", { ...input, required: true, autocomplete: "off", after: focusOnce }),
      h("button.main", null, "Write"),
    ),
    refusalNote(context, "jotting"),
    sharingCard(context),
  ];
}

/** Draw the GM's choice of whether a jotting goes on a side's chart. @param {Context} context */
function sharingCard(context) {
  const { view, actions } = context;
  if (!isGm(context) || view.status === "lobby") return null;

  const { shares = false } = context.ui.own;
  const label = `On the chart of ${audienceName(view, shownSide(context))}`;
  return [
    checkbox({
      label,
      hint: "Otherwise only you see it.",
      checked: shares,
      set: (to) => actions.setOwn({ shares: to }),
    }),
    shares && sideSelect(context),
  ];
}

/** @param {Context} context */
function erasingCard(context) {
  if (isGm(context)) return jottingList(context);

  const { wipes } = context.ui.own;
  return [
    radioGroup({
      name: "erasing",
      legend: "Rub out",
      chosen: wipes ? "squares" : "jottings",
      options: [
        { value: "jottings", label: "Jottings" },
        { value: "squares", label: "What was charted" },
      ],
      choose: (what) => context.actions.setOwn({ wipes: what === "squares" }),
    }),
    wipes ? brushSelect(context) : jottingList(context),
  ];
}

/** Draw a button to rub out each jotting, for those who type because they cannot drag.
 * @param {Context} context */
function jottingList(context) {
  const { view, you, actions } = context;
  const rows = Object.entries(view.game.jottings).flatMap(([owner, jottings]) =>
    Object.entries(jottings).map(([number, { points, text = "A line" }]) => {
      const side = owner === you.audience ? undefined : owner;
      const rubOut = () => actions.send({ do: "rub_out", jotting: Number(number), side });
      return h(
        "p.row",
        { key: `${owner} ${number}` },
        h("span", null, `${squareName(view, points[0])}: `, h("bdi", null, text)),
        iconButton("x", `Rub out “${text}”`, rubOut),
      );
    }),
  );
  return context.ui.own.typing && rows;
}

/** @param {Context} context @param {Point} point */
function march(context, point) {
  const ship = orderingShip(context);
  if (ship)
    changeOrders(context, ship, { party: minus(squareAt(point), chartOffset(context.view, ship)) });
  selectTool(context, "steer");
}

/** Return the side whose chart a jotting goes on, if it is not the writer's own.
 * @param {Context} context */
function targetSide(context) {
  const shares = isGm(context) && context.ui.own.shares;
  return shares ? shownSide(context) : undefined;
}

/** @param {Context} context @param {Point[]} stroke */
function draw(context, stroke) {
  const every = Math.ceil(stroke.length / (MOST_POINTS - 1));
  const points = stroke
    .filter((_, n) => n % every === 0 || n === stroke.length - 1)
    .map(fractionalSquareAt);
  if (points.length > 1)
    context.actions.send({ do: "jot", kind: "line", points, side: targetSide(context) });
}

/** @param {Context} context @param {Point[]} stroke */
function erase(context, stroke) {
  if (context.ui.own.wipes)
    context.actions.send({ do: "erase", squares: brushedSquares(context, stroke) });
  else rubOut(context, fillGaps(stroke, STROKE_STEP));
}

/** @param {Context} context @param {Point[]} rubbed */
function rubOut({ view, you, camera, actions }, rubbed) {
  const { scale } = camera.frame;
  const touches = (/** @type {Point} */ { x, y }) =>
    rubbed.some((point) => Math.hypot(point.x - x, point.y - y) * scale < NEAR_PIXELS);

  for (const [owner, jottings] of Object.entries(view.game.jottings)) {
    const side = owner === you.audience ? undefined : owner;
    for (const [number, jotting] of Object.entries(jottings)) {
      if (fillGaps(extentOf(jotting, scale), STROKE_STEP).some(touches))
        actions.send({ do: "rub_out", jotting: Number(number), side });
    }
  }
}

/** Return where a point is, to a twentieth of a square. @param {Point} point @returns {Square} */
function fractionalSquareAt({ x, y }) {
  return [Math.round((x / SQUARE) * 20) / 20, Math.round((y / SQUARE) * 20) / 20];
}

/** Every side's tools for its chart, and the card that goes with the tool in hand. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Context} from "../table/types.js" */
/** @import {Square, Tool} from "./types.js" */
import { fillGaps } from "../chart/geometry.js";
import { savedField } from "../game/forms.js";
import { audienceName } from "../game/seats.js";
import { checkbox, iconButton, radioGroup } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { extentOf } from "./chart/marks.js";
import { order } from "./draft.js";
import { isGm, orderingShip, own, shiftFor, shownSide, voyage } from "./fleet.js";
import { brushes, focusOnce, form, refusalOf, sendForm, sideChooser } from "./forms/fields.js";
import { centre, minus, readReckoned, spotAt, squareAt } from "./squares.js";
import { brushed, GAP, takeUp } from "./tools.js";
import { squareName } from "./words.js";

const MOST_POINTS = 200;
const NEAR_PIXELS = 14;

/** @type {Record<string, Tool>} */
export const TOOLS = {
  march: { tip: () => "Tap where the party should go.", tap: march },
  name: {
    tip: (context) => writingTip(context, "name"),
    tap: pickSpot,
    card: (context) => writing(context, "name"),
  },
  note: {
    tip: (context) => writingTip(context, "note"),
    tap: pickSpot,
    card: (context) => writing(context, "note"),
  },
  draw: { tip: () => "Drag to draw. Two fingers move the chart.", stroke: draw, card: sharing },
  erase: {
    tip: (context) =>
      own(context).wipes
        ? "Rub over squares. It cannot be undone."
        : "Rub over a name, a note or a line.",
    stroke: erase,
    card: erasing,
  },
};

/** @param {Context} context @param {string} title @param {Tool} tool */
export function toolCard(context, title, tool) {
  const { typing = false } = own(context);
  return h(
    "section.tool-card",
    { key: title, "aria-label": title },
    h(
      "header.row",
      null,
      h("span", { role: "status" }, h("b", null, title), " ", h("small", null, tool.tip(context))),
      iconButton(
        "keyboard",
        "Type a square instead",
        () => context.actions.setOwn({ typing: !typing }),
        {
          "aria-pressed": typing,
        },
      ),
    ),
    typing && typedSquares(context, tool),
    tool.card?.(context),
  );
}

/** In place of a tap, or of a drag from one square to the next. @param {Context} context @param {Tool} tool */
function typedSquares(context, { tap, stroke }) {
  const onTheMap = Boolean(voyage(context.view).truth);
  const examples = onTheMap ? ["10,20", "14,20"] : ["2E 1N", "4E 1N"];
  const example = stroke ? examples.join("; ") : examples[0];
  const use = (/** @type {Record<string, string>} */ { typed }) => {
    const squares = typed.split(";").map(onTheMap ? readMapSquare : readReckoned);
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
  return form(
    "row.typed",
    use,
    h("input", {
      ...field,
      ...savedField(context, "squares"),
      autocomplete: "off",
      after: focusOnce,
    }),
    h("button", null, "Use"),
  );
}

/** `10,20`. @param {string} text @returns {Square | null} */
function readMapSquare(text) {
  const found = text.match(/^\s*(\d{1,3})[\s,]+(\d{1,3})\s*$/);
  return found && [Number(found[1]), Number(found[2])];
}

/** @param {Context} context @param {"name" | "note"} kind */
function writingTip(context, kind) {
  const { writingAt } = own(context);
  return writingAt ? `At ${squareName(context.view, writingAt)}.` : `Tap where the ${kind} goes.`;
}

/** @param {Context} context @param {"name" | "note"} kind */
function writing(context, kind) {
  const { writingAt } = own(context);
  if (!writingAt) return sharing(context);

  const write = async (/** @type {Record<string, string>} */ { text }) => {
    const jot = { do: "jot", kind, text, points: [writingAt], side: addressee(context) };
    if (await sendForm(context, "jotting", jot, [kind])) takeUp(context, "steer");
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
    refusalOf(context, "jotting"),
    sharing(context),
  ];
}

/** @param {Context} context */
function sharing(context) {
  const { view, actions } = context;
  if (!isGm(context) || view.status === "lobby") return null;

  const { shares = false } = own(context);
  const label = `On the chart of ${audienceName(view, shownSide(view, own(context)))}`;
  return [
    checkbox({
      label,
      hint: "Otherwise only you see it.",
      checked: shares,
      set: (to) => actions.setOwn({ shares: to }),
    }),
    shares && sideChooser(context),
  ];
}

/** @param {Context} context */
function erasing(context) {
  if (isGm(context)) return jottingList(context);

  const { wipes } = own(context);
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
    wipes ? brushes(context) : jottingList(context),
  ];
}

/** It goes with typing, for those who cannot rub. @param {Context} context */
function jottingList(context) {
  const { view, you, actions } = context;
  const rows = Object.entries(voyage(view).jottings).flatMap(([owner, jottings]) =>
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
  return own(context).typing && rows;
}

/** @param {Context} context @param {Point} point */
function march(context, point) {
  const ship = orderingShip(context);
  if (ship) order(context, ship, { party: minus(squareAt(point), shiftFor(context.view, ship)) });
  takeUp(context, "steer");
}

/** @param {Context} context @param {Point} point */
function pickSpot({ actions }, point) {
  actions.setOwn({ writingAt: spotAt(point), typing: false });
}

/** Whose chart a jotting goes on, if it is not the writer's own. @param {Context} context */
function addressee(context) {
  const shares = isGm(context) && own(context).shares;
  return shares ? shownSide(context.view, own(context)) : undefined;
}

/** @param {Context} context @param {Point[]} stroke */
function draw(context, stroke) {
  const every = Math.ceil(stroke.length / (MOST_POINTS - 1));
  const points = stroke.filter((_, n) => n % every === 0 || n === stroke.length - 1).map(spotAt);
  if (points.length > 1)
    context.actions.send({ do: "jot", kind: "line", points, side: addressee(context) });
}

/** @param {Context} context @param {Point[]} stroke */
function erase(context, stroke) {
  if (own(context).wipes) context.actions.send({ do: "erase", squares: brushed(context, stroke) });
  else rubOut(context, fillGaps(stroke, GAP));
}

/** @param {Context} context @param {Point[]} rubbed */
function rubOut({ view, you, camera, actions }, rubbed) {
  const { scale } = camera.frame;
  const touches = (/** @type {Point} */ { x, y }) =>
    rubbed.some((point) => Math.hypot(point.x - x, point.y - y) * scale < NEAR_PIXELS);

  for (const [owner, jottings] of Object.entries(voyage(view).jottings)) {
    const side = owner === you.audience ? undefined : owner;
    for (const [number, jotting] of Object.entries(jottings)) {
      if (fillGaps(extentOf(jotting, scale), GAP).some(touches))
        actions.send({ do: "rub_out", jotting: Number(number), side });
    }
  }
}

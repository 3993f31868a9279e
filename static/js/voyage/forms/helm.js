/** The form for a ship's course, leg by leg. */

/** @import {Direction, Leg, Plan, Ship} from "#types/voyage" */
/** @import {Context} from "../types.js" */
import { savedField } from "../../game/forms.js";
import { button, checkbox, icon, iconButton, numberInput, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";
import {
  addLeg,
  changeOrders,
  courseOf,
  isInCompany,
  keepCompany,
  orderableConsorts,
  planFor,
  steerFor,
} from "../draft.js";
import { knowledgeOf } from "../ships.js";
import { formatReckoning, parseReckoning, plus } from "../squares.js";
import { form } from "./fields.js";

/** The directions as they lie on a number pad, row by row. The middle key waits. */
export const PAD_DIRECTIONS = /** @type {(Direction | undefined)[][]} */ ([
  ["north-west", "north", "north-east"],
  ["west", undefined, "east"],
  ["south-west", "south", "south-east"],
]).flat();

/** Return a direction as in `NE`. @param {string} [direction] */
const initials = (direction) => direction?.replace(/(\w)\w*-?/g, "$1").toUpperCase();

/** Draw the compass, the legs of her course, and the other ways to set one.
 * @param {Context} context @param {Ship} ship */
export function courseForm(context, ship) {
  const course = courseOf(context, ship);
  const plan = planFor(context, ship);
  const legs = course.map((leg, index) => legRow(context, ship, leg, index));
  const hint = "Tap the chart to lay a course, or use the compass. Each tap adds a leg.";
  return [
    h(
      "div.navigation",
      null,
      compassPad(context, ship),
      legs.length ? h("ol.legs", { "aria-label": "Course" }, legs) : h("p.hint", null, hint),
    ),
    h("div.course-preview", { role: "status" }, plan && planSummary(plan)),
    markButtons(context, ship),
    destinationForm(context, ship),
    companyCheckbox(context, ship),
  ];
}

/** @param {Plan} plan */
function planSummary({ legs, path, pace, warnings }) {
  const end = path.length > 1 ? `Bound for ${formatReckoning(path[path.length - 1])}. ` : "";
  const sentences = legs.map((leg) => `${leg}. `);
  return [
    h("p.sr-only", null, sentences),
    (end || pace) && h("p.pace", null, end + pace),
    warnings.map((warning) => h("p.warning", null, warning)),
  ];
}

/** Draw the field in which a square is typed, in place of a tap on the chart.
 * @param {Context} context @param {Ship} ship */
function destinationForm(context, ship) {
  const example = formatReckoning(
    knowledgeOf(context.view, ship).quest?.square ?? plus(ship.square, [4, -2]),
  );
  const steer = (/** @type {Record<string, string>} */ fields) => {
    const square = parseReckoning(fields.square);
    if (!square)
      return context.actions.setUi({ notice: { error: `Type a square like this: ${example}.` } });

    context.actions.setTyped("destination", undefined);
    steerFor(context, ship, square);
  };
  const field = { name: "square", placeholder: example, autocomplete: "off", required: true };
  const input = h("input", { ...field, ...savedField(context, "destination") });
  const label = h("label.row", null, "Steer for", input);
  return form("row.destination", steer, label, h("button", null, "Lay it"));
}

/** @param {Context} context @param {Ship} ship */
function compassPad(context, ship) {
  const keys = PAD_DIRECTIONS.map((direction) => {
    const label = direction ? `Add a leg ${direction}` : "Wait a day";
    const props = { key: label, "aria-label": label, title: label };
    const add = () => addLeg(context, ship, direction);
    return button(initials(direction) ?? icon("hourglass"), add, props);
  });
  return h("div.pad", { role: "group", "aria-label": "Compass" }, keys);
}

/** @param {Context} context @param {Ship} ship @param {Leg} leg @param {number} index */
function legRow(context, ship, leg, index) {
  const put = (/** @type {Leg[]} */ ...legs) =>
    changeOrders(context, ship, { course: courseOf(context, ship).toSpliced(index, 1, ...legs) });
  const strike = iconButton("x", `Strike out leg ${index + 1}`, () => put());
  const length = leg.squares ?? leg.days;
  if (!length) {
    const words = planFor(context, ship)?.legs[index] ?? "Steer by sight";
    return h("li", { key: index }, h("span", null, words), strike);
  }

  const { direction } = leg;
  const unit = leg.squares ? "squares" : "days";
  const label = `Length of leg ${index + 1}`;
  const set = (/** @type {number} */ count) => put({ direction, [unit]: count });
  /** @type {[string, string][]} */
  const units = [
    ["squares", length === 1 ? "square" : "squares"],
    ["days", length === 1 ? "day" : "days"],
  ];
  const setUnit = (/** @type {string} */ to) => put({ direction, [to]: length });
  return h(
    "li",
    { key: index },
    h("span", { role: "img", "aria-label": direction ?? "Wait" }, initials(direction) ?? "Wait"),
    numberInput({ label, value: length, min: 1, max: leg.squares ? 500 : 100, set }),
    select(`Unit of leg ${index + 1}`, unit, direction ? units : units.slice(1), setUnit),
    strike,
  );
}

/** @param {Context} context @param {Ship} ship */
function markButtons(context, ship) {
  const { marks } = context.view.game.choices[ship.id];
  const steer = marks.map(({ text, leg }) =>
    button(capitalize(text), () => changeOrders(context, ship, { course: [leg] }), { key: text }),
  );
  const legend = h("p.legend", null, "Steer by sight, with no check");
  return marks.length > 0 && h("div.in-sight", null, legend, h("div.shortcuts", null, steer));
}

/** @param {Context} context @param {Ship} ship */
function companyCheckbox(context, ship) {
  const names = orderableConsorts(context, ship).map(({ name }) => name);
  if (!names.length) return null;

  return checkbox({
    label: `The same orders for ${joinWithAnd(names)}`,
    checked: isInCompany(context, ship),
    set: (together) =>
      together ? keepCompany(context, ship) : context.actions.setOwn({ apart: true }),
  });
}

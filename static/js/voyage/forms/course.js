/** The navigator's form: the legs of a course. */

/** @import {Context} from "../../table/types.js" */
/** @import {Leg, Plan, Ship} from "../types.js" */
import { savedField } from "../../game/forms.js";
import { button, checkbox, icon, iconButton, numberInput, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";
import {
  addLeg,
  consorts,
  courseOf,
  isInCompany,
  keepCompany,
  order,
  planFor,
  steerFor,
} from "../draft.js";
import { accountOf, voyage } from "../fleet.js";
import { plus, readReckoned, reckoned } from "../squares.js";

/** As they lie on a number pad, row by row. */
export const PAD = [
  ...["north-west", "north", "north-east"],
  ...["west", undefined, "east"],
  ...["south-west", "south", "south-east"],
];

/** `NE`. @param {string} [direction] */
const initials = (direction) => direction?.replace(/(\w)\w*-?/g, "$1").toUpperCase();

/** @param {Context} context @param {Ship} ship */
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
    h("div.foresight", { role: "status" }, plan && foresight(plan)),
    inSight(context, ship),
    destination(context, ship),
    inCompany(context, ship),
  ];
}

/** @param {Plan} plan */
function foresight({ legs, path, pace, warnings }) {
  const end = path.length > 1 ? `Bound for ${reckoned(path[path.length - 1])}. ` : "";
  return [
    h(
      "p.unseen",
      null,
      legs.map((leg) => `${leg}. `),
    ),
    (end || pace) && h("p.pace", null, end + pace),
    warnings.map((warning) => h("p.warning", null, warning)),
  ];
}

/** In place of a tap on the chart. @param {Context} context @param {Ship} ship */
function destination(context, ship) {
  const example = reckoned(
    accountOf(context.view, ship).quest?.square ?? plus(ship.square, [4, -2]),
  );
  const onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const square = readReckoned(event.target.elements.square.value);
    if (!square)
      return context.actions.setUi({ notice: { error: `Type a square like this: ${example}.` } });

    context.actions.setTyped("destination", undefined);
    steerFor(context, ship, square);
  };
  const field = { name: "square", placeholder: example, autocomplete: "off", required: true };
  return h(
    "form.row.destination",
    { onsubmit },
    h(
      "label.row",
      null,
      "Steer for",
      h("input", { ...field, ...savedField(context, "destination") }),
    ),
    h("button", null, "Lay it"),
  );
}

/** @param {Context} context @param {Ship} ship */
function compassPad(context, ship) {
  const keys = PAD.map((direction) => {
    const label = direction ? `Add a leg ${direction}` : "Wait a day";
    const props = { key: label, "aria-label": label, title: label };
    return button(
      initials(direction) ?? icon("hourglass"),
      () => addLeg(context, ship, direction),
      props,
    );
  });
  return h("div.pad", { role: "group", "aria-label": "Compass" }, keys);
}

/** @param {Context} context @param {Ship} ship @param {Leg} leg @param {number} index */
function legRow(context, ship, leg, index) {
  const put = (/** @type {Leg[]} */ ...legs) =>
    order(context, ship, { course: courseOf(context, ship).toSpliced(index, 1, ...legs) });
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
function inSight(context, ship) {
  const { marks } = voyage(context.view).choices[ship.id];
  const steer = marks.map(({ text, leg }) =>
    button(capitalize(text), () => order(context, ship, { course: [leg] }), { key: text }),
  );
  return (
    marks.length > 0 &&
    h(
      "div.in-sight",
      null,
      h("p.legend", null, "Steer by sight, with no check"),
      h("div.shortcuts", null, steer),
    )
  );
}

/** @param {Context} context @param {Ship} ship */
function inCompany(context, ship) {
  const names = consorts(context, ship).map(({ name }) => name);
  return (
    names.length > 0 &&
    checkbox({
      label: `The same orders for ${joinWithAnd(names)}`,
      checked: isInCompany(context, ship),
      set: (together) =>
        together ? keepCompany(context, ship) : context.actions.setOwn({ apart: true }),
    })
  );
}

/** The try-it forms that are drawn on a chart. */

/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {TryItForm, Values} from "../../reference/try-it.js" */
/** @import {Scene} from "../diagram.js" */
/** @import {Position} from "../types.js" */
import { flag } from "../../chart/flags.js";
import { COMPASS, hexLabel } from "../../chart/hex/grid.js";
import { h } from "../../lib/dom.js";
import { capitalize, pluralize } from "../../lib/text.js";
import {
  diceField,
  fieldGroup,
  numberField,
  parseFaces,
  textField,
} from "../../reference/fields.js";
import { diagram } from "../diagram.js";
import { hexesOf } from "../fleet.js";
import { heading, kit, place, positionOf, wind, windOf } from "./givens.js";

/** @type {Hex[]} */
const CORNERS = [
  [-4, 0],
  [4, 1],
];
const RIVALS = ["Blue", "Red"];

/** The middle of the sea, and as much more as the ships need.
 * @param {Omit<Scene, "frame">} scene @param {string} [hint] */
function chart(scene, hint) {
  const positions = [...scene.hulls, ...(scene.ghosts ?? [])].map((each) => each.position);
  const hexes = positions.flatMap(hexesOf);
  const ships = scene.hulls.map(
    ({ position, side }) =>
      `${RIVALS[side]} is in hex ${hexLabel(position.bow)}, heading ${COMPASS[position.heading]}.`,
  );
  return [
    h(
      "div",
      { role: "img", "aria-label": ships.join(" ") },
      diagram({ ...scene, frame: [...CORNERS, ...hexes] }, kit, hexLabel),
    ),
    hint && h("p.hint", null, hint),
  ];
}

/** Where a ship began, and the way that she went. @param {Position[]} track */
function wake(track) {
  return { position: track[0], track };
}

/** @param {string} ship @param {string} plot */
function sailer(ship, plot) {
  return [
    textField(`${ship}-plot`, "Plot", { value: plot, maxlength: 40, autocapitalize: "characters" }),
    numberField(`${ship}-class`, "Class", 3, 1, 5),
    numberField(`${ship}-speed`, "Speed of sail set", 4, 3, 7),
    numberField(`${ship}-turning`, "Turning ability", 3, 1, 3),
  ];
}

/** @param {Values} values @param {string} ship */
function qualitiesOf(values, ship) {
  const names = ["class", "speed", "turning"];
  return Object.fromEntries(names.map((name) => [name, Number(values[`${ship}-${name}`])]));
}

/** @param {Values} values @returns {Position} */
function inTheMiddle(values) {
  return { bow: [0, 0], heading: Number(values.heading) };
}

/** @type {TryItForm} */
export const PLOT = {
  title: "Is this plot legal?",
  fields: [
    wind(1),
    heading("heading", 0),
    sailer("ship", "L1R1"),
    numberField("lost", "Rigging sections lost", 0, 0, 3),
  ],
  question: (values) => ({
    wind: windOf(values),
    ship: {
      ...inTheMiddle(values),
      ...qualitiesOf(values, "ship"),
      sections_lost: Number(values.lost),
    },
    plot: values["ship-plot"],
  }),
  verdict: ({ legal, plot, allowance }) =>
    `${legal ? "Legal" : `Not legal beyond ${plot}`}, with an allowance of ${allowance}`,
  picture: (values, answer) =>
    chart({
      wind: windOf(values),
      rose: true,
      hulls: [{ position: answer?.track.at(-1) ?? inTheMiddle(values), side: 0 }],
      ghosts: answer ? [wake(answer.track)] : [],
    }),
};

/** @type {TryItForm} */
export const MOVE = {
  title: "Do they collide?",
  fields: [
    wind(0),
    fieldGroup([flag(0), "Blue"], place("Blue", "4851", 1), sailer("Blue", "4")),
    fieldGroup([flag(1), "Red"], place("Red", "5251", 5), sailer("Red", "4")),
    diceField("Dice: Blue and Red if they roll for a hex, then fouling"),
  ],
  question: (values) => ({
    wind: windOf(values),
    ships: RIVALS.map((name) => ({
      name,
      ...positionOf(values, name),
      ...qualitiesOf(values, name),
      plot: values[`${name}-plot`],
    })),
    dice: parseFaces(values),
  }),
  verdict: ({ collisions, fouled }) =>
    collisions ? `They collide, and ${fouled.length ? "foul" : "do not foul"}` : "They keep clear",
  picture: (values, answer) =>
    chart({
      wind: windOf(values),
      rose: true,
      hulls: RIVALS.map((name, side) => ({
        position: answer?.ships[side] ?? positionOf(values, name),
        side,
      })),
      ghosts: answer?.tracks.map(wake),
    }),
};

/** @type {TryItForm} */
export const FIELD = {
  title: "Do her guns bear?",
  fields: [
    fieldGroup([flag(0), "Firer"], place("firer", "5050", 0)),
    fieldGroup([flag(1), "Target"], place("target", "5349", 1)),
  ],
  question: (values) => ({
    firer: positionOf(values, "firer"),
    target: positionOf(values, "target"),
  }),
  verdict: ({ side, range, rake }) =>
    `${side ? `${capitalize(side)} guns ${rake ? "rake her" : "bear"}` : "No guns bear"}, ` +
    `at ${pluralize(range, "hex", "hexes")}`,
  picture: (values, _answer, retry) =>
    chart(
      {
        wind: { toward: 1, velocity: 3 },
        hulls: [
          { position: positionOf(values, "firer"), side: 0, fields: true },
          { position: positionOf(values, "target"), side: 1 },
        ],
        tap: (hex) => retry("target-bow", hexLabel(hex)),
      },
      "Tap a hex to put the target’s bow there.",
    ),
};

/** The try-it forms, each of which puts one question to the referee. */

/** @import {Position} from "#types/wsim" */
/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {TryItForm, Values} from "../../reference/try-it.js" */
/** @import {Scene} from "./diagram.js" */
import { flag } from "../../chart/flags.js";
import { COMPASS, hexLabel } from "../../chart/hex/grid.js";
import { h } from "../../lib/dom.js";
import { capitalize, pluralize } from "../../lib/text.js";
import {
  checkboxField,
  diceField,
  fieldGroup,
  numberField,
  parseFaces,
  textField,
  wordField,
} from "../../reference/fields.js";
import { hexesOf } from "../chart/poses.js";
import { hitsInWords } from "../wording.js";
import { diagram } from "./diagram.js";
import {
  headingField,
  kit,
  positionFields,
  positionOf,
  windFields,
  windFromField,
  windName,
  windOf,
} from "./inputs.js";

/** @type {Hex[]} */
const CORNERS = [
  [-4, 0],
  [4, 1],
];
const SHIP_NAMES = ["Blue", "Red"];

/** Draw the middle of the sea, and as much more as the ships need.
 * @param {Omit<Scene, "frame">} scene @param {string} [hint] */
function chart(scene, hint) {
  const positions = [...scene.hulls, ...(scene.ghosts ?? [])].map((each) => each.position);
  const hexes = positions.flatMap(hexesOf);
  const ships = scene.hulls.map(
    ({ position, side }) =>
      `${SHIP_NAMES[side]} is in hex ${hexLabel(position.bow)}, heading ${COMPASS[position.heading]}.`,
  );
  const drawing = diagram({ ...scene, frame: [...CORNERS, ...hexes] }, kit, hexLabel);
  return [
    h("div", { role: "img", "aria-label": ships.join(" ") }, drawing),
    hint && h("p.hint", null, hint),
  ];
}

/** Return an outline where a ship began, with the way that she went. @param {Position[]} track */
function wake(track) {
  return { position: track[0], track };
}

/** @param {string} ship @param {string} plot */
function sailingFields(ship, plot) {
  return [
    textField(`${ship}-plot`, "Plot", { value: plot, maxlength: 40, autocapitalize: "characters" }),
    numberField(`${ship}-class`, "Class", 3, 1, 5),
    numberField(`${ship}-speed`, "Speed of sail set", 4, 3, 7),
    numberField(`${ship}-turning`, "Turning ability", 3, 1, 3),
  ];
}

/** @param {Values} values @param {string} ship */
function sailingValues(values, ship) {
  const names = ["class", "speed", "turning"];
  return Object.fromEntries(names.map((name) => [name, Number(values[`${ship}-${name}`])]));
}

/** @param {Values} values @returns {Position} */
function middlePosition(values) {
  return { bow: [0, 0], heading: Number(values.heading) };
}

/** @type {TryItForm} */
export const PLOT = {
  title: "Is this plot legal?",
  fields: [
    windFields(1),
    headingField("heading", 0),
    sailingFields("ship", "L1R1"),
    numberField("lost", "Rigging sections lost", 0, 0, 3),
  ],
  question: (values) => ({
    wind: windOf(values),
    ship: {
      ...middlePosition(values),
      ...sailingValues(values, "ship"),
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
      hulls: [{ position: answer?.track.at(-1) ?? middlePosition(values), side: 0 }],
      ghosts: answer ? [wake(answer.track)] : [],
    }),
};

/** @type {TryItForm} */
export const MOVE = {
  title: "Do they collide?",
  fields: [
    windFields(0),
    fieldGroup([flag(0), "Blue"], positionFields("Blue", "4851", 1), sailingFields("Blue", "4")),
    fieldGroup([flag(1), "Red"], positionFields("Red", "5251", 5), sailingFields("Red", "4")),
    diceField("Dice: Blue and Red if they roll for a hex, then fouling"),
  ],
  question: (values) => ({
    wind: windOf(values),
    ships: SHIP_NAMES.map((name) => ({
      name,
      ...positionOf(values, name),
      ...sailingValues(values, name),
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
      hulls: SHIP_NAMES.map((name, side) => ({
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
    fieldGroup([flag(0), "Firer"], positionFields("firer", "5050", 0)),
    fieldGroup([flag(1), "Target"], positionFields("target", "5349", 1)),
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

const CIRCUMSTANCES = Object.entries({
  initial: "Initial broadside",
  rake: "Rake",
  captured: "Captured ship",
  anchored: "At anchor",
  target_full_sail: "Target has full sail",
  target_has_party: "Target has a party",
  in_melee: "Melee from last turn",
});

/** @type {TryItForm} */
export const SHOT = {
  title: "What does this broadside do?",
  fields: [
    numberField("guns", "Guns", 8, 0, 40),
    numberField("carronades", "Carronades", 0, 0, 40),
    numberField("range", "Range", 2, 1, 10),
    wordField("aim", "Aim", kit.terms.aim, "hull"),
    wordField("crew", "Crew", kit.terms.crew, "crack"),
    numberField("sections", "Sections short", 0, 0, 3),
    wordField("ammo", "Shot", kit.terms.ammo, "round"),
    fieldGroup(
      "Circumstances",
      CIRCUMSTANCES.map(([name, label]) => checkboxField(name, label)),
    ),
    diceField("Die"),
  ],
  question: (values) => ({
    guns: Number(values.guns),
    carronades: Number(values.carronades),
    range: Number(values.range),
    aim: values.aim,
    crew: values.crew,
    ammo: values.ammo,
    sections_lost: Number(values.sections),
    ...Object.fromEntries(CIRCUMSTANCES.map(([name]) => [name, name in values])),
    dice: parseFaces(values),
  }),
  verdict: (answer) => `Hit number ${answer.number}: ${hitsInWords(answer.hits) || "no damage"}`,
};

/** @param {string} side @param {number} squares @param {string} crew */
function boarderFields(side, squares, crew) {
  return fieldGroup(
    capitalize(side),
    numberField(`${side}-squares`, "Crew squares", squares, 1, 200),
    wordField(`${side}-crew`, "Quality", kit.terms.crew, crew),
  );
}

/** @param {Values} values @param {string} side */
function boarderValues(values, side) {
  return { squares: Number(values[`${side}-squares`]), crew: values[`${side}-crew`] };
}

/** @type {TryItForm} */
export const MELEE = {
  title: "Who wins on deck?",
  fields: [
    boarderFields("attacker", 7, "elite"),
    boarderFields("defender", 5, "average"),
    diceField("Dice for each round: attacker, then defender"),
  ],
  question: (values) => ({
    attacker: boarderValues(values, "attacker"),
    defender: boarderValues(values, "defender"),
    dice: parseFaces(values),
  }),
  verdict: ({ winner, rounds, attacker, defender }) =>
    `${winner ? `The ${winner} wins` : "No winner"} after ${pluralize(rounds, "round")}, ` +
    `with ${pluralize(attacker, "square")} attacking and ${defender} defending`,
};

/** @type {TryItForm} */
export const WIND = {
  title: "What does the wind do?",
  fields: [
    windFields(3),
    windFromField("initial", "At the start, from", 3),
    numberField("change", "Change number", 4, 1, 7),
    diceField("Dice: change, direction, velocity"),
  ],
  question: (values) => ({
    ...windOf(values),
    initial: Number(values.initial),
    change_number: Number(values.change),
    dice: parseFaces(values),
  }),
  verdict: ({ toward, velocity }) =>
    velocity ? `A ${kit.winds[velocity]} from the ${windName(toward)}` : "A flat calm",
};

/** @type {TryItForm} */
export const ATTEMPT = {
  title: "Does it hold?",
  fields: [wordField("action", "Roll to", kit.terms.action, "grapple"), diceField("Die")],
  question: (values) => ({ action: values.action, dice: parseFaces(values) }),
  verdict: ({ success }) => (success ? "The roll succeeds" : "The roll fails"),
};

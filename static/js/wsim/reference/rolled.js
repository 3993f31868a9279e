/** The try-it forms that dice decide. */

/** @import {TryItForm, Values} from "../../reference/try-it.js" */
import { capitalize, pluralize } from "../../lib/text.js";
import {
  checkboxField,
  diceField,
  fieldGroup,
  numberField,
  parseFaces,
  wordField,
} from "../../reference/fields.js";
import { tally } from "../odds.js";
import { kit, quarter, wind, windFrom, windOf } from "./givens.js";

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
  verdict: (answer) => `Hit number ${answer.number}: ${tally(answer.hits) || "no damage"}`,
};

/** @param {string} side @param {number} squares @param {string} crew */
function boarders(side, squares, crew) {
  return fieldGroup(
    capitalize(side),
    numberField(`${side}-squares`, "Crew squares", squares, 1, 200),
    wordField(`${side}-crew`, "Quality", kit.terms.crew, crew),
  );
}

/** @param {Values} values @param {string} side */
function boardersOf(values, side) {
  return { squares: Number(values[`${side}-squares`]), crew: values[`${side}-crew`] };
}

/** @type {TryItForm} */
export const MELEE = {
  title: "Who wins on deck?",
  fields: [
    boarders("attacker", 7, "elite"),
    boarders("defender", 5, "average"),
    diceField("Dice for each round: attacker, then defender"),
  ],
  question: (values) => ({
    attacker: boardersOf(values, "attacker"),
    defender: boardersOf(values, "defender"),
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
    wind(3),
    windFrom("initial", "At the start, from", 3),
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
    velocity ? `A ${kit.winds[velocity]} from the ${quarter(toward)}` : "A flat calm",
};

/** @type {TryItForm} */
export const ATTEMPT = {
  title: "Does it hold?",
  fields: [wordField("action", "Roll to", kit.terms.action, "grapple"), diceField("Die")],
  question: (values) => ({ action: values.action, dice: parseFaces(values) }),
  verdict: ({ success }) => (success ? "The roll succeeds" : "The roll fails"),
};

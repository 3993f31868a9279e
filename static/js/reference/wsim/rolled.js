/** The try-it forms that dice decide. */

/** @import {Trial, Values} from "../trial.js" */
import { capital, counted } from "../../words.js";
import { tally } from "../../wsim/odds.js";
import { dice, faces, group, number, oneOf, tick } from "../entries.js";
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

/** @type {Trial} */
export const SHOT = {
  title: "What does this broadside do?",
  fields: [
    number("guns", "Guns", 8, 0, 40),
    number("carronades", "Carronades", 0, 0, 40),
    number("range", "Range", 2, 1, 10),
    oneOf("aim", "Aim", kit.terms.aim, "hull"),
    oneOf("crew", "Crew", kit.terms.crew, "crack"),
    number("sections", "Sections short", 0, 0, 3),
    oneOf("ammo", "Shot", kit.terms.ammo, "round"),
    group(
      "Circumstances",
      CIRCUMSTANCES.map(([name, label]) => tick(name, label)),
    ),
    dice("Die"),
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
    dice: faces(values),
  }),
  verdict: (answer) => `Hit number ${answer.number}: ${tally(answer.hits) || "no damage"}`,
};

/** @param {string} side @param {number} squares @param {string} crew */
function boarders(side, squares, crew) {
  return group(
    capital(side),
    number(`${side}-squares`, "Crew squares", squares, 1, 200),
    oneOf(`${side}-crew`, "Quality", kit.terms.crew, crew),
  );
}

/** @param {Values} values @param {string} side */
function boardersOf(values, side) {
  return { squares: Number(values[`${side}-squares`]), crew: values[`${side}-crew`] };
}

/** @type {Trial} */
export const MELEE = {
  title: "Who wins on deck?",
  fields: [
    boarders("attacker", 7, "elite"),
    boarders("defender", 5, "average"),
    dice("Dice for each round: attacker, then defender"),
  ],
  question: (values) => ({
    attacker: boardersOf(values, "attacker"),
    defender: boardersOf(values, "defender"),
    dice: faces(values),
  }),
  verdict: ({ winner, rounds, attacker, defender }) =>
    `${winner ? `The ${winner} wins` : "No winner"} after ${counted(rounds, "round")}, ` +
    `with ${counted(attacker, "square")} attacking and ${defender} defending`,
};

/** @type {Trial} */
export const WIND = {
  title: "What does the wind do?",
  fields: [
    wind(3),
    windFrom("initial", "At the start, from", 3),
    number("change", "Change number", 4, 1, 7),
    dice("Dice: change, direction, velocity"),
  ],
  question: (values) => ({
    ...windOf(values),
    initial: Number(values.initial),
    change_number: Number(values.change),
    dice: faces(values),
  }),
  verdict: ({ toward, velocity }) =>
    velocity ? `A ${kit.winds[velocity]} from the ${quarter(toward)}` : "A flat calm",
};

/** @type {Trial} */
export const ATTEMPT = {
  title: "Does it hold?",
  fields: [oneOf("action", "Roll to", kit.terms.action, "grapple"), dice("Die")],
  question: (values) => ({ action: values.action, dice: faces(values) }),
  verdict: ({ success }) => (success ? "The roll succeeds" : "The roll fails"),
};

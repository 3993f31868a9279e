/** The try-it forms, each of which puts one question to the referee. */

/** @import {Pose} from "#types/skirmish" */
/** @import {Answer, TryItForm, Values} from "../../reference/try-it.js" */
/** @import {Place} from "../types.js" */
import { h } from "../../lib/dom.js";
import { capitalize, percent } from "../../lib/text.js";
import {
  checkboxField,
  diceField,
  fieldGroup,
  numberField,
  parseFaces,
  selectField,
  termFields,
  textField,
} from "../../reference/fields.js";
import { diagram } from "./diagram.js";
import { kit } from "./inputs.js";

const LEG = String.raw`[PpSs]\d+[Tt]?|\d+(\.\d+)?|[Mm]ax`;

const term = termFields(kit.terms);

/** @param {string} name @param {string} label @param {number} chosen */
function headingField(name, label, chosen) {
  const options = kit.points.map(
    (point, index) => /** @type {[number, string]} */ ([index, `${index}: ${point}`]),
  );
  return selectField(name, label, chosen, options);
}

/** Return the named values as numbers. @param {Values} values @param {...string} names */
function numbers(values, ...names) {
  return Object.fromEntries(names.map((name) => [name, Number(values[name])]));
}

/** Return the leg that a word stands for.
 * @param {string} word such as `22.5`, `max`, `p2` or `s8t` */
function parseLeg(word) {
  if (word === "max") return { sail: word };
  if (!/^[ps]/.test(word)) return { sail: Number(word) };
  const headings = Number.parseInt(word.slice(1), 10);
  return { turn: word.startsWith("p") ? -headings : headings, tack: word.endsWith("t") };
}

/** The form for a round's move in open water. @type {TryItForm} */
export const MOVE = {
  title: "Where does she get to?",
  fields: [
    numberField("speed", "Speed, ft", 45, 5, 200),
    numberField("maneuverability", "Base Maneuverability", 4, 1, 16),
    term("crew", "Crew", "superior"),
    checkboxField("oared", "Oared"),
    headingField("wind_from", "Wind from", 0),
    headingField("heading", "Heading", 4),
    h(
      "div.whole",
      null,
      textField("legs", "Legs: feet or max to sail, P2 or S1 to turn, P8T to tack", {
        value: "22.5 P2 max",
        pattern: ` *((${LEG})([, ]+|$))*`,
        title:
          "Feet, max, or P or S and the headings to port or starboard, with T after them for a tack that succeeds. Put spaces between the legs.",
      }),
    ),
  ],
  question: (values) => ({
    ...numbers(values, "speed", "maneuverability", "wind_from", "heading"),
    crew: values.crew,
    oared: "oared" in values,
    legs: (values.legs.toLowerCase().match(/[^, ]+/g) ?? []).map(parseLeg),
  }),
  verdict: (answer) =>
    answer.legal
      ? `She sails ${Number(answer.sailed.toFixed(1))} ft, and heads ${kit.points[answer.heading]}`
      : `Leg ${answer.leg} is illegal`,
  picture: drawTrack,
};

/** @param {Values} values @param {Answer | null} answer */
function drawTrack(values, answer) {
  /** @type {Pose[]} */
  const poses = answer?.track ?? [{ x: 0, y: 0, heading: Number(values.heading) }];
  const end = poses[poses.length - 1];
  return diagram({
    span: Number(values.speed) * 1.5,
    middle: [end.x / 2, end.y / 2],
    lines: [{ kind: "track", points: poses.map(({ x, y }) => /** @type {Place} */ ([x, y])) }],
    counters: [end],
    wind: Number(values.wind_from),
  });
}

/** @param {string} result @param {number} total @param {number} needed @param {number} chance */
function describeRoll(result, total, needed, chance) {
  return `${result}: ${total} against ${needed} (the chance was ${percent(chance)})`;
}

/** The form for a tack. @type {TryItForm} */
export const TACK = {
  title: "Does she come about?",
  fields: [
    numberField("maneuverability", "Base Maneuverability", 4, 1, 16),
    term("crew", "Crew", "superior"),
    numberField("commander", "Commander Bonus", 1, 0, 4),
    numberField("retries", "Failures so far", 0, 0, 20),
    fieldGroup(
      "Conditions",
      checkboxField("under_fire", "Under fire"),
      checkboxField("gale", "In a gale"),
    ),
    diceField("The d20", 20),
  ],
  question: (values) => ({
    ...numbers(values, "maneuverability", "commander", "retries"),
    crew: values.crew,
    under_fire: "under_fire" in values,
    gale: "gale" in values,
    dice: parseFaces(values, 20),
  }),
  verdict: ({ success, total, difficulty, chance }) =>
    describeRoll(success ? "She tacks" : "In irons", total, difficulty, chance),
};

/** The form for a volley. @type {TryItForm} */
export const VOLLEY = {
  title: "Does it hit?",
  fields: [
    numberField("guns", "Guns", 6, 1, 60),
    term("gun", "Kind", "small"),
    term("crew", "Crew", "superior"),
    numberField("commander", "Commander Bonus", 1, 0, 4),
    numberField("range", "Range, ft", 150, 0, 2000),
    checkboxField("laid", "Guns laid"),
    fieldGroup(
      "The target",
      term("their_crew", "Her crew", "average", "crew"),
      numberField("their_commander", "Her commander", 2, 0, 4),
    ),
    diceField("The d20", 20),
  ],
  question: (values) => ({
    ...numbers(values, "guns", "range", "commander"),
    gun: values.gun,
    crew: values.crew,
    laid: "laid" in values,
    target: { crew: values.their_crew, commander: Number(values.their_commander) },
    dice: parseFaces(values, 20),
  }),
  verdict: ({ hit, damage, total, defense, chance }) =>
    describeRoll(hit ? `A hit for ${damage}` : "A miss", total, defense, chance),
};

/** The form for a Toughness save. @type {TryItForm} */
export const SAVE = {
  title: "Does a sound ship stand up to it?",
  fields: [
    term("hull", "Hull", "frigate"),
    term("thickness", "Planking", "thick"),
    numberField("damage", "Damage", 12, 0, 100),
    term("aim", "To her", "hull", "part"),
    checkboxField("raked", "Raked"),
    diceField("The d20", 20),
  ],
  question: (values) => ({
    hull: values.hull,
    thickness: values.thickness,
    damage: Number(values.damage),
    aim: values.aim,
    raked: "raked" in values,
    dice: parseFaces(values, 20),
  }),
  verdict: ({ harm, total, difficulty }) =>
    `${capitalize(harm ?? "unharmed")}: ${total} against ${difficulty}`,
};

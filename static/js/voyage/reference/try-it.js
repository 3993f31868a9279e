/** The try-it forms. */

/** @import {Answer, TryItForm} from "../../reference/try-it.js" */
import { capitalize, pluralize } from "../../lib/text.js";
import {
  checkboxField,
  diceField,
  fieldGroup,
  numberField,
  parseFaces,
  termFields,
} from "../../reference/fields.js";
import { kit } from "./inputs.js";
import { drawMove, drawSighting, FURTHEST } from "./pictures.js";

/** The players' words, where they differ from the referee's. @type {Record<string, string>} */
const NAMES = { hazard: "reef or whirlpool", ride_out: "ride it out", bay: "in a bay" };

/** @type {Record<string, string>} */
const SIGHTS = { seen: "It is seen", check: "It takes a spotting check", unseen: "It is not seen" };

const term = termFields(kit.terms, NAMES);

/** The form that rolls the day's weather. @type {TryItForm} */
export const WEATHER = {
  title: "What will today bring?",
  fields: [
    numberField("score", "Yesterday’s score", 9, ...kit.scores),
    term("season", "Season", "rainy"),
    diceField("The d3", 3),
  ],
  question: (values) => ({
    score: Number(values.score),
    season: values.season,
    dice: parseFaces(values),
  }),
  verdict: ({ weather, score }) => `${capitalize(weather)}, with a score of ${score}`,
};

/** The form that asks whether a thing can be seen. @type {TryItForm} */
export const SIGHT = {
  title: "Can it be seen?",
  fields: [
    term("height", "Viewer", "elevated"),
    term("object", "Looking for", "large_island", "thing"),
    numberField("distance", "Squares away", 3, 0, FURTHEST),
    fieldGroup(
      "Conditions",
      checkboxField("night", "At night"),
      checkboxField("lit", "It shows a light"),
    ),
  ],
  question: (values) => ({
    height: values.height,
    object: values.object,
    distance: Number(values.distance),
    night: "night" in values,
    lit: "lit" in values,
  }),
  verdict: ({ result }) => SIGHTS[result],
  picture: drawSighting,
};

/** The form that rolls a day's move. @type {TryItForm} */
export const MOVE = {
  title: "How far does she go?",
  fields: [
    term("craft", "Craft", "carrack"),
    term("mode", "Sail or row", "sail"),
    term("weather", "Weather", "favourable"),
    fieldGroup(
      "Circumstances",
      checkboxField("heavy", "Heavy cargo"),
      checkboxField("crippled", "Crippled"),
      checkboxField("ride_out", "Rides it out"),
    ),
    diceField("The movement die; or to drift, a d3 and a d8", 10),
  ],
  question: (values) => ({
    craft: values.craft,
    mode: values.mode,
    weather: values.weather,
    heavy: "heavy" in values,
    crippled: "crippled" in values,
    ride_out: "ride_out" in values,
    dice: parseFaces(values, 10),
  }),
  verdict: describeMove,
  picture: drawMove,
};

/** @param {Answer} answer */
function describeMove({ squares, drift, direction, before_storm: first }) {
  if (drift) return `She drifts ${pluralize(drift, "square")} ${direction}`;
  if (first) return `${pluralize(first, "square")} before the storm, and ${squares} at most`;
  if (!squares) return "She stays where she is";
  return squares < 1 ? "Half a square" : `Up to ${pluralize(squares, "square")}`;
}

/** The form that rolls a seaworthiness check. @type {TryItForm} */
export const STORM = {
  title: "Does she weather it?",
  fields: [
    numberField("skill", "Helmsman’s skill", 2, -10, 20),
    numberField("seaworthiness", "Seaworthiness", 4, -20, 20),
    term("situation", "Situation", "sail_on"),
    numberField("squares", "Squares attempted", 0, 0, 10),
    fieldGroup("Shelter", checkboxField("in_bay", "Her berth is in a bay")),
    diceField("Dice: three d6, then the d20", 20),
  ],
  question: (values) => ({
    skill: Number(values.skill),
    seaworthiness: Number(values.seaworthiness),
    situation: values.situation,
    squares: Number(values.squares),
    in_bay: "in_bay" in values,
    dice: parseFaces(values, 20),
  }),
  verdict: ({ harm, total, difficulty }) => `${capitalize(harm)}: ${total} against ${difficulty}`,
};

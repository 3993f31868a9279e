/** The try-it forms. */

/** @import {Answer, Trial} from "../trial.js" */
import { capital, counted } from "../../words.js";
import { dice, faces, group, number, termMenus, tick } from "../entries.js";
import { kit } from "./givens.js";
import { FURTHEST, passage, sighting } from "./pictures.js";

/** Where the referee's word is not the player's. @type {Record<string, string>} */
const NAMES = { hazard: "reef or whirlpool", ride_out: "ride it out", bay: "in a bay" };

/** @type {Record<string, string>} */
const SIGHTS = { seen: "It is seen", check: "It takes a spotting check", unseen: "It is not seen" };

const term = termMenus(kit.terms, NAMES);

/** @type {Trial} */
export const WEATHER = {
  title: "What will today bring?",
  fields: [
    number("score", "Yesterday’s score", 9, ...kit.scores),
    term("season", "Season", "rainy"),
    dice("The d3", 3),
  ],
  question: (values) => ({
    score: Number(values.score),
    season: values.season,
    dice: faces(values),
  }),
  verdict: ({ weather, score }) => `${capital(weather)}, with a score of ${score}`,
};

/** @type {Trial} */
export const SIGHT = {
  title: "Can it be seen?",
  fields: [
    term("height", "Viewer", "elevated"),
    term("object", "Looking for", "large_island", "thing"),
    number("distance", "Squares away", 3, 0, FURTHEST),
    group("Conditions", tick("night", "At night"), tick("lit", "It shows a light")),
  ],
  question: (values) => ({
    height: values.height,
    object: values.object,
    distance: Number(values.distance),
    night: "night" in values,
    lit: "lit" in values,
  }),
  verdict: ({ result }) => SIGHTS[result],
  picture: sighting,
};

/** @type {Trial} */
export const MOVE = {
  title: "How far does she go?",
  fields: [
    term("craft", "Craft", "carrack"),
    term("mode", "Sail or row", "sail"),
    term("weather", "Weather", "favourable"),
    group(
      "Circumstances",
      tick("heavy", "Heavy cargo"),
      tick("crippled", "Crippled"),
      tick("ride_out", "Rides it out"),
    ),
    dice("The movement die; or to drift, a d3 and a d8", 10),
  ],
  question: (values) => ({
    craft: values.craft,
    mode: values.mode,
    weather: values.weather,
    heavy: "heavy" in values,
    crippled: "crippled" in values,
    ride_out: "ride_out" in values,
    dice: faces(values, 10),
  }),
  verdict: moved,
  picture: passage,
};

/** @param {Answer} answer */
function moved({ squares, drift, direction, before_storm: first }) {
  if (drift) return `She drifts ${counted(drift, "square")} ${direction}`;
  if (first) return `${counted(first, "square")} before the storm, and ${squares} at most`;
  if (!squares) return "She stays where she is";
  return squares < 1 ? "Half a square" : `Up to ${counted(squares, "square")}`;
}

/** @type {Trial} */
export const STORM = {
  title: "Does she weather it?",
  fields: [
    number("skill", "Helmsman’s skill", 2, -10, 20),
    number("seaworthiness", "Seaworthiness", 4, -20, 20),
    term("situation", "Situation", "sail_on"),
    number("squares", "Squares attempted", 0, 0, 10),
    group("Shelter", tick("in_bay", "Her berth is in a bay")),
    dice("Dice: three d6, then the d20", 20),
  ],
  question: (values) => ({
    skill: Number(values.skill),
    seaworthiness: Number(values.seaworthiness),
    situation: values.situation,
    squares: Number(values.squares),
    in_bay: "in_bay" in values,
    dice: faces(values, 20),
  }),
  verdict: ({ harm, total, difficulty }) => `${capital(harm)}: ${total} against ${difficulty}`,
};

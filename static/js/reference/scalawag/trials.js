/** The try-it forms for a round. */

/** @import {Hex, Region} from "../../chart/hexes.js" */
/** @import {Answer, Retry, Trial, Values} from "../trial.js" */
/** @import {Pose} from "./chart.js" */
import { COMPASS, hexLabelled, labelOf } from "../../chart/hexes.js";
import { h } from "../../dom.js";
import { capital, counted, listed, percent } from "../../words.js";
import { dice, faces, group, menu, number, tick, typed } from "../entries.js";
import { chart } from "./chart.js";
import { kit, ordnanceOf, term } from "./givens.js";

/** @type {Pose} */
const START = { hex: [0, 0], heading: 0 };
/** @type {Hex[]} */
const ROUND_ABOUT = [
  [-4, -2],
  [4, 2],
];
const LABEL = "([3-6][0-9]){2}";

/** @param {string} labels such as `5049 5148` @returns {Hex[]} */
function hexesOf(labels) {
  return (labels.match(/\d{4}/g) ?? []).map((label) => /** @type {Hex} */ (hexLabelled(label)));
}

/** @type {Trial} */
export const INITIATIVE = {
  title: "Who goes first?",
  fields: [
    h(
      "div.whole",
      null,
      typed("players", "Captains, with commas between", {
        value: "Anne, Bart, Cleo",
        required: true,
      }),
    ),
    dice("Two dice each, and then those for ties"),
  ],
  question: (values) => ({
    players: values.players
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
    dice: faces(values),
  }),
  verdict: ({ order }) => order.join(", then "),
};

/** @param {string} name @param {string} label */
function terrainField(name, label) {
  return typed(name, label, {
    pattern: ` *(${LABEL}([, ]+|$))*`,
    title: "Four digits as printed on the chart, with spaces between hexes",
    placeholder: "None",
  });
}

/** @type {Trial} */
export const MOVE = {
  title: "Where does she get to?",
  fields: [
    term("tons", "Tons", "55"),
    term("mode", "Mode", "full_steam"),
    h(
      "div.whole",
      null,
      typed("steps", "Steps: F forward, B backward, L and R to turn", {
        value: "FFRFF",
        pattern: "[FBLRfblr ]*",
        title: "The letters F, B, L and R",
      }),
    ),
    group(
      "Terrain, by hex, such as 5048 5148",
      terrainField("rocks", "Rocks"),
      terrainField("island", "Islands"),
      terrainField("supply", "Supply islands"),
    ),
    group("Destroyed", tick("mast", "Mast"), tick("rudder", "Rudder")),
  ],
  question: (values) => ({
    tons: Number(values.tons),
    mode: values.mode,
    steps: values.steps.toUpperCase().replaceAll(" ", ""),
    terrain: ["rocks", "island", "supply"].flatMap((kind) =>
      hexesOf(values[kind]).map((hex) => ({ hex, kind })),
    ),
    destroyed: ["mast", "rudder"].filter((area) => area in values),
  }),
  verdict: ({ legal, hex, heading, cost, points }) =>
    legal
      ? `To ${labelOf(hex)}, heading ${COMPASS[heading]}, for ${cost} of her ${points} points`
      : "That move is illegal",
  picture: passage,
};

/** @param {Values} values @param {Answer | null} answer */
function passage(values, answer) {
  /** @type {Pose[]} */
  const track = answer?.track ?? [START];
  /** @param {string} kind @returns {Region} */
  const region = (kind) => hexesOf(values[kind]).map(([q, r]) => [q, r, r]);
  const scene = {
    frame: [...ROUND_ABOUT, ...track.map(({ hex }) => hex)],
    ship: track[track.length - 1],
    board: { rocks: region("rocks"), islands: region("island"), supply: region("supply") },
    track,
  };
  return chart(scene, labelOf);
}

/** @type {Trial} */
export const ARC = {
  title: "Which weapons bear?",
  fields: [
    menu("heading", "Her heading", 1, [...COMPASS.entries()]),
    typed("target", "Target in hex", {
      value: "5352",
      required: true,
      inputmode: "numeric",
      pattern: "(4[2-9]|5[0-8]){2}",
      title: "Four digits as printed on the chart, each pair from 42 to 58",
    }),
    h("p.hint.whole", null, "Or choose a hex on the chart."),
  ],
  question: (values) => ({ heading: Number(values.heading), target: hexLabelled(values.target) }),
  verdict: ({ arc, range }) =>
    `${arc ? `${capital(arc)} weapons bear` : "Nothing bears"}, at ${counted(range, "hex", "hexes")}`,
  picture: bearing,
};

/** @param {Values} values @param {Answer | null} _answer @param {Retry} retry */
function bearing(values, _answer, retry) {
  const [target] = hexesOf(values.target);
  const heading = Number(values.heading);
  const scene = {
    frame: [...ROUND_ABOUT, target],
    ship: { ...START, heading },
    target: { hex: target, heading: 0 },
    arcs: kit.arcs,
    tap: (/** @type {Hex} */ hex) => retry("target", labelOf(hex)),
  };
  return chart(scene, labelOf);
}

/** @type {Trial} */
export const SHOT = {
  title: "Does it hit, and where?",
  fields: [
    term("weapon", "Weapon", "long_nine 9"),
    term("ammo", "Ammunition", "grape"),
    number("range", "Range, hexes", 10, 1, 99),
    menu("mode", "Firer’s move", "full_steam", [
      ["none", "none"],
      ...Object.entries(kit.terms.mode),
    ]),
    number("target_moved", "Target moved, hexes", 0, 0, 99),
    term("target_terrain", "Target is on", "water", "terrain"),
    dice("2d6, a d8 (two for chain), and 2d6 for grape", 8),
  ],
  question: (values) => ({
    ...ordnanceOf(values.weapon),
    ammo: values.ammo,
    range: Number(values.range),
    mode: values.mode,
    target_moved: Number(values.target_moved),
    target_terrain: values.target_terrain,
    dice: faces(values, 8),
  }),
  verdict: ({ hit, damage, total, needed, chance }) => {
    const wounds = Object.entries(damage).map(([area, points]) => `${points} to the ${area}`);
    const result = hit ? listed(wounds) : "A miss";
    return `${result}: ${total} against ${needed} (the chance was ${percent(chance)})`;
  },
};

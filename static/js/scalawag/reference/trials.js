/** The try-it forms for a round. */

/** @import {Hex, Region} from "../../chart/hex/grid.js" */
/** @import {Answer, Retry, TryItForm, Values} from "../../reference/try-it.js" */
/** @import {Pose} from "./chart.js" */
import { COMPASS, hexLabel, parseHexLabel } from "../../chart/hex/grid.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd, percent, pluralize } from "../../lib/text.js";
import {
  checkboxField,
  diceField,
  fieldGroup,
  numberField,
  parseFaces,
  selectField,
  textField,
} from "../../reference/fields.js";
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
  return (labels.match(/\d{4}/g) ?? []).map((label) => /** @type {Hex} */ (parseHexLabel(label)));
}

/** @type {TryItForm} */
export const INITIATIVE = {
  title: "Who goes first?",
  fields: [
    h(
      "div.whole",
      null,
      textField("players", "Captains, with commas between", {
        value: "Anne, Bart, Cleo",
        required: true,
      }),
    ),
    diceField("Two dice each, and then those for ties"),
  ],
  question: (values) => ({
    players: values.players
      .split(",")
      .map((name) => name.trim())
      .filter(Boolean),
    dice: parseFaces(values),
  }),
  verdict: ({ order }) => order.join(", then "),
};

/** @param {string} name @param {string} label */
function terrainField(name, label) {
  return textField(name, label, {
    pattern: ` *(${LABEL}([, ]+|$))*`,
    title: "Four digits as printed on the chart, with spaces between hexes",
    placeholder: "None",
  });
}

/** @type {TryItForm} */
export const MOVE = {
  title: "Where does she get to?",
  fields: [
    term("tons", "Tons", "55"),
    term("mode", "Mode", "full_steam"),
    h(
      "div.whole",
      null,
      textField("steps", "Steps: F forward, B backward, L and R to turn", {
        value: "FFRFF",
        pattern: "[FBLRfblr ]*",
        title: "The letters F, B, L and R",
      }),
    ),
    fieldGroup(
      "Terrain, by hex, such as 5048 5148",
      terrainField("rocks", "Rocks"),
      terrainField("island", "Islands"),
      terrainField("supply", "Supply islands"),
    ),
    fieldGroup("Destroyed", checkboxField("mast", "Mast"), checkboxField("rudder", "Rudder")),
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
      ? `To ${hexLabel(hex)}, heading ${COMPASS[heading]}, for ${cost} of her ${points} points`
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
  return chart(scene, hexLabel);
}

/** @type {TryItForm} */
export const ARC = {
  title: "Which weapons bear?",
  fields: [
    selectField("heading", "Her heading", 1, [...COMPASS.entries()]),
    textField("target", "Target in hex", {
      value: "5352",
      required: true,
      inputmode: "numeric",
      pattern: "(4[2-9]|5[0-8]){2}",
      title: "Four digits as printed on the chart, each pair from 42 to 58",
    }),
    h("p.hint.whole", null, "Or choose a hex on the chart."),
  ],
  question: (values) => ({ heading: Number(values.heading), target: parseHexLabel(values.target) }),
  verdict: ({ arc, range }) =>
    `${arc ? `${capitalize(arc)} weapons bear` : "Nothing bears"}, at ${pluralize(range, "hex", "hexes")}`,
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
    tap: (/** @type {Hex} */ hex) => retry("target", hexLabel(hex)),
  };
  return chart(scene, hexLabel);
}

/** @type {TryItForm} */
export const SHOT = {
  title: "Does it hit, and where?",
  fields: [
    term("weapon", "Weapon", "long_nine 9"),
    term("ammo", "Ammunition", "grape"),
    numberField("range", "Range, hexes", 10, 1, 99),
    selectField("mode", "Firer’s move", "full_steam", [
      ["none", "none"],
      ...Object.entries(kit.terms.mode),
    ]),
    numberField("target_moved", "Target moved, hexes", 0, 0, 99),
    term("target_terrain", "Target is on", "water", "terrain"),
    diceField("2d6, a d8 (two for chain), and 2d6 for grape", 8),
  ],
  question: (values) => ({
    ...ordnanceOf(values.weapon),
    ammo: values.ammo,
    range: Number(values.range),
    mode: values.mode,
    target_moved: Number(values.target_moved),
    target_terrain: values.target_terrain,
    dice: parseFaces(values, 8),
  }),
  verdict: ({ hit, damage, total, needed, chance }) => {
    const wounds = Object.entries(damage).map(([area, points]) => `${points} to the ${area}`);
    const result = hit ? joinWithAnd(wounds) : "A miss";
    return `${result}: ${total} against ${needed} (the chance was ${percent(chance)})`;
  },
};

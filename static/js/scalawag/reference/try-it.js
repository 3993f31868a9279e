/** The try-it forms, each of which puts one question to the referee. */

/** @import {Pose} from "#types/scalawag" */
/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {Answer, Retry, TryItForm, Values} from "../../reference/try-it.js" */
import { COMPASS, hexLabel, parseHexLabel, regionOf } from "../../chart/hex/grid.js";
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
import { areaDiagram } from "../area-diagram.js";
import { seaDiagram } from "./diagram.js";
import { kit, ordnanceOf, termField } from "./inputs.js";

/** @type {Pose} */
const START = { hex: [0, 0], heading: 0 };
/** The corners of what a picture always shows. @type {Hex[]} */
const LEAST_FRAME = [
  [-4, -2],
  [4, 2],
];
const LABEL = "([3-6][0-9]){2}";

/** @param {string} labels such as `5049 5148` @returns {Hex[]} */
function hexesOf(labels) {
  return (labels.match(/\d{4}/g) ?? []).map((label) => /** @type {Hex} */ (parseHexLabel(label)));
}

const AREAS = Object.keys(kit.terms.area);
const MATERIALS = Object.keys(kit.terms.material);
const MOUNTS = Object.keys(kit.terms.mount);

/** The armor that the form starts with, which is that of the source's example.
 * @type {Record<string, number>} */
const LAYERS = { wood: 2, iron: 1 };

/** @param {string} mount @param {number} count @param {string} ammo */
function mountFields(mount, count, ammo) {
  return fieldGroup(
    capitalize(mount),
    numberField(mount, "How many", count, 0, 20),
    termField(`${mount}-weapon`, "Weapon", "long_nine 9", "weapon"),
    termField(`${mount}-ammo`, "They bring", ammo, "ammo"),
  );
}

/** @param {Values} values @param {string} mount */
function weaponsOn(values, mount) {
  const weapon = { mount, ...ordnanceOf(values[`${mount}-weapon`]), ammo: values[`${mount}-ammo`] };
  return Array.from({ length: Number(values[mount]) }, () => weapon);
}

/** @param {Values} values */
function designFrom(values) {
  const layers = Object.fromEntries(MATERIALS.map((name) => [name, Number(values[name])]));
  return {
    tons: Number(values.tons),
    armor: Object.fromEntries(AREAS.map((area) => [area, layers])),
    weapons: MOUNTS.flatMap((mount) => weaponsOn(values, mount)),
  };
}

/** @param {Values} values @param {Answer | null} answer */
function healthPicture(values, answer) {
  const cell = (/** @type {string} */ area) => ({
    text: String(answer?.health[area] ?? "?"),
    guns: Number(values[area] ?? 0),
  });
  return areaDiagram(Object.fromEntries(AREAS.map((area) => [area, cell(area)])));
}

/** The form for a design. It builds only simple ones, since the shipyard builds any.
 * @type {TryItForm} */
const SHIP = {
  title: "Can she be built?",
  fields: [
    termField("tons", "Tons", "45"),
    fieldGroup(
      "Layers on every area",
      MATERIALS.map((name) => numberField(name, capitalize(name), LAYERS[name] ?? 0, 0, 100)),
    ),
    mountFields("bow", 0, "round"),
    mountFields("port", 3, "round"),
    mountFields("starboard", 3, "grape"),
  ],
  question: designFrom,
  verdict: (answer) => `A ${answer.class}, with ${answer.armor_left} to spare for armor`,
  picture: healthPicture,
};

/** @type {TryItForm} */
const INITIATIVE = {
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
const MOVE = {
  title: "Where does she get to?",
  fields: [
    termField("tons", "Tons", "55"),
    termField("mode", "Mode", "full_steam"),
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
  picture: movePicture,
};

/** @param {Values} values @param {Answer | null} answer */
function movePicture(values, answer) {
  /** @type {Pose[]} */
  const track = answer?.track ?? [START];
  const region = (/** @type {string} */ kind) => regionOf(hexesOf(values[kind]));
  const scene = {
    frame: [...LEAST_FRAME, ...track.map(({ hex }) => hex)],
    ship: track[track.length - 1],
    board: { rocks: region("rocks"), islands: region("island"), supply: region("supply") },
    track,
  };
  return seaDiagram(scene, hexLabel);
}

/** @type {TryItForm} */
const ARC = {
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
  picture: arcPicture,
};

/** @param {Values} values @param {Answer | null} _answer @param {Retry} retry */
function arcPicture(values, _answer, retry) {
  const [target] = hexesOf(values.target);
  const heading = Number(values.heading);
  const scene = {
    frame: [...LEAST_FRAME, target],
    ship: { ...START, heading },
    target: { hex: target, heading: 0 },
    arcs: kit.arcs,
    tap: (/** @type {Hex} */ hex) => retry("target", hexLabel(hex)),
  };
  return seaDiagram(scene, hexLabel);
}

/** @type {TryItForm} */
const SHOT = {
  title: "Does it hit, and where?",
  fields: [
    termField("weapon", "Weapon", "long_nine 9"),
    termField("ammo", "Ammunition", "grape"),
    numberField("range", "Range, hexes", 10, 1, 99),
    selectField("mode", "Firer’s move", "full_steam", [
      ["none", "none"],
      ...Object.entries(kit.terms.mode),
    ]),
    numberField("target_moved", "Target moved, hexes", 0, 0, 99),
    termField("target_terrain", "Target is on", "water", "terrain"),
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

/** Each form, by the question that it asks. */
export const TRY_IT_FORMS = {
  "scalawag.ship": SHIP,
  "scalawag.initiative": INITIATIVE,
  "scalawag.move": MOVE,
  "scalawag.arc": ARC,
  "scalawag.shot": SHOT,
};

/** The try-it form for a design: a simple one, since the shipyard builds any. */

/** @import {Answer, TryItForm, Values} from "../../reference/try-it.js" */
import { capitalize } from "../../lib/text.js";
import { fieldGroup, numberField } from "../../reference/fields.js";
import { areasDrawing } from "../areas.js";
import { kit, ordnanceOf, term } from "./givens.js";

const AREAS = Object.keys(kit.terms.area);
const MATERIALS = Object.keys(kit.terms.material);
const MOUNTS = Object.keys(kit.terms.mount);

/** The source's ship. @type {Record<string, number>} */
const LAYERS = { wood: 2, iron: 1 };

/** @param {string} mount @param {number} count @param {string} ammo */
function battery(mount, count, ammo) {
  return fieldGroup(
    capitalize(mount),
    numberField(mount, "How many", count, 0, 20),
    term(`${mount}-weapon`, "Weapon", "long_nine 9", "weapon"),
    term(`${mount}-ammo`, "They bring", ammo, "ammo"),
  );
}

/** @param {Values} values @param {string} mount */
function weaponsOn(values, mount) {
  const weapon = { mount, ...ordnanceOf(values[`${mount}-weapon`]), ammo: values[`${mount}-ammo`] };
  return Array.from({ length: Number(values[mount]) }, () => weapon);
}

/** @param {Values} values */
function design(values) {
  const layers = Object.fromEntries(MATERIALS.map((name) => [name, Number(values[name])]));
  return {
    tons: Number(values.tons),
    armor: Object.fromEntries(AREAS.map((area) => [area, layers])),
    weapons: MOUNTS.flatMap((mount) => weaponsOn(values, mount)),
  };
}

/** @param {Values} values @param {Answer | null} answer */
function sheet(values, answer) {
  const cell = (/** @type {string} */ area) => ({
    text: String(answer?.health[area] ?? "?"),
    guns: Number(values[area] ?? 0),
  });
  return areasDrawing(Object.fromEntries(AREAS.map((area) => [area, cell(area)])));
}

/** @type {TryItForm} */
export const SHIP = {
  title: "Can she be built?",
  fields: [
    term("tons", "Tons", "45"),
    fieldGroup(
      "Layers on every area",
      MATERIALS.map((name) => numberField(name, capitalize(name), LAYERS[name] ?? 0, 0, 100)),
    ),
    battery("bow", 0, "round"),
    battery("port", 3, "round"),
    battery("starboard", 3, "grape"),
  ],
  question: design,
  verdict: (answer) => `A ${answer.class}, with ${answer.armor_left} to spare for armor`,
  picture: sheet,
};

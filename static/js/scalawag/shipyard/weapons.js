/** The section for the weapons on her bow and sides, and the ammunition that each brings. */

/** @import {Ammo, Budget, Mount, Survey, Weapon, WeaponModel} from "#types/scalawag" */
/** @import {ShipyardState} from "./state.js" */
import { button, iconButton, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { catalogue, modelOf } from "./catalogue.js";
import { budgetGauge, section } from "./components.js";
import { weaponsOn, withBattery } from "./edits.js";
import { describeBands, titleOf } from "./wording.js";

/** @type {Record<string, Mount>} */
const OPPOSITE = { port: "starboard", starboard: "port" };

/** Draw each mount's budget and weapons. @param {ShipyardState} state @param {Survey} survey */
export function weaponsSection(state, survey) {
  const rounds = pluralize(catalogue.rounds_per_weapon, "round");
  const batteries = catalogue.mounts.map((mount) => battery(state, mount, survey.budgets[mount]));
  return section(
    "weapons",
    "Weapons",
    h("p.hint", null, `Each brings ${rounds} to her common magazine.`),
    h("div.batteries", null, batteries),
  );
}

/** @param {ShipyardState} state @param {Mount} mount @param {Budget} budget */
function battery(state, mount, budget) {
  const weapons = weaponsOn(state.design, mount);
  const armable = budget.limit > 0 || weapons.length > 0;
  const opposite = OPPOSITE[mount];
  const mirror = () => state.change(withBattery(state.design, opposite, weapons));
  const rows = weapons.map((_, index) => weaponRow(state, weapons, index));
  return h(
    "div.battery",
    { key: mount, role: "group", "aria-label": `${titleOf(mount)} weapons`, tabindex: -1 },
    h("h3", null, titleOf(mount)),
    budgetGauge(budget),
    armable
      ? addWeaponRow(state, mount)
      : h("p.hint", null, "This hull is too light for weapons here."),
    rows.length > 0 && h("ol", null, rows),
    rows.length > 0 && opposite && button(`Mirror to ${opposite}`, mirror),
  );
}

/** @param {ShipyardState} state @param {Mount} mount */
function addWeaponRow(state, mount) {
  const { models } = catalogue;
  const model = models.find(({ name }) => name === state.nextModels[mount]) ?? models[0];
  const { weapon, pounds, ranges } = model;
  const added = { mount, weapon, pounds, ammo: /** @type {Ammo} */ (Object.keys(ranges)[0]) };

  const pick = (/** @type {string} */ name) =>
    state.update({ nextModels: { ...state.nextModels, [mount]: name } });
  const add = () =>
    state.change(withBattery(state.design, mount, [...weaponsOn(state.design, mount), added]));

  return h(
    "div.adder",
    null,
    select("Weapon to add", model.name, models.map(modelOption), pick),
    button("Add", add),
    h("p.hint", null, `Damage ${model.damage} · range ${describeBands(added)}`),
  );
}

/** @param {WeaponModel} model @returns {[string, string]} */
function modelOption({ name, points }) {
  return [name, `${name} · ${pluralize(points, "pt")}`];
}

/** @param {ShipyardState} state @param {Weapon[]} weapons @param {number} index */
function weaponRow(state, weapons, index) {
  const weapon = weapons[index];
  const model = modelOf(weapon);
  const bands = describeBands(weapon);
  const refit = (/** @type {Weapon[]} */ battery) =>
    state.change(withBattery(state.design, weapon.mount, battery));

  const load = (/** @type {string} */ ammo) =>
    refit(weapons.with(index, { ...weapon, ammo: /** @type {Ammo} */ (ammo) }));
  const remove = (/** @type {MouseEvent} */ event) => {
    // The last row goes, and its button with it.
    const group = /** @type {HTMLElement} */ (event.currentTarget).closest("div.battery");
    if (index === weapons.length - 1) /** @type {HTMLElement} */ (group).focus();
    refit(weapons.toSpliced(index, 1));
  };

  // A file may bring ammunition that does not suit, which has to show until it is changed.
  const choices = Object.entries(catalogue.ammo).filter(
    ([ammo]) => ammo in model.ranges || ammo === weapon.ammo,
  );
  return h(
    "li",
    null,
    h("b", null, model.name),
    h("small", { class: { bad: !bands } }, bands ? `range ${bands}` : "cannot fire this"),
    select(`Ammunition of weapon ${index + 1}`, weapon.ammo, choices, load),
    iconButton("x", `Remove weapon ${index + 1}`, remove),
  );
}

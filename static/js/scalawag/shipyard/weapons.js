/** The weapons on her bow and sides, and the ammunition that each brings. */

/** @import {Weapon} from "../my-ships.js" */
/** @import {Budget, Model, Survey} from "./catalogue.js" */
/** @import {Yard} from "./yard.js" */
import { button, iconButton, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { catalogue, modelOf } from "./catalogue.js";
import { weaponsOn, withBattery } from "./edits.js";
import { gauge, section } from "./parts.js";
import { bandsOf, titled } from "./words.js";

/** @type {Record<string, string>} */
const OPPOSITE = { port: "starboard", starboard: "port" };

/** @param {Yard} yard @param {Survey} survey */
export function weaponsSection(yard, survey) {
  const rounds = pluralize(catalogue.rounds_per_weapon, "round");
  const batteries = catalogue.mounts.map((mount) => battery(yard, mount, survey.budgets[mount]));
  return section(
    "weapons",
    "Weapons",
    h("p.hint", null, `Each brings ${rounds} to her common magazine.`),
    h("div.batteries", null, batteries),
  );
}

/** @param {Yard} yard @param {string} mount @param {Budget} budget */
function battery(yard, mount, budget) {
  const weapons = weaponsOn(yard.design, mount);
  const armable = budget.limit > 0 || weapons.length > 0;
  const opposite = OPPOSITE[mount];
  const mirror = () => yard.change(withBattery(yard.design, opposite, weapons));
  const rows = weapons.map((_, index) => weaponRow(yard, weapons, index));
  return h(
    "div.battery",
    { key: mount, role: "group", "aria-label": `${titled(mount)} weapons`, tabindex: -1 },
    h("h3", null, titled(mount)),
    gauge(budget),
    armable ? adder(yard, mount) : h("p.hint", null, "This hull is too light for weapons here."),
    rows.length > 0 && h("ol", null, rows),
    rows.length > 0 && opposite && button(`Mirror to ${opposite}`, mirror),
  );
}

/** @param {Yard} yard @param {string} mount */
function adder(yard, mount) {
  const { models } = catalogue;
  const model = models.find(({ name }) => name === yard.picked[mount]) ?? models[0];
  const { weapon, pounds, ranges } = model;
  const added = { mount, weapon, pounds, ammo: Object.keys(ranges)[0] };

  const pick = (/** @type {string} */ name) =>
    yard.show({ picked: { ...yard.picked, [mount]: name } });
  const add = () =>
    yard.change(withBattery(yard.design, mount, [...weaponsOn(yard.design, mount), added]));

  return h(
    "div.adder",
    null,
    select("Weapon to add", model.name, models.map(offer), pick),
    button("Add", add),
    h("p.hint", null, `Damage ${model.damage} · range ${bandsOf(added)}`),
  );
}

/** @param {Model} model @returns {[string, string]} */
function offer({ name, points }) {
  return [name, `${name} · ${pluralize(points, "pt")}`];
}

/** @param {Yard} yard @param {Weapon[]} weapons @param {number} index */
function weaponRow(yard, weapons, index) {
  const weapon = weapons[index];
  const model = modelOf(weapon);
  const bands = bandsOf(weapon);
  const refit = (/** @type {Weapon[]} */ battery) =>
    yard.change(withBattery(yard.design, weapon.mount, battery));

  const load = (/** @type {string} */ ammo) => refit(weapons.with(index, { ...weapon, ammo }));
  const remove = (/** @type {any} */ event) => {
    // The last row goes, and its button with it.
    if (index === weapons.length - 1) event.currentTarget.closest(".battery").focus();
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

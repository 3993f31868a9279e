/** The form for a volley: a target and an ammunition for each weapon. */

/** @import {Ammo, Battery, Ship, Shot} from "#types/scalawag" */
/** @import {Context, View} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { sumTerms } from "../../game/ship-sheet.js";
import { button, select } from "../../lib/controls.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";
import { aimsOf, fireNow, layWeapons, shotsOf } from "../draft.js";
import { isSinking, shipName, silencedMounts } from "../ships.js";
import { describeCounts, describeOdds } from "../wording.js";

/** Draw the form for a volley from all the captain's ships. @param {Context} context */
export function gunsForm(context) {
  const { view, actions } = context;
  const { batteries, sheets } = view.game;
  const hold = () => actions.send({ do: "skip", step: view.step });
  return [
    faultNote(context),
    Object.entries(batteries).map(([id, all]) => shipGuns(context, sheets[id], all)),
    shotsOf(context).length > 0 && h("div.shortcuts", null, button("Hold all fire", hold)),
  ];
}

/** Draw one ship's weapons, mount by mount, and why any mount has no shot.
 * @param {Context} context @param {Ship} ship @param {Battery[]} batteries */
function shipGuns(context, ship, batteries) {
  const { view } = context;
  const bearing = groupBy(
    batteries.filter(({ barred }) => !barred),
    ({ mount }) => mount,
  );
  const mounts = [...groupBy(batteries, ({ mount }) => mount)];
  const idle = mounts
    .filter(([mount]) => !bearing.has(mount) && !silencedMounts(view, ship).includes(mount))
    .map(([mount, [{ barred }]]) => `${capitalize(mount)}: ${barred}`);
  const magazine = h("small", null, describeMagazine(context, ship));
  const lastChance = bearing.size > 0 && " This is her last chance to fire.";
  const outOfShot = view.game.out_of_shot?.[ship.id];
  return [
    h("h2.title", { key: ship.id }, `${ship.name}'s guns`, magazine),
    isSinking(view, ship) && h("p.last-shots", null, "She sinks as the round ends.", lastChance),
    outOfShot && h("p.out-of-shot", null, outOfShot),
    wreckedMountsNote(view, ship),
    mounts.map(([mount]) => mountGroup(context, ship, mount, bearing.get(mount) ?? [])),
    h("p.hint", null, batteries.length ? idle.join(" ") : "She has no weapons."),
  ];
}

/** Draw a note if the option of wrecked mounts is on, naming any mounts that it has silenced.
 * @param {View} view @param {Ship} ship */
export function wreckedMountsNote(view, ship) {
  if (!view.game.options.wrecked_mounts) return null;
  const silenced = silencedMounts(view, ship);
  const effect = silenced.length
    ? `her ${joinWithAnd(silenced)} weapons cannot fire`
    : "a destroyed bow or side loses its weapons";
  return h("p.hint.wrecked-mounts", null, `Wrecked mounts is on: ${effect}.`);
}

/** Return in words the rounds that the volley would leave a ship.
 * @param {Context} context @param {Ship} ship */
function describeMagazine({ view, preview }, ship) {
  if (view.game.options.unlimited_ammunition) return "unlimited shot";
  const left = preview?.magazines?.[ship.id];
  const carried = Object.entries(left ?? ship.magazine).filter(
    ([ammo]) => ship.magazine[/** @type {Ammo} */ (ammo)],
  );
  return carried.length ? `${left ? "leaves " : ""}${describeCounts(carried)}` : "no shot";
}

/** Return the shots that are laid for some of a ship's weapons.
 * @param {Context} context @param {Ship} ship @param {number[]} weapons */
function shotsBy(context, ship, weapons) {
  return shotsOf(context).filter((shot) => shot.ship === ship.id && weapons.includes(shot.weapon));
}

/** Draw the batteries of a mount that have a shot, if any do, and a button to fire them all.
 * @param {Context} context @param {Ship} ship @param {string} mount @param {Battery[]} batteries */
function mountGroup(context, ship, mount, batteries) {
  if (!batteries.length) return null;
  const weapons = batteries.flatMap(({ ready }) => ready);
  const shots = shotsBy(context, ship, weapons);
  const title = mount === "bow" ? "Bow" : `${capitalize(mount)} side`;
  const label = `${ship.name}'s ${title.toLowerCase()}`;
  const fireAll = fireButton(context, `Fire the ${mount === "bow" ? "bow" : "side"}`, shots);
  return h(
    "div.broadside",
    { key: `${ship.id} ${mount}`, role: "group", "aria-label": label },
    h("div.weapon", null, h("p.target", null, title), fireAll),
    batteries.map((battery) => batteryRows(context, ship, battery)),
    rollsNeeded(batteries, shots),
  );
}

/** @param {Context} context @param {string} label @param {Shot[]} shots @param {string} [name] */
function fireButton(context, label, shots, name) {
  const notice = { error: "Nothing is laid there. Choose a target in place of “Hold fire”." };
  const press = () => (shots.length ? fireNow(context, shots) : context.actions.setUi({ notice }));
  return button(label, press, { "aria-label": name, "aria-disabled": !shots.length });
}

/** Draw a menu for each weapon of a battery. Changing the first changes those that were laid alike.
 * @param {Context} context @param {Ship} ship @param {Battery} battery */
function batteryRows(context, ship, battery) {
  const aims = aimsOf(battery);
  const keyOf = (/** @type {number} */ weapon) => aimKey(shotsBy(context, ship, [weapon])[0]);
  /** @type {[string, string][]} */
  const options = aims.map((aim) => [
    aimKey(aim),
    `${targetName(context.view, aim.target)}, ${aim.ammo}: ${describeOdds(aim.odds)}`,
  ]);

  const rows = battery.ready.map((weapon, index) => {
    const weapons = index
      ? [weapon]
      : battery.ready.filter((each) => keyOf(each) === keyOf(weapon));
    const choose = (/** @type {string} */ key) => {
      const aim = aims.find((each) => aimKey(each) === key);
      layWeapons(context, ship.id, weapons, aim);
    };
    const [name, shots] = [`${battery.name} ${index + 1}`, shotsBy(context, ship, [weapon])];
    return h(
      "div.weapon",
      { key: weapon },
      select(name, keyOf(weapon), [["", "Hold fire"], ...options], choose),
      fireButton(context, "Fire", shots, `Fire ${name}`),
    );
  });
  return [h("p.prospect", null, `${battery.ready.length} × ${battery.name}`), rows];
}

/** Return the value that stands for a target and an ammunition in a menu, or "" for holding fire.
 * @param {{target: string, ammo: Ammo}} [aim] */
function aimKey(aim) {
  return aim ? `${aim.target} ${aim.ammo}` : "";
}

/** @param {View} view @param {string} id */
function targetName(view, id) {
  return `${shipName(view, id)}${isSinking(view, { id }) ? " (sinking)" : ""}`;
}

/** Draw each different roll to hit among some shots, term by term.
 * @param {Battery[]} batteries @param {Shot[]} shots */
function rollsNeeded(batteries, shots) {
  const laid = shots.flatMap(
    ({ weapon, target, ammo }) =>
      batteries.find(({ ready }) => ready.includes(weapon))?.shots[target]?.[ammo] ?? [],
  );
  const distinct = new Map(laid.map((odds) => [JSON.stringify(odds.needed), odds]));
  return [...distinct.values()].map(({ needed, is_best_case }) => {
    const dice = is_best_case ? " on 2d6, plus a move that you did not see" : " on 2d6";
    const total = h("span.term.total", null, h("b", null, needed.total), dice);
    return h("div.odds", null, h("p", null, sumTerms(needed), total));
  });
}

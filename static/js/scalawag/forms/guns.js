/** A volley: a target and an ammunition for each weapon, or for a whole side. */

/** @import {Context, View} from "../../table/types.js" */
/** @import {Battery, Odds, Ship, Shot} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { sumTerms } from "../../game/ship-sheet.js";
import { button, select } from "../../lib/controls.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";
import { fireNow, lay, shotsOf } from "../draft.js";
import { fight, isSinking, nameOf, silencedMounts } from "../fleet.js";
import { prospect } from "../wording.js";
import { wreckedMounts } from "./mounts.js";

/** @typedef {{key: string, target: string, ammo: string, odds: Odds}} Mark */

/** @param {Context} context */
export function gunsForm(context) {
  const { view, actions } = context;
  const { batteries, sheets } = fight(view);
  const hold = () => actions.send({ do: "skip", step: view.step });
  return [
    faultNote(context),
    Object.entries(batteries).map(([id, all]) => gunDeck(context, sheets[id], all)),
    shotsOf(context).length > 0 && h("div.shortcuts", null, button("Hold all fire", hold)),
  ];
}

/** @param {Context} context @param {Ship} ship @param {Battery[]} batteries */
function gunDeck(context, ship, batteries) {
  const mounts = [...groupBy(batteries, ({ mount }) => mount)];
  const bears = (/** @type {Battery[]} */ all) => all.some(({ barred }) => !barred);
  const outOfShot = fight(context.view).out_of_shot?.[ship.id];
  const idle = mounts
    .filter(([mount, all]) => !bears(all) && !silencedMounts(context.view, ship).includes(mount))
    .map(([mount, [{ barred }]]) => `${capitalize(mount)}: ${barred}`);
  return [
    h(
      "h2.title",
      { key: ship.id },
      `${ship.name}'s guns`,
      h("small", null, magazine(context, ship)),
    ),
    isSinking(context.view, ship) &&
      h(
        "p.last-shots",
        null,
        "She sinks as the round ends.",
        bears(batteries) && " This is her last chance to fire.",
      ),
    outOfShot && h("p.out-of-shot", null, outOfShot),
    wreckedMounts(context.view, ship),
    mounts.map(
      ([mount, all]) =>
        bears(all) &&
        side(
          context,
          ship,
          mount,
          all.filter(({ barred }) => !barred),
        ),
    ),
    h("p.hint", null, batteries.length ? idle.join(" ") : "She has no weapons."),
  ];
}

/** What would be left. @param {Context} context @param {Ship} ship */
function magazine({ view, preview }, ship) {
  if (fight(view).options.unlimited_ammunition) return "unlimited shot";
  const left = preview?.magazines?.[ship.id];
  const rounds = Object.entries(left ?? ship.magazine).filter(([ammo]) => ship.magazine[ammo]);
  return rounds.length
    ? `${left ? "leaves " : ""}${rounds.map(([ammo, count]) => `${count} ${ammo}`).join(", ")}`
    : "no shot";
}

/** @param {Battery} battery @returns {Mark[]} */
function marksOf({ shots }) {
  return Object.entries(shots).flatMap(([target, byAmmo]) =>
    Object.entries(byAmmo).map(([ammo, odds]) => ({
      key: `${target} ${ammo}`,
      target,
      ammo,
      odds,
    })),
  );
}

/** @param {Context} context @param {Ship} ship @param {number[]} weapons */
function laidOn(context, ship, weapons) {
  return shotsOf(context).filter((shot) => shot.ship === ship.id && weapons.includes(shot.weapon));
}

/** @param {Context} context @param {Ship} ship @param {string} mount @param {Battery[]} batteries */
function side(context, ship, mount, batteries) {
  const shots = laidOn(
    context,
    ship,
    batteries.flatMap(({ ready }) => ready),
  );
  const title = mount === "bow" ? "Bow" : `${capitalize(mount)} side`;
  return h(
    "div.broadside",
    {
      key: `${ship.id} ${mount}`,
      role: "group",
      "aria-label": `${ship.name}'s ${title.toLowerCase()}`,
    },
    h(
      "div.weapon",
      null,
      h("p.target", null, title),
      fireButton(context, `Fire the ${mount === "bow" ? "bow" : "side"}`, shots),
    ),
    batteries.map((battery) => batteryRows(context, ship, battery)),
    sums(batteries, shots),
  );
}

/** @param {Context} context @param {string} label @param {Shot[]} shots @param {string} [name] */
function fireButton(context, label, shots, name) {
  const notice = { error: "Nothing is laid there. Choose a target in place of “Hold fire”." };
  const press = () => (shots.length ? fireNow(context, shots) : context.actions.setUi({ notice }));
  return button(label, press, { "aria-label": name, "aria-disabled": !shots.length });
}

/** Changing the first of like weapons changes those that were laid alike.
 * @param {Context} context @param {Ship} ship @param {Battery} battery */
function batteryRows(context, ship, battery) {
  const marks = marksOf(battery);
  const keyOf = (/** @type {number} */ weapon) => {
    const [shot] = laidOn(context, ship, [weapon]);
    return shot ? `${shot.target} ${shot.ammo}` : "";
  };
  /** @type {[string, string][]} */
  const options = marks.map(({ key, target, ammo, odds }) => [
    key,
    `${targetName(context.view, target)}, ${ammo}: ${prospect(odds)}`,
  ]);

  const rows = battery.ready.map((weapon, index) => {
    const weapons = index
      ? [weapon]
      : battery.ready.filter((each) => keyOf(each) === keyOf(weapon));
    const choose = (/** @type {string} */ key) => {
      const mark = marks.find((each) => each.key === key);
      lay(context, ship.id, weapons, mark && { target: mark.target, ammo: mark.ammo });
    };
    const [name, shots] = [`${battery.name} ${index + 1}`, laidOn(context, ship, [weapon])];
    return h(
      "div.weapon",
      { key: weapon },
      select(name, keyOf(weapon), [["", "Hold fire"], ...options], choose),
      fireButton(context, "Fire", shots, `Fire ${name}`),
    );
  });
  return [h("p.prospect", null, `${battery.ready.length} × ${battery.name}`), rows];
}

/** @param {View} view @param {string} id */
function targetName(view, id) {
  return `${nameOf(view, id)}${isSinking(view, { id }) ? " (sinking)" : ""}`;
}

/** Each different sum among the shots that are laid. @param {Battery[]} batteries @param {Shot[]} shots */
function sums(batteries, shots) {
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

/** Every weapon that bears on her takes the best ammunition that is left. The rest stay as laid.
 * @param {Context} context @param {string} target */
export function turnGunsOn(context, target) {
  const { batteries, sheets, options } = fight(context.view);
  const turned = Object.entries(batteries).flatMap(([ship, all]) => {
    const left = { ...sheets[ship].magazine };
    const isStocked = (/** @type {{ammo: string}} */ { ammo }) =>
      options.unlimited_ammunition || left[ammo] > 0;
    const shots = all.flatMap((battery) =>
      battery.ready.flatMap((weapon) => {
        const ammo = bestAt(battery, target).find(isStocked)?.ammo;
        if (ammo) left[ammo] -= 1;
        return ammo ? { ship, weapon, target, ammo } : [];
      }),
    );
    const isFree = (/** @type {Shot} */ shot) =>
      shot.ship === ship && !shots.some(({ weapon }) => weapon === shot.weapon) && isStocked(shot);
    for (const shot of shotsOf(context)) {
      if (!isFree(shot)) continue;
      left[shot.ammo] -= 1;
      shots.push(shot);
    }
    return shots;
  });
  if (turned.some((shot) => shot.target === target))
    context.actions.edit({ do: "fire", shots: turned });
}

/** @param {Battery} battery @param {string} target */
function bestAt(battery, target) {
  const marks = marksOf(battery).filter((mark) => mark.target === target && mark.odds.chance);
  return marks.toSorted((one, other) => other.odds.expected - one.odds.expected);
}

/** The forms for a ship's fire, loads and sail. */

/** @import {Option} from "../lib/controls.js" */
/** @import {Context} from "../table/types.js" */
/** @import {Ammo, Broadside, Mark, Ship} from "./types.js" */
import { button, checkbox, radioGroup } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize, pluralize } from "../lib/text.js";
import { unseenWords } from "./cover.js";
import { actionOf, actionPreview, amend, byShip, setAction } from "./draft.js";
import { setFire } from "./firing.js";
import { BROADSIDES, battle, choicesOf, ourShips, shipById } from "./fleet.js";
import { prospect, working } from "./odds.js";
import { chargeName } from "./sheet.js";

/** @type {Record<Ammo, string>} */
const AMMO = {
  round: "Round shot carries furthest.",
  chain: "Chain shot is for rigging, at short range.",
  double: "Double shot hits hardest, only alongside, and is slow to load.",
  grape: "Grape sweeps the decks of a ship alongside, but not once a melee with her has begun.",
};

/** @param {Context} context @param {Ship} ship */
export function fireForm(context, ship) {
  const idle = actionPreview(context, ship)?.idle_guns;
  if (idle) return h("p.hint", null, idle.reason);

  const bears = (/** @type {Broadside} */ side) =>
    gunneryOf(context, ship, side)?.marks.length ?? 0;
  return BROADSIDES.toSorted((one, other) => bears(other) - bears(one)).map((side) =>
    broadside(context, ship, side),
  );
}

/** An unseen ship brings on no action step, so her fire goes with her plot.
 * @param {Context} context @param {Ship} ship */
export function ambushForm(context, ship) {
  if (!unseenWords(context.view, ship)) return null;

  return checkbox({
    label: "Fire at will after the move",
    hint: "If the turn has no action step, she fires at whatever bears. Firing reveals her.",
    checked: Boolean(actionOf(context, ship).at_will),
    set: (at_will) => setAction(context, ship, { at_will }),
  });
}

/** @param {Context} context @param {Ship} ship @param {Broadside} side */
function gunneryOf({ view }, ship, side) {
  return choicesOf(view, ship).gunnery?.[side];
}

/** @param {Context} context @param {Ship} ship @param {Broadside} side */
function broadside(context, ship, side) {
  const charge = battle(context.view).secrets[ship.id].loads[side];
  const { marks = [], bar } = gunneryOf(context, ship, side) ?? {};
  const order = actionOf(context, ship).fire?.[side];
  const odds = actionPreview(context, ship)?.odds[side];
  const targets = [...new Set(marks.map(({ target }) => target))];

  /** @type {Option<string>[]} */
  const options = [
    ...marks.map((mark) => markOption(context, mark, charge.shot, targets.length > 1)),
    { value: "hold", label: "Hold fire" },
    { value: "sea", label: "Into the sea" },
  ];
  const choose = (/** @type {string} */ value) => {
    const [target, aim] = value.split("/");
    setFire(context, ship, side, value === "hold" ? null : { target, aim: aim ?? "hull" });
  };
  const chosen = !order ? "hold" : order.target === "sea" ? "sea" : `${order.target}/${order.aim}`;
  const legend = `${capitalize(side)} guns · ${chargeName(charge)}`;

  const choice = radioGroup({ name: `fire-${side}`, legend, chosen, options, choose });

  if (!charge.ready) return h("p.legend", { key: side }, legend);
  if (!marks.length && !bar) return choice;
  if (!marks.length) {
    const why = h("small", null, order ? `The ${side} guns fire into the sea.` : bar?.reason);
    return h("details.idle", { key: side, "data-side": side }, h("summary", null, why), choice);
  }
  return h(
    "div.broadside",
    { key: side },
    choice,
    targets.map((target) => bearingNote(context, marks, target)),
    order && odds && [h("p.prospect", null, `${prospect(odds)}.`), working(odds)],
    !order &&
      marks.every((mark) => mark.odds?.chance === 0) &&
      h("p.hint", null, "A shot from here cannot do any damage."),
  );
}

/** @param {Context} context @param {Mark} mark @param {Ammo} shot @param {boolean} named @returns {Option<string>} */
function markOption({ view }, { target, aim, bar }, shot, named) {
  const part = shot === "grape" ? "Crew" : capitalize(aim);
  const label = named ? `${shipById(view, target).name}: ${part.toLowerCase()}` : part;
  return { value: `${target}/${aim}`, label, restriction: bar?.reason };
}

/** @param {Context} context @param {Mark[]} marks @param {string} target */
function bearingNote({ view }, marks, target) {
  const { range, rake } = /** @type {Mark} */ (marks.find((mark) => mark.target === target));
  const { name: named, hull, build } = shipById(view, target);
  const name = h("i", null, named);
  return h(
    "p.target",
    { key: target },
    name,
    ` at ${pluralize(range, "hex", "hexes")}`,
    rake && h("b", null, "rake"),
    h("small", null, ` hull ${hull} of ${build.hull}`),
  );
}

/** @param {Context} context @param {Ship} ship @returns {Option<Ammo>[]} */
function ammoOptions({ view }, ship) {
  const barred = choicesOf(view, ship).barred_ammo ?? {};
  const kinds = /** @type {Ammo[]} */ (Object.keys(AMMO));
  return kinds.map((value) => ({
    value,
    label: capitalize(value),
    restriction: barred[value]?.reason,
  }));
}

/** @param {Context} context @param {Ship} ship */
export function firstShotForm(context, ship) {
  const { loads } = battle(context.view).secrets[ship.id];
  const shot = (/** @type {Broadside} */ side) =>
    /** @type {Ammo} */ (context.draft?.command.shot?.[ship.id]?.[side] ?? loads[side].shot);
  const loadAll = () =>
    amend(context, {
      shot: byShip(ourShips(context), () => ({ port: shot("port"), starboard: shot("starboard") })),
    });

  return [
    BROADSIDES.map((side) =>
      radioGroup({
        name: `first-${side}`,
        legend: `${capitalize(side)} guns start with`,
        chosen: shot(side),
        options: ammoOptions(context, ship),
        terse: side === "port",
        choose: (ammo) => amend(context, { shot: { [ship.id]: { [side]: ammo } } }),
      }),
    ),
    ourShips(context).length > 1 && button("Load all my ships like this", loadAll),
    [...new Set(BROADSIDES.map(shot))].map((ammo) => h("p.hint", null, AMMO[ammo])),
  ];
}

/** @param {Context} context @param {Ship} ship */
export function loadForm(context, ship) {
  const preview = actionPreview(context, ship);
  const load = actionOf(context, ship).load ?? preview?.load;
  if (!load || !preview) return null;

  const sides = preview.loadable.map((value) => ({ value, label: capitalize(value) }));
  return [
    sides.length > 1 &&
      radioGroup({
        name: "load-side",
        legend: "One side can be loaded a turn",
        chosen: load.side,
        options: sides,
        choose: (side) => setAction(context, ship, { load: { ...load, side } }),
      }),
    radioGroup({
      name: "load-shot",
      legend: `Reload ${load.side} with`,
      chosen: load.shot,
      options: ammoOptions(context, ship),
      choose: (shot) => setAction(context, ship, { load: { ...load, shot } }),
    }),
    load.shot !== "round" && h("p.hint", null, AMMO[load.shot]),
  ];
}

/** @param {Context} context @param {Ship} ship */
export function sailForm(context, ship) {
  const bar = choicesOf(context.view, ship).full_sail_bar;
  const sail = actionOf(context, ship).sail ?? ship.sail;
  const able = ourShips(context).filter((each) => !choicesOf(context.view, each).full_sail_bar);
  const differ = able.some((each) => (actionOf(context, each).sail ?? each.sail) !== sail);
  const setAll = () => amend(context, { orders: byShip(able, () => ({ sail })) });

  const box = checkbox({
    label: "Carry full sail next turn",
    hint: bar?.reason ?? "Faster, but every rigging hit counts double.",
    checked: sail === "full",
    disabled: Boolean(bar),
    set: (full) => setAction(context, ship, { sail: full ? "full" : "battle" }),
  });
  return [box, differ && h("div.shortcuts", null, button(`All my ships to ${sail} sail`, setAll))];
}

/** The forms for a ship's fire, loads and sail. */

/** @import {Aim, Ammo, Broadside, Hits, Odds, Ship, TargetChoice} from "#types/wsim" */
/** @import {Option} from "../../lib/controls.js" */
/** @import {Context} from "../types.js" */
import { sumTerms } from "../../game/ship-sheet.js";
import { button, checkbox, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, percent, pluralize } from "../../lib/text.js";
import { actionOf, actionPreview, amend, byShip, setAction } from "../draft.js";
import { setFire } from "../gun-orders.js";
import { BROADSIDES, choicesOf, loadsOf, ourShips, shipById } from "../ships.js";
import { chargeName, hitsInWords, unseenWords } from "../wording.js";

/** @type {Record<Ammo, string>} */
const AMMO_HINTS = {
  round: "Round shot carries furthest.",
  chain: "Chain shot is for rigging, at short range.",
  double: "Double shot hits hardest, only alongside, and is slow to load.",
  grape: "Grape sweeps the decks of a ship alongside, but not once a melee with her has begun.",
};

/** Draw the choice of target for each broadside, with the side that has more targets first.
 * @param {Context} context @param {Ship} ship */
export function fireForm(context, ship) {
  const idle = actionPreview(context, ship)?.idle_guns;
  if (idle) return h("p.hint", null, idle.reason);

  const bears = (/** @type {Broadside} */ side) =>
    gunneryOf(context, ship, side)?.marks.length ?? 0;
  return BROADSIDES.toSorted((one, other) => bears(other) - bears(one)).map((side) =>
    broadsideForm(context, ship, side),
  );
}

/** Draw an unseen ship's order to fire at will. She brings on no action step, so her fire goes with
 * her plot.
 * @param {Context} context @param {Ship} ship */
export function hiddenFireForm(context, ship) {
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
function broadsideForm(context, ship, side) {
  const charge = loadsOf(context.view, ship)[side];
  const { marks = [], bar } = gunneryOf(context, ship, side) ?? {};
  const order = actionOf(context, ship).fire?.[side];
  const odds = actionPreview(context, ship)?.odds[side];
  const targets = [...new Set(marks.map(({ target }) => target))];

  /** @type {Option<string>[]} */
  const options = [
    ...marks.map((mark) => targetOption(context, mark, charge.shot, targets.length > 1)),
    { value: "hold", label: "Hold fire" },
    { value: "sea", label: "Into the sea" },
  ];
  const choose = (/** @type {string} */ value) => {
    const [target, aim = "hull"] = /** @type {[string, Aim?]} */ (value.split("/"));
    setFire(context, ship, side, value === "hold" ? null : { target, aim });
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
    targets.map((target) => targetNote(context, marks, target)),
    order && odds && [h("p.prospect", null, `${oddsInWords(odds)}.`), oddsWorking(odds)],
    !order &&
      marks.every((mark) => mark.odds?.chance === 0) &&
      h("p.hint", null, "A shot from here cannot do any damage."),
  );
}

/** @param {Context} context @param {TargetChoice} mark @param {Ammo} shot @param {boolean} named
 * @returns {Option<string>} */
function targetOption({ view }, { target, aim, bar }, shot, named) {
  const part = shot === "grape" ? "Crew" : capitalize(aim);
  const label = named ? `${shipById(view, target).name}: ${part.toLowerCase()}` : part;
  return { value: `${target}/${aim}`, label, restriction: bar?.reason };
}

/** @param {Context} context @param {TargetChoice[]} marks @param {string} target */
function targetNote({ view }, marks, target) {
  const { range, rake } = /** @type {TargetChoice} */ (
    marks.find((mark) => mark.target === target)
  );
  const { name, hull, build } = shipById(view, target);
  return h(
    "p.target",
    { key: target },
    h("i", null, name),
    ` at ${pluralize(range, "hex", "hexes")}`,
    rake && h("b", null, "rake"),
    h("small", null, ` hull ${hull} of ${build.hull}`),
  );
}

/** @param {Context} context @param {Ship} ship @returns {Option<Ammo>[]} */
function ammoOptions({ view }, ship) {
  const barred = choicesOf(view, ship).barred_ammo ?? {};
  const kinds = /** @type {Ammo[]} */ (Object.keys(AMMO_HINTS));
  return kinds.map((value) => ({
    value,
    label: capitalize(value),
    restriction: barred[value]?.reason,
  }));
}

/** Draw the choice of what her guns are loaded with at the start.
 * @param {Context} context @param {Ship} ship */
export function firstShotForm(context, ship) {
  const loads = loadsOf(context.view, ship);
  const shot = (/** @type {Broadside} */ side) =>
    context.draft?.command.shot?.[ship.id]?.[side] ?? loads[side].shot;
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
    [...new Set(BROADSIDES.map(shot))].map((ammo) => h("p.hint", null, AMMO_HINTS[ammo])),
  ];
}

/** Draw the choice of which side to reload, and with what.
 * @param {Context} context @param {Ship} ship */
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
    load.shot !== "round" && h("p.hint", null, AMMO_HINTS[load.shot]),
  ];
}

/** Draw the choice of battle sail or full sail. @param {Context} context @param {Ship} ship */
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

/** @param {Odds} odds */
function oddsInWords({ chance, expected }) {
  if (chance === 0) return "It cannot do any damage";
  return `${chance === 1 ? "Sure" : percent(chance)} to hit. Expect ${hitsInWords(expected, 1)}`;
}

/** Draw the hit number term by term, and what each face of the die would do. @param {Odds} odds */
function oddsWorking({ number, faces }) {
  const face = (/** @type {Hits} */ hits, /** @type {number} */ index) =>
    h("li", null, h("span.die", null, index + 1), h("span", null, hitsInWords(hits) || "miss"));
  const total = h("span.term.total", null, "hit number", h("b", null, number.total));

  return h(
    "div.odds",
    null,
    h("p", null, sumTerms(number), total),
    number.total >= 0 &&
      h("ol.faces", { "aria-label": "Hits for each face of the die" }, faces.map(face)),
  );
}

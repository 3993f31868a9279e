/** Changing ships' fire without losing what was chosen to go with it.
 *
 * The server refuses a reload for guns that stay loaded, and any gun order for a ship with nobody
 * at the guns. Such a choice is set aside for the step, and comes back when it can be carried out.
 */

/** @import {Context} from "../table/types.js" */
/** @import {Action, Broadside, Fire, Ship} from "./types.js" */
import { applyMergePatch } from "../lib/data.js";
import { actionOf, amend } from "./draft.js";
import { BROADSIDES, battle, choicesOf } from "./fleet.js";

/** @typedef {NonNullable<Action["fire"]>} Broadsides */
/** @typedef {Pick<Action, "fire" | "load">} GunOrders */

/** Return what has been set aside in this step, by ship.
 * @param {Context} context @returns {Record<string, GunOrders>} */
function setAside({ ui, view }) {
  return ui.own.setAside?.step === view.step ? ui.own.setAside.ships : {};
}

/** @param {Context} context @param {Record<string, GunOrders>} changes */
function putAside(context, changes) {
  const ships = { ...setAside(context), ...changes };
  context.actions.setOwn({ setAside: { step: context.view.step, ships } });
}

/** Replace each ship's fire, as one step for Undo.
 * @param {Context} context @param {[Ship, Broadsides][]} orders @param {...object} more patches */
export function layGuns(context, orders, ...more) {
  /** @type {Record<string, GunOrders>} */
  const waiting = {};
  const patches = orders.flatMap(([ship, fire]) => {
    const load = actionOf(context, ship).load ?? setAside(context)[ship.id]?.load;
    const { loads } = battle(context.view).secrets[ship.id];
    const isEmptied = load && (fire[load.side] || !loads[load.side].ready);
    waiting[ship.id] = isEmptied ? {} : { load };
    return [
      { orders: { [ship.id]: { fire: null } } },
      { orders: { [ship.id]: { fire, load: isEmptied ? load : null } } },
    ];
  });
  putAside(context, waiting);
  amend(context, ...patches, ...more);
}

/** Change one side's fire. Null holds it.
 * @param {Context} context @param {Ship} ship @param {Broadside} side @param {Fire | null} fire */
export function setFire(context, ship, side, fire) {
  layGuns(context, [[ship, applyMergePatch(actionOf(context, ship).fire, { [side]: fire })]]);
}

/** Return her fire at will. A side with no target goes on firing into the sea, if it was to.
 * @param {Context} context @param {Ship} ship @returns {Broadsides} */
export function atWill(context, ship) {
  const { fire = {} } = actionOf(context, ship);
  const unloading = BROADSIDES.filter((side) => fire[side]?.target === "sea");
  return {
    ...Object.fromEntries(unloading.map((side) => [side, fire[side]])),
    ...choicesOf(context.view, ship).at_will,
  };
}

/** Set her fire and her reload aside, along with a patch that takes her crew from the guns.
 * @param {Context} context @param {Ship} ship @param {object} patch */
export function leaveGuns(context, ship, patch) {
  const { fire = {}, load = setAside(context)[ship.id]?.load } = actionOf(context, ship);
  putAside(context, { [ship.id]: { fire: setAside(context)[ship.id]?.fire ?? fire, load } });
  amend(context, { orders: { [ship.id]: { fire: null, load: null } } }, patch);
}

/** Bring back her fire and her reload, along with a patch that returns men to the guns.
 * @param {Context} context @param {Ship} ship @param {object} patch */
export function manGuns(context, ship, patch) {
  layGuns(context, [[ship, setAside(context)[ship.id]?.fire ?? atWill(context, ship)]], patch);
}

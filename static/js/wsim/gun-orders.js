/** Changing ships' fire without losing what was chosen to go with it.
 *
 * The server refuses a reload for guns that stay loaded, and any gun order for a ship with nobody
 * at the guns. Such a choice is set aside for the step, and comes back when it can be carried out.
 */

/** @import {Broadside, Fire, Ship} from "#types/wsim" */
/** @import {Broadsides, Context, GunOrders} from "./types.js" */
import { applyMergePatch } from "../lib/data.js";
import { actionOf, amend } from "./draft.js";
import { BROADSIDES, choicesOf, loadsOf } from "./ships.js";

/** Return what has been set aside in this step, by ship.
 * @param {Context} context @returns {Record<string, GunOrders>} */
function ordersSetAside({ ui, view }) {
  return ui.own.setAside?.step === view.step ? ui.own.setAside.ships : {};
}

/** @param {Context} context @param {Record<string, GunOrders>} changes */
function setOrdersAside(context, changes) {
  const ships = { ...ordersSetAside(context), ...changes };
  context.actions.setOwn({ setAside: { step: context.view.step, ships } });
}

/** Replace each ship's fire, as one step for Undo. A reload for a side that then stays loaded is
 * set aside.
 * @param {Context} context @param {Ship[]} ships @param {(ship: Ship) => Broadsides} fireOf
 * @param {...object} more patches */
export function replaceFire(context, ships, fireOf, ...more) {
  /** @type {Record<string, GunOrders>} */
  const waiting = {};
  const patches = ships.flatMap((ship) => {
    const fire = fireOf(ship);
    const load = actionOf(context, ship).load ?? ordersSetAside(context)[ship.id]?.load;
    // The preview's `loadable` is for the fire before this change, so it cannot answer this.
    const isEmptied = load && (fire[load.side] || !loadsOf(context.view, ship)[load.side].ready);
    waiting[ship.id] = isEmptied ? {} : { load };
    return [
      { orders: { [ship.id]: { fire: null } } },
      { orders: { [ship.id]: { fire, load: isEmptied ? load : null } } },
    ];
  });
  setOrdersAside(context, waiting);
  amend(context, ...patches, ...more);
}

/** Change one side's fire. Null holds it.
 * @param {Context} context @param {Ship} ship @param {Broadside} side @param {Fire | null} fire */
export function setFire(context, ship, side, fire) {
  replaceFire(context, [ship], () =>
    applyMergePatch(actionOf(context, ship).fire, { [side]: fire }),
  );
}

/** Return the fire that the server suggests for a ship.
 * A side with no target goes on firing into the sea, if it was to.
 * @param {Context} context @param {Ship} ship @returns {Broadsides} */
export function fireAtWill(context, ship) {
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
  const aside = ordersSetAside(context)[ship.id];
  const { fire = {}, load = aside?.load } = actionOf(context, ship);
  setOrdersAside(context, { [ship.id]: { fire: aside?.fire ?? fire, load } });
  amend(context, { orders: { [ship.id]: { fire: null, load: null } } }, patch);
}

/** Bring back her fire and her reload, along with a patch that returns men to the guns.
 * @param {Context} context @param {Ship} ship @param {object} patch */
export function manGuns(context, ship, patch) {
  const fire = ordersSetAside(context)[ship.id]?.fire ?? fireAtWill(context, ship);
  replaceFire(context, [ship], () => fire, patch);
}

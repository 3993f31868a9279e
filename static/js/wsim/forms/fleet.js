/** The form for a captain of several ships: orders for them all, and each one's in brief. */

/** @import {Choices, Ship} from "#types/wsim" */
/** @import {Context} from "../types.js" */
import { button, icon } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import {
  actionOf,
  actionPreview,
  amend,
  clashes,
  followPatch,
  leaderOf,
  plotPatch,
  plotPreview,
} from "../draft.js";
import { fireAtWill, replaceFire } from "../gun-orders.js";
import { choicesOf, chooseShip, ourShips, shipName } from "../ships.js";
import { ANCHOR_ORDERS, intentName, WITHDRAWING } from "../wording.js";

/** Draw the orders for all our ships, and a button that chooses each.
 * @param {Context} context @param {Ship} ordering */
export function fleetForm(context, ordering) {
  const { step } = context.view.game;
  const ships = ourShips(context);
  if (ships.length < 2) return null;

  const listed =
    step === "grapple" ? ships.filter((ship) => choicesOf(context.view, ship).alongside) : ships;
  const buttons = listed.map((ship) => shipButton(context, ship, ship === ordering));
  const list = h("div.fleet-list", null, buttons);
  if (step === "grapple") return list;

  const forAll = (step === "plot" ? sailingOrders : firingOrders)(context, ships);
  const props = { role: "group", "aria-label": "All your ships" };
  return [h("div.shortcuts.all-ships", props, h("b", null, "All:"), forAll), list];
}

/** @param {Context} context @param {Ship[]} ships */
function sailingOrders(context, ships) {
  /** @param {string} label
   * @param {(ship: Ship, choices: Choices) => object | "" | undefined} patch */
  function order(label, patch) {
    const underWay = ships.filter((ship) => !ship.anchor);
    const patches = underWay.flatMap((ship) => patch(ship, choicesOf(context.view, ship)) || []);
    return patches.length > 0 && button(label, () => amend(context, ...patches), { key: label });
  }

  return [
    order(
      "Follow the ship ahead",
      (ship, { ship_ahead }) => ship_ahead && followPatch(ship, ship_ahead),
    ),
    order("Same as last turn", (ship, { same_as_last }) =>
      same_as_last && !leaderOf(context, ship) ? plotPatch(ship, same_as_last) : undefined,
    ),
    order("Hold course", (ship, { hold_course }) => hold_course && plotPatch(ship, hold_course)),
  ];
}

/** @param {Context} context @param {Ship[]} ships */
function firingOrders(context, ships) {
  const manned = ships.filter((ship) => !actionPreview(context, ship)?.idle_guns);
  return [
    button("Fire at will", () => replaceFire(context, manned, (s) => fireAtWill(context, s))),
    button("Hold fire", () => replaceFire(context, manned, () => ({}))),
  ];
}

/** @param {Context} context @param {Ship} ship @param {boolean} chosen */
function shipButton(context, ship, chosen) {
  const danger = dangerTo(context, ship);
  const label = [
    h("i", null, ship.name),
    danger && [icon("triangle-alert"), h("span.sr-only", null, danger)],
    h("span.order-summary", null, ordersInBrief(context, ship)),
  ];
  return button(label, () => chooseShip(context, ship), {
    key: ship.id,
    title: danger,
    "aria-pressed": chosen,
    style: { "--hull-left": `${(100 * ship.hull) / ship.build.hull}%` },
  });
}

/** @param {Context} context @param {Ship} ship */
function dangerTo(context, ship) {
  if (context.fault?.subject === ship.id) return context.fault.error;
  if (clashes(context).some(({ ships }) => ships.includes(ship.id))) return "She would collide.";
  if (plotPreview(context, ship)?.land_ahead) return "Land is close ahead.";
  if (ship.turns_away) return WITHDRAWING;
  return actionPreview(context, ship)?.warnings?.[0];
}

/** @param {Context} context @param {Ship} ship */
function ordersInBrief(context, ship) {
  if (context.fault?.subject === ship.id) return "refused";

  const command = context.draft?.command;
  if (command?.do === "act") return actionInBrief(context, ship);
  if (command?.do === "grapple") {
    const intents = Object.entries(command.grapples?.[ship.id] ?? {});
    const names = intents.map(([other, intent]) => intentName(intent, ship, other));
    return [...new Set(names)].join(", ");
  }

  const plot = plotPreview(context, ship)?.plot;
  const anchor = command?.anchor?.[ship.id];
  const parts = [
    leaderOf(context, ship) && "follows",
    ship.anchor && plot === "0" ? !anchor && "anchored" : plot,
    anchor && ANCHOR_ORDERS[anchor].toLowerCase(),
    actionOf(context, ship).parties?.length && "sends men",
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Context} context @param {Ship} ship */
function actionInBrief(context, ship) {
  const parties = actionPreview(context, ship)?.parties ?? [];
  if (parties.some(({ party }) => party.duty === "offensive")) return "boards";

  const fire = Object.values(actionOf(context, ship).fire ?? {});
  const targets = fire.map(({ target }) => shipName(context.view, target) ?? "the sea");
  if (parties.some(({ party }) => party.duty === "transfer")) targets.push("sends men");
  return targets.join(", ") || (parties.length ? "musters" : "–");
}

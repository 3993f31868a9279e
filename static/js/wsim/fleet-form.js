/** For a captain of several ships: orders for them all, and what each one has been told. */

/** @import {Context} from "../table/types.js" */
/** @import {Choices, Ship} from "./types.js" */
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import {
  actionOf,
  actionPreview,
  amend,
  byShip,
  clashes,
  following,
  leaderOf,
  plotPreview,
  plotting,
} from "./draft.js";
import { battle, choicesOf, choose, ourShips, shipById } from "./fleet.js";

/** @param {Context} context @param {Ship} ordering */
export function fleetForm(context, ordering) {
  const { step } = battle(context.view);
  const ships = ourShips(context);
  if (ships.length < 2) return null;

  const listed =
    step === "grapple" ? ships.filter((ship) => choicesOf(context.view, ship).alongside) : ships;
  return [
    step !== "grapple" &&
      h(
        "div.shortcuts.all-ships",
        { role: "group", "aria-label": "All your ships" },
        h("b", null, "All:"),
        (step === "plot" ? sailingOrders : firingOrders)(context, ships),
      ),
    h(
      "div.fleet-list",
      null,
      listed.map((ship) => row(context, ship, ship === ordering)),
    ),
  ];
}

/** @param {Context} context @param {Ship[]} ships */
function sailingOrders(context, ships) {
  /** @param {string} label @param {(ship: Ship, choices: Choices) => object | "" | undefined} patch */
  function order(label, patch) {
    const patches = ships.flatMap((ship) => patch(ship, choicesOf(context.view, ship)) || []);
    return button(label, () => amend(context, ...patches), {
      key: label,
      disabled: !patches.length,
    });
  }

  return [
    order(
      "Follow the ship ahead",
      (ship, { ship_ahead }) => ship_ahead && following(ship, ship_ahead),
    ),
    order(
      "Same as last turn",
      (ship, { same_as_last }) => same_as_last && plotting(ship, same_as_last),
    ),
    order("Hold course", (ship, { hold_course }) => hold_course && plotting(ship, hold_course)),
  ];
}

/** @param {Context} context @param {Ship[]} ships */
function firingOrders(context, ships) {
  const holdFire = { orders: byShip(ships, () => ({ fire: null, load: null })) };
  const manned = ships.filter((ship) => !actionPreview(context, ship)?.idle_guns);
  const atWill = {
    orders: byShip(manned, (ship) => ({ fire: choicesOf(context.view, ship).at_will ?? null })),
  };
  return [
    button("Fire at will", () => amend(context, holdFire, atWill)),
    button("Hold fire", () => amend(context, holdFire)),
  ];
}

/** @param {Context} context @param {Ship} ship @param {boolean} chosen */
function row(context, ship, chosen) {
  const inDanger =
    clashes(context).some(({ ships }) => ships.includes(ship.id)) ||
    actionPreview(context, ship)?.warnings;
  const label = [
    h("i", null, ship.name),
    inDanger && [icon("triangle-alert"), h("span.unseen", null, "warning")],
    h("span.told", null, told(context, ship)),
  ];
  return button(label, () => choose(context, ship), { key: ship.id, "aria-pressed": chosen });
}

/** @param {Context} context @param {Ship} ship */
function told(context, ship) {
  const command = context.draft?.command;
  if (command?.do === "grapple")
    return [...new Set(Object.values(command.grapples[ship.id] ?? {}))].join(", ");
  if (command?.do === "act") return actionInBrief(context, ship);

  const plot = plotPreview(context, ship)?.plot;
  const anchor = command?.anchor?.[ship.id] ?? (ship.anchor && plot === "0" && "anchored");
  if (anchor) return anchor;
  return leaderOf(context, ship) ? `follows, ${plot ?? ""}` : plot;
}

/** @param {Context} context @param {Ship} ship */
function actionInBrief(context, ship) {
  const parties = actionPreview(context, ship)?.parties ?? [];
  if (parties.some(({ party }) => party.duty === "offensive")) return "boards";

  const fire = Object.values(actionOf(context, ship).fire ?? {});
  const targets = fire.map(({ target }) => shipById(context.view, target)?.name ?? "the sea");
  return targets.join(", ") || (parties.length ? "musters" : "–");
}

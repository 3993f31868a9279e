/** For a captain of several ships: orders for them all, and what each one has been told. */

/** @import {Context} from "../table/types.js" */
/** @import {Broadsides} from "./firing.js" */
/** @import {Choices, Ship} from "./types.js" */
import { button, icon } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { intentName } from "./boarding-form.js";
import {
  actionOf,
  actionPreview,
  amend,
  clashes,
  following,
  leaderOf,
  plotPreview,
  plotting,
} from "./draft.js";
import { atWill, layGuns } from "./firing.js";
import { battle, choicesOf, choose, ourShips, shipById } from "./fleet.js";
import { ANCHOR_ORDERS } from "./helm-form.js";

export const WITHDRAWING = "She will withdraw unless she closes.";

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
    const underWay = ships.filter((ship) => !ship.anchor);
    const patches = underWay.flatMap((ship) => patch(ship, choicesOf(context.view, ship)) || []);
    return patches.length > 0 && button(label, () => amend(context, ...patches), { key: label });
  }

  return [
    order(
      "Follow the ship ahead",
      (ship, { ship_ahead }) => ship_ahead && following(ship, ship_ahead),
    ),
    order("Same as last turn", (ship, { same_as_last }) =>
      same_as_last && !leaderOf(context, ship) ? plotting(ship, same_as_last) : undefined,
    ),
    order("Hold course", (ship, { hold_course }) => hold_course && plotting(ship, hold_course)),
  ];
}

/** @param {Context} context @param {Ship[]} ships */
function firingOrders(context, ships) {
  const manned = ships.filter((ship) => !actionPreview(context, ship)?.idle_guns);
  const order = (/** @type {(ship: Ship) => Broadsides} */ fire) =>
    layGuns(
      context,
      manned.map((ship) => [ship, fire(ship)]),
    );
  return [
    button("Fire at will", () => order((ship) => atWill(context, ship))),
    button("Hold fire", () => order(() => ({}))),
  ];
}

/** @param {Context} context @param {Ship} ship @param {boolean} chosen */
function row(context, ship, chosen) {
  const danger = dangerTo(context, ship);
  const label = [
    h("i", null, ship.name),
    danger && [icon("triangle-alert"), h("span.unseen", null, danger)],
    h("span.told", null, context.fault?.subject === ship.id ? "refused" : told(context, ship)),
  ];
  return button(label, () => choose(context, ship), {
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
function told(context, ship) {
  const command = context.draft?.command;
  if (command?.do === "act") return actionInBrief(context, ship);
  if (command?.do === "grapple") {
    const intents = Object.entries(command.grapples[ship.id] ?? {});
    return [...new Set(intents.map(([other, intent]) => intentName(intent, ship, other)))].join(
      ", ",
    );
  }

  const plot = plotPreview(context, ship)?.plot;
  const parts = [
    leaderOf(context, ship) && "follows",
    ship.anchor && plot === "0" ? !command?.anchor?.[ship.id] && "anchored" : plot,
    ANCHOR_ORDERS[command?.anchor?.[ship.id]]?.toLowerCase(),
    actionOf(context, ship).parties?.length && "sends men",
  ];
  return parts.filter(Boolean).join(", ");
}

/** @param {Context} context @param {Ship} ship */
function actionInBrief(context, ship) {
  const parties = actionPreview(context, ship)?.parties ?? [];
  if (parties.some(({ party }) => party.duty === "offensive")) return "boards";

  const fire = Object.values(actionOf(context, ship).fire ?? {});
  const targets = fire.map(({ target }) => shipById(context.view, target)?.name ?? "the sea");
  if (parties.some(({ party }) => party.duty === "transfer")) targets.push("sends men");
  return targets.join(", ") || (parties.length ? "musters" : "–");
}

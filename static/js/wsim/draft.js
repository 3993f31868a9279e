/** Reading and changing the orders that are being written. */

/** @import {SeatView} from "#types/table" */
/** @import {Command, Context, View} from "../table/types.js" */
/** @import {Action, ActionPreview, PlotPreview, Ship} from "./types.js" */
import { applyMergePatch } from "../lib/data.js";
import { joinWithAnd } from "../lib/text.js";
import { battle, commanded, ourShips, shipById } from "./fleet.js";

/** Return a draft of what is sealed, or else of the usual orders, which the clock also gives.
 * Its `left_alone`, which the server ignores, marks the ships whose plot is still the usual one.
 * @param {View} view @param {SeatView} seat @returns {Command} */
export function freshDraft(view, seat) {
  const { step, secrets } = battle(view);
  const ships = commanded(view, seat);
  const usual = view.prompts.find((prompt) => prompt.seat === seat.seat)?.default;
  const orders = byShip(ships, ({ id }) => secrets[id].action ?? {});

  if (step === "grapple") {
    return {
      do: "grapple",
      grapples: usual?.grapples ?? byShip(ships, ({ id }) => secrets[id].intents),
    };
  }
  if (step === "action") return { do: "act", orders: usual?.orders ?? orders };

  const holdsCourse = (/** @type {string} */ id) =>
    !secrets[id].leader && !secrets[id].plot && (usual?.plots[id] ?? "0") !== "0";
  return {
    do: "plot",
    plots: byShip(ships, ({ id }) =>
      holdsCourse(id) ? usual?.plots[id] : (!secrets[id].leader && secrets[id].plot) || "",
    ),
    left_alone: byShip(ships, ({ id }) => holdsCourse(id) || undefined),
    follow: byShip(ships, ({ id }) => secrets[id].leader),
    anchor: byShip(ships, ({ id }) => secrets[id].anchor),
    orders,
  };
}

/** Keep the edits for the ships still held, and take fresh orders for those newly passed to us.
 * @param {Command} edited @param {Command} fresh @returns {Command} */
export function updateDraft(edited, fresh) {
  const shipsIn = (/** @type {Command} */ command) => command.orders ?? command.grapples;
  const fields = Object.keys({ ...edited, ...fresh }).filter((field) => field !== "do");
  const refit = (/** @type {string} */ field) => {
    const pairs = Object.keys(shipsIn(fresh)).map((id) => [
      id,
      (id in shipsIn(edited) ? edited : fresh)[field]?.[id],
    ]);
    return Object.fromEntries(pairs.filter(([, order]) => order !== undefined));
  };
  return { do: fresh.do, ...Object.fromEntries(fields.map((field) => [field, refit(field)])) };
}

/** Ships for which there is no value are left out.
 * @template T @param {Ship[]} ships @param {(ship: Ship) => T} value */
export function byShip(ships, value) {
  const pairs = ships.map((ship) => /** @type {const} */ ([ship.id, value(ship)]));
  return Object.fromEntries(pairs.filter(([, each]) => each !== undefined));
}

/** Change the draft by merge patches, as one step for Undo.
 * @param {Context} context @param {...object} patches */
export function amend({ draft, actions }, ...patches) {
  if (draft) actions.edit(patches.reduce(applyMergePatch, draft.command));
}

/** @param {Context} context @param {Ship} ship @returns {string} */
export function plotOf({ draft }, ship) {
  return draft?.command.plots?.[ship.id] ?? "";
}

/** Return whether she is holding her course for want of any plot.
 * @param {Context} context @param {Ship} ship */
export function isLeftAlone({ draft }, ship) {
  return Boolean(draft?.command.left_alone?.[ship.id]);
}

/** Return whether she is a lone ship with no plot yet, whose field is left empty to type in.
 * @param {Context} context @param {Ship} ship */
export function isBlank(context, ship) {
  return isLeftAlone(context, ship) && ourShips(context).length === 1;
}

/** @param {Context} context @param {Ship} ship @returns {string | undefined} */
export function leaderOf({ draft }, ship) {
  return draft?.command.follow?.[ship.id];
}

/** A patch that gives her a plot of her own. @param {Ship} ship @param {string} plot */
export function plotting(ship, plot) {
  return {
    plots: { [ship.id]: plot },
    follow: { [ship.id]: null },
    left_alone: { [ship.id]: null },
  };
}

/** A patch that has her follow. @param {Ship} ship @param {string} leader */
export function following(ship, leader) {
  return {
    plots: { [ship.id]: "" },
    follow: { [ship.id]: leader },
    left_alone: { [ship.id]: null },
  };
}

/** @param {Context} context @param {Ship} ship @param {string} plot */
export function setPlot(context, ship, plot) {
  amend(context, plotting(ship, plot));
}

/** Null is sent as it is, because leaving her out would keep an order that is already sealed.
 * @param {Context} context @param {Ship} ship @param {string | null} order */
export function setAnchor({ draft, actions }, ship, order) {
  if (!draft) return;
  const command =
    order === "weigh" ? applyMergePatch(draft.command, plotting(ship, "")) : draft.command;
  actions.edit({ ...command, anchor: { ...command.anchor, [ship.id]: order } });
}

/** @param {Context} context @param {Ship} ship @returns {Action} */
export function actionOf({ draft }, ship) {
  return draft?.command.orders?.[ship.id] ?? {};
}

/** @param {Context} context @param {Ship} ship @param {object} patch */
export function setAction(context, ship, patch) {
  amend(context, { orders: { [ship.id]: patch } });
}

/** @param {Context} context @param {Ship} ship @returns {PlotPreview | undefined} */
export function plotPreview({ preview }, ship) {
  return preview?.plots?.[ship.id];
}

/** @param {Context} context @param {Ship} ship @returns {ActionPreview | undefined} */
export function actionPreview({ preview }, ship) {
  return preview?.orders?.[ship.id];
}

/** The collisions that our own side can foresee.
 * @param {Context} context @returns {{ships: string[], spot: [number, number]}[]} */
export function clashes({ preview }) {
  return preview?.clashes ?? [];
}

/** Whether the draft is refused on her account. @param {Context} context @param {Ship} ship */
export function isAtFault({ fault }, ship) {
  return Boolean(fault) && (fault?.subject ?? ship.id) === ship.id;
}

/** @param {Context} context */
export function clashWarning(context) {
  const name = (/** @type {string} */ id) => shipById(context.view, id)?.name ?? "a ship";
  const meetings = clashes(context).map(({ ships }) => joinWithAnd(ships.map(name)));
  return meetings.length ? `They would collide: ${meetings.join("; ")}.` : null;
}

/** Return the question to ask before a cable is cut, since that cannot be undone.
 * @param {Command} command @param {View} view */
export function sealQuestion({ anchor = {} }, view) {
  const cutting = Object.keys(anchor).filter(
    (id) => anchor[id] === "cut" && battle(view).secrets[id]?.anchor !== "cut",
  );
  if (!cutting.length) return null;

  const names = joinWithAnd(cutting.map((id) => shipById(view, id).name));
  return `Cut the cable of ${names}? A ship that has cut her cable can never anchor again.`;
}

/** Reading and changing the orders that are being written. */

/** @import {SeatView} from "#types/table" */
/** @import {Action, ActionPreview, PlotPreview, Ship} from "#types/wsim" */
/** @import {Command, Context, View} from "./types.js" */
import { applyMergePatch } from "../lib/data.js";
import { joinWithAnd } from "../lib/text.js";
import { commandedShips, ourShips, shipById, shipName } from "./ships.js";

/** Return a draft of what is sealed, or else of the usual orders, which the clock also gives.
 * @param {View} view @param {SeatView} seat @returns {Command} */
export function freshDraft(view, seat) {
  const { step, secrets } = view.game;
  const ships = commandedShips(view, seat);
  const usual = view.prompts.find((prompt) => prompt.seat === seat.seat)?.default;
  const orders = byShip(ships, ({ id }) => secrets[id].action ?? {});

  if (step === "grapple") {
    const grapples = usual?.grapples ?? byShip(ships, ({ id }) => secrets[id].intents);
    return { do: "grapple", grapples };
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

/** Return a draft with the edits for the ships still held, and fresh orders for those newly passed
 * to us.
 * @param {Record<string, any>} edited @param {Record<string, any>} fresh */
export function updateDraft(edited, fresh) {
  const shipsIn = (/** @type {typeof fresh} */ command) => command.orders ?? command.grapples;
  const fields = Object.keys({ ...edited, ...fresh }).filter((field) => field !== "do");
  const merged = (/** @type {string} */ field) => {
    const pairs = Object.keys(shipsIn(fresh)).map((id) => [
      id,
      (id in shipsIn(edited) ? edited : fresh)[field]?.[id],
    ]);
    return Object.fromEntries(pairs.filter(([, order]) => order !== undefined));
  };
  return { do: fresh.do, ...Object.fromEntries(fields.map((field) => [field, merged(field)])) };
}

/** Return a value for each ship, by her id. Ships for which there is none are left out.
 * @template T @param {Ship[]} ships @param {(ship: Ship) => T | undefined} value
 * @returns {Record<string, T>} */
export function byShip(ships, value) {
  const pairs = ships.map((ship) => [ship.id, value(ship)]);
  return Object.fromEntries(pairs.filter(([, each]) => each !== undefined));
}

/** Change the draft by merge patches, as one step for Undo.
 * @param {Context} context @param {...object} patches */
export function amend({ draft, actions }, ...patches) {
  if (draft) actions.edit(patches.reduce(applyMergePatch, draft.command));
}

/** Return her plot as it has been typed.
 * @param {Context} context @param {Ship} ship @returns {string} */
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

/** Return the id of the ship that she is to follow, if any.
 * @param {Context} context @param {Ship} ship @returns {string | undefined} */
export function leaderOf({ draft }, ship) {
  return draft?.command.follow?.[ship.id];
}

/** Return a patch that gives her a plot of her own. @param {Ship} ship @param {string} plot */
export function plotPatch({ id }, plot) {
  return { plots: { [id]: plot }, follow: { [id]: null }, left_alone: { [id]: null } };
}

/** Return a patch that has her follow another ship. @param {Ship} ship @param {string} leader */
export function followPatch(ship, leader) {
  return { ...plotPatch(ship, ""), follow: { [ship.id]: leader } };
}

/** Give her a plot of her own. @param {Context} context @param {Ship} ship @param {string} plot */
export function setPlot(context, ship, plot) {
  amend(context, plotPatch(ship, plot));
}

/** Set her anchor order. Null is sent as it is, because leaving her out would keep an order that is
 * already sealed.
 * @param {Context} context @param {Ship} ship @param {string | null} order */
export function setAnchor({ draft, actions }, ship, order) {
  if (!draft) return;
  const command =
    order === "weigh" ? applyMergePatch(draft.command, plotPatch(ship, "")) : draft.command;
  actions.edit({ ...command, anchor: { ...command.anchor, [ship.id]: order } });
}

/** Return her drafted fire, load, sail and parties.
 * @param {Context} context @param {Ship} ship @returns {Action} */
export function actionOf({ draft }, ship) {
  return draft?.command.orders?.[ship.id] ?? {};
}

/** Change her fire, load, sail or parties by a merge patch.
 * @param {Context} context @param {Ship} ship @param {object} patch */
export function setAction(context, ship, patch) {
  amend(context, { orders: { [ship.id]: patch } });
}

/** Return the server's preview of her plot.
 * @param {Context} context @param {Ship} ship @returns {PlotPreview | undefined} */
export function plotPreview({ preview }, ship) {
  return preview?.plots?.[ship.id];
}

/** Return the server's preview of her fire, load and parties.
 * @param {Context} context @param {Ship} ship @returns {ActionPreview | undefined} */
export function actionPreview({ preview }, ship) {
  return preview?.orders?.[ship.id];
}

/** Return the collisions that our own side can foresee. @param {Context} context */
export function clashes({ preview }) {
  return preview?.clashes ?? [];
}

/** Return whether the draft is refused on her account.
 * @param {Context} context @param {Ship} ship */
export function isAtFault({ fault }, ship) {
  return Boolean(fault) && (fault?.subject ?? ship.id) === ship.id;
}

/** Return a warning that our own ships would collide, if they would. @param {Context} context */
export function clashWarning(context) {
  const name = (/** @type {string} */ id) => shipName(context.view, id) ?? "a ship";
  const meetings = clashes(context).map(({ ships }) => joinWithAnd(ships.map(name)));
  return meetings.length ? `They would collide: ${meetings.join("; ")}.` : null;
}

/** Return the question to ask before a cable is cut, since that cannot be undone.
 * @param {Command} command @param {View} view */
export function sealQuestion({ anchor = {} }, view) {
  const cutting = Object.keys(anchor).filter(
    (id) => anchor[id] === "cut" && view.game.secrets[id]?.anchor !== "cut",
  );
  if (!cutting.length) return null;

  const names = joinWithAnd(cutting.map((id) => shipById(view, id).name));
  return `Cut the cable of ${names}? A ship that has cut her cable can never anchor again.`;
}

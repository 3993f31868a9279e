/** What a lesson is made of, and the conditions and marks that every lesson needs. */

/** @import {Context, Entry, GameTypes} from "../table/types.js" */
import { myPrompt } from "./seats.js";

/** @typedef {string | {button: string}} Mark A selector, or a button by its name. */

/**
 * @template {GameTypes} [T=GameTypes]
 * @typedef {object} Step One thing that the guide can say.
 * @property {string} id
 * @property {string} title
 * @property {string} text
 * @property {(context: Context<T>) => unknown} when Return whether it fits the present moment.
 * @property {Mark[] | ((context: Context<T>) => Mark[])} [marks] What it points at, beginning
 *   with the next thing to press.
 * @property {boolean} [isNote] Whether it stays only until it is read, or the player goes on.
 * @property {boolean} [whileWaiting] Whether it is for when nothing is asked of the player.
 */

/**
 * @template {GameTypes} [T=GameTypes]
 * @typedef {object} Lesson What a game's `lesson.js` exports.
 * @property {Step<T>[]} STEPS The first that fits is shown.
 * @property {{name: string, isMet: (context: Context<T>) => unknown}[]} GOALS What is ticked off.
 * @property {{id: string, title: string, pitch: string, side: string, rival?: string}} NEXT
 *   The scenario that is offered afterwards.
 */

export const MAIN_BUTTON = ".prompt .main";
export const ADVICE = { button: "Ask for advice" };

/** Return whether the player has edited this step's orders, or has had advice on them.
 * @param {Context} context */
export function hasBegun({ draft, ui, view }) {
  return Boolean(draft?.history.length || (ui.advice?.why && ui.advice.step === view.step));
}

/** Return the log since this playing of the lesson began.
 * @template {GameTypes} T @param {Context<T>} context */
export function thisScene({ log }) {
  const start = log.findLastIndex((entry) => entry.kind === "fresh_start" && entry.turn === 0);
  return log.slice(start + 1);
}

/** Return this scene's entries of one kind about one ship.
 * @template {GameTypes} T @template {string} K
 * @param {Context<T>} context @param {K} kind @param {string} ship */
export function loggedEntries(context, kind, ship) {
  const found = thisScene(context).filter((entry) => entry.kind === kind && entry.ship === ship);
  return /** @type {Entry<Extract<T["event"], {kind: K}>>[]} */ (found);
}

/** Return whether the first entry is from this turn or the last, and the player has not yet begun
 * new orders.
 * @param {Context} context @param {{turn: number}[]} entries */
export function isFresh(context, [first]) {
  return first?.turn >= context.view.turn - 1 && !hasBegun(context);
}

/** Return whether the player's side has won. @param {Context} context */
export function hasWon({ view, you }) {
  return view.game.result?.winner === you.side;
}

/** Return whether the table awaits the player's orders. @param {Context} context */
export function isAsked(context) {
  return Boolean(myPrompt(context));
}

/** The step for an order that the rules refuse. @type {Step} */
export const REFUSED = {
  id: "refused",
  title: "Not allowed",
  text: "The rules do not allow that, and your orders say why. Undo takes back the last change.",
  when: ({ fault }) => fault,
  marks: [{ button: "Undo" }, ".orders .refusal"],
};

/** The step for when nothing else fits and nothing is asked. @type {Step} */
export const WAITING = {
  id: "waiting",
  title: "Stand by",
  text: "Nothing is asked of you just now. The bar above says whom the game waits for.",
  when: () => true,
  whileWaiting: true,
};

/** Scripts that are fetched when they are first needed, and not before the first screen. */

/** @import {Context} from "./types.js" */

export const NOT_FETCHED = "Part of the page did not arrive. Reload it: your orders are kept.";

/**
 * Asking for the module fetches it. The answer is undefined until it has come, and the page is
 * then drawn again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {(context: Pick<Context, "ui" | "act">) => T | undefined}
 */
export function later(load) {
  /** @type {T | undefined} */
  let module;
  let isAsked = false;

  /** @param {Context["act"]} act */
  async function bring(act) {
    isAsked = true;
    module = await load().catch(() => undefined);
    act.ui(module ? {} : { notice: { error: NOT_FETCHED } });
  }

  return ({ ui, act }) => {
    // A browser remembers a failed import, so none is tried while the link is down.
    if (!isAsked && ui.link !== "lost") bring(act);
    return module;
  };
}

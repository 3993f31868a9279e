/** Loads a script when it is first needed, which keeps it out of the first screen's download. */

/** @import {Context} from "../table/types.js" */

export const NOT_FETCHED = "Part of the page did not arrive. Reload it: your orders are kept.";

/**
 * Return a getter that fetches a module at its first call. The getter returns undefined until the
 * module has loaded, and the page is then drawn again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {(context: Pick<Context, "ui" | "actions">) => T | undefined}
 */
export function lazyImport(load) {
  /** @type {T | undefined} */
  let module;
  let isRequested = false;

  /** @param {Context["actions"]} actions */
  async function fetchModule(actions) {
    isRequested = true;
    module = await load().catch(() => undefined);
    actions.setUi(module ? {} : { notice: { error: NOT_FETCHED } });
  }

  return ({ ui, actions }) => {
    // A browser remembers a failed import, so none is tried while the connection is down.
    if (!isRequested && ui.connection !== "lost") fetchModule(actions);
    return module;
  };
}

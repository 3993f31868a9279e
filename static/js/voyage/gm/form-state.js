/** The place or the ship that the GM is editing: as the sea has it, with the GM's changes on top. */

/** @import {Place, Stranger} from "#types/voyage" */
/** @import {Context, Own} from "../types.js" */

/** Return the place as it would be saved. @param {Context} context @returns {Place | undefined} */
export function editedPlace(context) {
  const { key = "", opened, changes } = context.ui.own.place ?? {};
  return opened && { ...(context.view.game.sea?.places[key] ?? opened), ...changes };
}

/** Return the ship as she would be saved. @param {Context} context @returns {Stranger | undefined} */
export function editedStranger(context) {
  const { key = "", opened, changes, marks = [] } = context.ui.own.stranger ?? {};
  if (!opened) return undefined;

  const stranger = { ...(context.view.game.truth?.strangers[key] ?? opened), ...changes };
  return { ...stranger, route: [...(stranger.route ?? []), ...marks] };
}

/** Return whether closing the form would lose anything. @param {Own["place" | "stranger"]} form */
export function hasChanges(form) {
  return Boolean(form && (Object.keys(form.changes).length || form.marks?.length));
}

/** Record changes in an open form.
 * @param {Context} context @param {"place" | "stranger"} name @param {object} changes
 * @param {object} [more] other fields of the form */
export function changeForm({ ui, actions }, name, changes, more) {
  const form = ui.own[name];
  actions.setOwn({ [name]: { ...form, ...more, changes: { ...form?.changes, ...changes } } });
}

/** Keeps the half-made forms of the table page in the tab's storage, so that a reload loses
 * none. */

/** @import {Connection} from "../connection/connection.js" */
/** @import {Game, Ui, View} from "../types.js" */
/** @import {Store} from "./store.js" */
import { sessionStore } from "../../lib/storage.js";

/** The fields of `ui` that belong to one seat in one scene, as they are when it begins.
 * @satisfies {Partial<Ui>} */
export const BLANK_FORMS = {
  own: {},
  typed: {},
  overruling: null,
  campaign: null,
  fates: {},
  chosen: null,
  ordering: null,
  lapse: null,
  dropped: null,
};
const FIELDS = /** @type {(keyof typeof BLANK_FORMS)[]} */ (Object.keys(BLANK_FORMS));

/** Saves the `BLANK_FORMS` fields of `ui` whenever they change, and restores them. */
export class SavedForms {
  /** Where the forms on show are kept, and the game that they are for.
   * @type {{storageKey: string, dice: string} | null} */
  #open = null;

  /** @param {Store} store @param {Connection} connection @param {Game} game */
  constructor(store, connection, game) {
    this.game = game;
    this.store = store;
    this.connection = connection;
    store.onUiChange = (changes) => FIELDS.some((field) => field in changes) && this.#save();
  }

  /**
   * Show the forms that were kept for this seat, this point of view and this scene.
   * A rewind or a battle changes the dice. What was typed is then kept, but not what depends on
   * the position.
   * @param {View} view
   */
  restore(view) {
    const { table, seat, actingFor, viewingAs } = this.connection;
    const storageKey = `${table}/${seat}/forms/${view.scene}/${actingFor ?? viewingAs ?? ""}`;
    const dice = view.dice_hash;
    if (this.#open?.storageKey === storageKey && this.#open.dice === dice) return;

    const stored = sessionStore.get(storageKey);
    const forms = stored?.forms ?? BLANK_FORMS;
    const { typed, overruling } = forms;
    const own = Object.fromEntries(this.game.KEPT_ON_REWIND.map((name) => [name, forms.own[name]]));
    this.#open = { storageKey, dice };
    this.store.setUi({
      ...BLANK_FORMS,
      ...(stored?.dice === dice ? forms : { typed, overruling, own }),
    });
  }

  /** Take the forms off the page, and leave them kept for when this point of view returns. */
  close() {
    this.#open = null;
    this.store.setUi(BLANK_FORMS);
  }

  #save() {
    if (!this.#open) return;
    const { ui } = this.store.state;
    const forms = Object.fromEntries(FIELDS.map((field) => [field, ui[field]]));
    const { storageKey, dice } = this.#open;
    sessionStore.trySet(storageKey, { dice, forms });
  }
}

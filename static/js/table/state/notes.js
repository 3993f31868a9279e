/** The GM's notes: kept as they are typed, saved after a pause, and never silently overwritten. */

/** @import {Connection} from "../connection/connection.js" */
/** @import {State} from "../types.js" */
/** @import {Store} from "./store.js" */
import { sessionStore } from "../../lib/storage.js";

/**
 * @typedef {{text: string, was: string, sent?: string}} UnsavedNotes
 *   `was` is the table's notes that the text was typed over, and `sent` the last text sent.
 */

const PAUSE_MS = 1000;

/** Return whether the table's notes were changed elsewhere while ours were unsaved.
 * @param {Pick<State, "view" | "ui">} state */
export function hasNotesConflict({ view, ui }) {
  const saved = view?.notes;
  return Boolean(ui.notes && saved !== undefined && saved !== ui.notes.was);
}

/** Holds the GM's unsaved notes in `ui.notes`, and saves them to the table. */
export class NotesEditor {
  #timer = 0;
  #isSaving = false;

  /** @param {Store} store @param {Connection} connection */
  constructor(store, connection) {
    this.store = store;
    this.connection = connection;
  }

  /** Restore the unsaved notes of the seat at the screen. */
  restore() {
    this.store.setUi({ notes: sessionStore.get(this.#storageKey) });
  }

  /** Compare the unsaved notes with a new view, which may show that they have been saved. */
  refresh() {
    const { view, ui } = this.store.state;
    const unsaved = ui.notes;
    if (!unsaved || view?.notes === undefined) return;

    if (view.notes === unsaved.text && !this.#isSaving) return this.#setUnsaved(null);
    if (view.notes === unsaved.sent) this.#setUnsaved({ ...unsaved, was: view.notes });
    if (unsaved.text !== unsaved.sent) this.#timer ||= setTimeout(() => this.save(), PAUSE_MS);
  }

  /** Store the text, and save it after a pause in typing. @param {string} text */
  setText(text) {
    const { view, ui } = this.store.state;
    this.#setUnsaved({ was: view?.notes ?? "", ...ui.notes, text });
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), PAUSE_MS);
  }

  /** End a conflict by saving this text over the table's notes. @param {string} text */
  resolve(text) {
    this.#setUnsaved({ text, was: this.store.state.view?.notes ?? "" });
    this.save();
  }

  /** Send the unsaved notes, unless the connection is down, a save is under way or there is a
   * conflict. */
  async save() {
    clearTimeout(this.#timer);
    this.#timer = 0;
    const { view, ui } = this.store.state;
    const canSave = view?.notes !== undefined && ui.connection === "open" && !this.#isSaving;
    if (!ui.notes || !canSave || hasNotesConflict(this.store.state)) return;

    const { text, was } = ui.notes;
    this.#setUnsaved({ text, was, sent: text });
    this.#isSaving = true;
    const answer = await this.connection.command({ do: "set_notes", text, was });
    this.#isSaving = false;
    if (!answer.ok && !hasNotesConflict(this.store.state)) this.store.setUi({ notice: answer });
    this.refresh();
  }

  /** @param {UnsavedNotes | null} notes */
  #setUnsaved(notes) {
    this.store.setUi({ notes });
    sessionStore.trySet(this.#storageKey, notes);
  }

  get #storageKey() {
    return `${this.connection.table}/${this.connection.seat}/notes`;
  }
}

/** The commands that await the server's answer, oldest first. They are kept across a reload. */

/** @import {Command} from "../types.js" */
import { localStore, sessionStore } from "../../lib/storage.js";

const REFUSALS_KEPT = 20;

/** @typedef {{seat: number, message: Command & {id: string}}} PendingCommand */

/** The queue of unanswered commands, which is stored for the tab. */
export class Outbox {
  /** @type {PendingCommand[]} */
  #entries;
  #table;

  /** @param {string} table */
  constructor(table) {
    this.#table = table;
    this.#entries = sessionStore.get(`${table}/outbox`) ?? [];
  }

  /** Return the command that is to be sent next, if any. @returns {PendingCommand | undefined} */
  get oldest() {
    return this.#entries[0];
  }

  /**
   * Return whether a command has been refused in any tab of this browser.
   *
   * A duplicated tab starts with a copy of the outbox. The server acts on an accepted command only
   * once, but it forgets a refused one, and might accept the copy after later commands.
   * @param {string} id
   */
  wasRefused(id) {
    return this.#refused.includes(id);
  }

  /** Put a command at the end of the queue. @param {PendingCommand} entry */
  add(entry) {
    this.#save([...this.#entries, entry]);
  }

  /** Take an answered command off the queue, and record it if it was refused.
   * @param {string} id @param {boolean} wasAccepted */
  remove(id, wasAccepted) {
    this.#save(this.#entries.filter(({ message }) => message.id !== id));
    if (wasAccepted || this.wasRefused(id)) return;
    localStore.trySet(`${this.#table}/refused`, [...this.#refused, id].slice(-REFUSALS_KEPT));
  }

  /** @returns {string[]} */
  get #refused() {
    return localStore.get(`${this.#table}/refused`) ?? [];
  }

  /** @param {PendingCommand[]} entries */
  #save(entries) {
    this.#entries = entries;
    sessionStore.trySet(`${this.#table}/outbox`, entries);
  }
}

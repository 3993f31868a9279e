/**
 * Keeps a tool's unsaved drafts in the browser, so that no tab can overwrite another's.
 *
 * Each unsaved draft has a `localStorage` entry of its own until it is saved or thrown away. A tab
 * also remembers the draft that it has open, and goes back to that one after a reload.
 */

import { isSame, randomKey } from "./data.js";
import { localStore, sessionStore } from "./storage.js";

/**
 * @template T
 * @typedef {{id: string, draft: T, unsaved: boolean, at: number}} DraftEntry
 *   `at` is when it was last changed, in milliseconds.
 */

/** The entry of the last draft that had nothing unsaved, which a new tab may open. */
const SAVED = "saved";
/** What `localStore` puts before each key. */
const PREFIX = "seaboard/";

/** One tool's unsaved drafts, one of which is open in this tab.
 * @template T a draft, which is any JSON value */
export class UnsavedDrafts {
  /** What this tab has open. @type {DraftEntry<T> | null} */
  #open = null;
  #name;

  /** @param {string} name such as "editor/drafts" */
  constructor(name) {
    this.#name = name;
    addEventListener("storage", ({ key, newValue }) => {
      const open = this.#open;
      const isWritten = open?.unsaved && newValue && key === PREFIX + this.#key(open.id);
      // Another tab has gone on from the same draft, so this tab's needs an entry of its own.
      if (isWritten && !this.#openEntryId()) this.save(open.draft, true);
    });
  }

  /** Return the draft that this tab had open, or in a new tab the latest.
   * @returns {DraftEntry<T> | null} */
  resume() {
    const own = sessionStore.get(this.#name);
    this.#open = own ?? this.#entries()[0] ?? null;
    if (this.#open?.unsaved) this.save(this.#open.draft, true);
    else if (this.#open) sessionStore.trySet(this.#name, this.#open);
    return this.#open;
  }

  /**
   * Store the open draft in place of its last version, and return whether there was room.
   * @param {T} draft @param {boolean} unsaved false takes it off the list of unsaved drafts
   */
  save(draft, unsaved) {
    const ownId = this.#openEntryId();
    const id = unsaved ? (ownId ?? this.#idOf(draft) ?? randomKey()) : SAVED;
    const isUnchanged = this.#open?.id === id && isSame(this.#open.draft, draft);
    const entry = { id, draft, unsaved, at: (isUnchanged && this.#open?.at) || Date.now() };
    if (ownId && !unsaved) this.discard(ownId);

    const isStored = localStore.trySet(this.#key(id), entry);
    // Without room the entry holds the last version that fitted, which the next one replaces.
    if (isStored || !unsaved) this.#open = entry;
    return sessionStore.trySet(this.#name, entry) && isStored;
  }

  /** Leave the open draft on the list, so that the next one that is saved does not replace it. */
  detach() {
    this.#open = null;
  }

  /** Return the unsaved drafts other than the open one, latest first. To go on with one of them,
   * call `detach` and then `save` it. */
  others() {
    return this.#entries().filter(
      ({ draft, unsaved }) => unsaved && !isSame(draft, this.#open?.draft),
    );
  }

  /** Throw a draft away. @param {string} id */
  discard(id) {
    storage()?.removeItem(PREFIX + this.#key(id));
  }

  /** Return the id of the open draft's entry, unless another tab has changed or removed it. */
  #openEntryId() {
    const open = this.#open;
    const isOurs = open?.unsaved && isSame(localStore.get(this.#key(open.id))?.draft, open.draft);
    return isOurs ? open.id : undefined;
  }

  /** @param {T} draft */
  #idOf(draft) {
    return this.#entries().find((entry) => entry.unsaved && isSame(entry.draft, draft))?.id;
  }

  /** @returns {DraftEntry<T>[]} */
  #entries() {
    return Object.keys(storage() ?? {})
      .filter((key) => key.startsWith(PREFIX + this.#key("")))
      .flatMap((key) => localStore.get(key.slice(PREFIX.length)) ?? [])
      .sort((one, other) => other.at - one.at);
  }

  /** @param {string} id */
  #key(id) {
    return `${this.#name}/${id}`;
  }
}

/** Return `localStorage`, or null where the site's data is blocked. */
function storage() {
  try {
    return localStorage;
  } catch {
    return null;
  }
}

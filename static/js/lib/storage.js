/** Stores JSON values in the browser. */

/** Return a store of JSON values over a `Storage`.
 * @param {() => Storage} storage which throws where the site's data is blocked */
function jsonStore(storage) {
  /** Store a value, and throw if storage is full or blocked.
   * @param {string} key @param {unknown} value */
  const set = (key, value) => storage().setItem(`seaboard/${key}`, JSON.stringify(value ?? null));

  return {
    set,

    /** Return the stored value, or null if there is none that can be read. @param {string} key */
    get(key) {
      try {
        return JSON.parse(storage().getItem(`seaboard/${key}`) ?? "null");
      } catch {
        return null;
      }
    },

    /** Store a value that the page can go on without, and return whether it was stored.
     * @param {string} key @param {unknown} value */
    trySet(key, value) {
      try {
        set(key, value);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** The store that lasts as long as the tab. Drafts of orders go here, since they are secrets. */
export const sessionStore = jsonStore(() => sessionStorage);
/** The store that lasts between visits. */
export const localStore = jsonStore(() => localStorage);

/** What the browser keeps between visits. */

/** @param {Storage} storage */
function shelf(storage) {
  return {
    /** @param {string} key */
    get: (key) => JSON.parse(storage.getItem(`seaboard/${key}`) ?? "null"),
    /** @param {string} key @param {unknown} value */
    set: (key, value) => storage.setItem(`seaboard/${key}`, JSON.stringify(value ?? null)),
  };
}

/** Drafts are secrets, so they go when the tab does. */
export const forThisTab = shelf(sessionStorage);
export const forGood = shelf(localStorage);

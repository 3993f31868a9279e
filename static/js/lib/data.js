/** Helpers for lists, maps, plain data and random keys. */

/** Return whether two pieces of plain data are written alike as JSON.
 * @param {unknown} one @param {unknown} other */
export function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

/**
 * Group items by a key, in the order that each key first appears, as `Map.groupBy` does
 * in the browsers that have it.
 * @template T, K
 * @param {Iterable<T>} items @param {(item: T) => K} keyFor
 * @returns {Map<K, T[]>}
 */
export function groupBy(items, keyFor) {
  /** @type {Map<K, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyFor(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** Return a function that caches its result for each object. Views and drafts share the parts
 * that have not changed, so those are not worked on again.
 * @template {object} T @template R @param {(part: T) => R} work @returns {(part: T) => R} */
export function cacheByIdentity(work) {
  /** @type {WeakMap<T, R>} */
  const results = new WeakMap();
  return (part) => {
    if (!results.has(part)) results.set(part, work(part));
    return /** @type {R} */ (results.get(part));
  };
}

/** Return a random key. `randomUUID` is missing from a page that is shared over plain HTTP. */
export function randomKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/**
 * Apply a JSON Merge Patch (RFC 7396). What it does not touch is shared with the original.
 * @param {any} target @param {any} patch @returns {any}
 */
export function applyMergePatch(target, patch) {
  if (!isObject(patch)) return patch;

  const result = isObject(target) ? { ...target } : {};
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) delete result[key];
    else result[key] = applyMergePatch(result[key], value);
  }
  return result;
}

/** @param {unknown} value */
function isObject(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

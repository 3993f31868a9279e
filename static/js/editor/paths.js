/** Changing one part of a draft. The rest is shared with the old one, which Undo keeps. */

/** @import {Path} from "./types.js" */

/** @param {any} whole @param {Path} path @returns {any} */
export function partAt(whole, path) {
  return path.reduce((part, key) => part?.[key], whole);
}

/** A copy. With no value, the part is taken out.
 * @param {any} whole @param {Path} path @param {unknown} [value] @returns {any} */
export function withPart(whole, [key, ...deeper], value) {
  const part = deeper.length ? withPart(whole?.[key], deeper, value) : value;
  if (Array.isArray(whole)) {
    return whole.toSpliced(Number(key), 1, ...(part === undefined ? [] : [part]));
  }
  const changed = { ...whole, [key]: part };
  if (part === undefined) delete changed[key];
  return changed;
}

/** Remembers its result for each part, so that what an edit left alone is not drawn again.
 * @template {object} T @template R @param {(part: T) => R} work @returns {(part: T) => R} */
export function remembered(work) {
  /** @type {WeakMap<T, R>} */
  const results = new WeakMap();
  return (part) => {
    if (!results.has(part)) results.set(part, work(part));
    return /** @type {R} */ (results.get(part));
  };
}

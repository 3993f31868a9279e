/** Reads and changes one part of a draft. The rest is shared with the old draft, which Undo
 * keeps. */

/** @import {Path} from "./types.js" */

/** Return the string by which a piece's path is compared. @param {Path} path */
export const pathKey = (path) => path.join("/");

/** Return the part at a path, or undefined if there is none.
 * @param {any} whole @param {Path} path @returns {any} */
export function getAtPath(whole, path) {
  return path.reduce((part, key) => part?.[key], whole);
}

/** Return a copy with the part at a path replaced. With no value, the part is removed.
 * @param {any} whole @param {Path} path @param {unknown} [value] @returns {any} */
export function setAtPath(whole, [key, ...deeper], value) {
  const part = deeper.length ? setAtPath(whole?.[key], deeper, value) : value;
  if (Array.isArray(whole)) {
    return whole.toSpliced(Number(key), 1, ...(part === undefined ? [] : [part]));
  }
  const changed = { ...whole, [key]: part };
  if (part === undefined) delete changed[key];
  return changed;
}

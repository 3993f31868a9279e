/** Formats counts, lists and percentages in English. */

/** Return a number with its noun, as in `2 ships`.
 * @param {number} number @param {string} one @param {string} [many] */
export function pluralize(number, one, many = `${one}s`) {
  return `${number} ${number === 1 ? one : many}`;
}

/** Return names as in `A, B and C`. `Intl` would take a slow phone a tenth of a second to load.
 * @param {string[]} names */
export function joinWithAnd(names) {
  return names.length < 2 ? names.join("") : `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

/** Return the text with a capital first letter. @param {string} text */
export function capitalize(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Return a share as a whole percentage. @param {number} share from 0 to 1 */
export function percent(share) {
  return `${Math.round(share * 100)}%`;
}

/** Finding a game's terms in a sentence. */

/** @import {View} from "../table/types.js" */

/**
 * @typedef {object} Term
 * @property {string} name
 * @property {string} forms a pattern for its whole words, in any case, with no capturing group
 * @property {string} rule its anchor in the game's reference
 * @property {string} text
 * @typedef {{term: Term, start: number, end: number}} Use
 */

const MOST_REMEMBERED = 2000;
const DEEPEST_NAME = 5;

export class Finder {
  /** @type {Map<string, Use[]>} */
  #found = new Map();

  /** @param {Term[]} terms @param {string[]} [names] which are not terms, whatever they look like */
  constructor(terms, names = []) {
    const forms = terms.map((term) => `(${term.forms})`).join("|");
    this.terms = terms;
    this.names = names;
    this.pattern = new RegExp(`(?<![\\w-])(?:${forms})(?![\\w-])`, "gi");
  }

  /** @param {string} text */
  usesIn(text) {
    if (this.#found.size > MOST_REMEMBERED) this.#found.clear();
    const uses = this.#found.get(text) ?? this.#search(text);
    this.#found.set(text, uses);
    return uses;
  }

  /** @param {string} text @returns {Use[]} */
  #search(text) {
    const blotOut = (/** @type {string} */ rest, /** @type {string} */ name) =>
      rest.replaceAll(name, "_".repeat(name.length));
    return [...this.names.reduce(blotOut, text).matchAll(this.pattern)].map((match) => ({
      term: this.terms[match.slice(1).findIndex(Boolean)],
      start: match.index,
      end: match.index + match[0].length,
    }));
  }
}

/** Of the people, sides, ships and places, longest first. @param {View} view */
export function namesIn(view) {
  const company = [...Object.values(view.seats), ...view.sides].map(({ name }) => name);
  const all = new Set([...company, ...namedPieces(view.game, DEEPEST_NAME)]);
  return [...all].sort((one, other) => other.length - one.length);
}

/** @param {any} value @param {number} depth @returns {string[]} */
function namedPieces(value, depth) {
  if (!depth || !value || typeof value !== "object" || Array.isArray(value)) return [];
  if (value.name && (value.side || value.square)) return [value.name];
  return Object.values(value).flatMap((inner) => namedPieces(inner, depth - 1));
}

/** Finds a game's terms in a sentence. */

/** @import {View} from "../types.js" */

/**
 * @typedef {object} Term An entry in a game's glossary.
 * @property {string} name
 * @property {string} forms A pattern for its whole words, in any case, with no capturing group.
 * @property {string} rule Its anchor in the game's reference.
 * @property {string} text
 * @typedef {{term: Term, start: number, end: number}} TermMatch
 */

const MAX_CACHED = 2000;
const DEEPEST_NAME = 5;

/** Matches a glossary's terms in text, and caches the matches. */
export class TermFinder {
  /** @type {Map<string, TermMatch[]>} */
  #found = new Map();

  /** @param {Term[]} terms
   * @param {string[]} [names] which are not terms, whatever they look like */
  constructor(terms, names = []) {
    const forms = terms.map((term) => `(${term.forms})`).join("|");
    this.terms = terms;
    this.names = names;
    this.pattern = new RegExp(`(?<![\\w-])(?:${forms})(?![\\w-])`, "gi");
  }

  /** Return each use of a term in the text, in order. @param {string} text */
  usesIn(text) {
    if (this.#found.size > MAX_CACHED) this.#found.clear();
    const uses = this.#found.get(text) ?? this.#search(text);
    this.#found.set(text, uses);
    return uses;
  }

  /** @param {string} text @returns {TermMatch[]} */
  #search(text) {
    const mask = (/** @type {string} */ rest, /** @type {string} */ name) =>
      rest.replaceAll(name, "_".repeat(name.length));
    return [...this.names.reduce(mask, text).matchAll(this.pattern)].map((match) => ({
      term: this.terms[match.slice(1).findIndex(Boolean)],
      start: match.index,
      end: match.index + match[0].length,
    }));
  }
}

/** Return the names of the people, sides, ships and places, longest first. @param {View} view */
export function namesIn(view) {
  const people = [...Object.values(view.seats), ...view.sides].map(({ name }) => name);
  const all = new Set([...people, ...namedPieces(view.game, DEEPEST_NAME)]);
  return [...all].sort((one, other) => other.length - one.length);
}

/** @param {any} value @param {number} depth @returns {string[]} */
function namedPieces(value, depth) {
  if (!depth || !value || typeof value !== "object" || Array.isArray(value)) return [];
  if (value.name && (value.side || value.square)) return [value.name];
  return Object.values(value).flatMap((inner) => namedPieces(inner, depth - 1));
}

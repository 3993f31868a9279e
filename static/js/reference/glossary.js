/** The terms that the table explains, as the reference shows them. */

/** @import {Term} from "../table/glossary/finder.js" */
import { h } from "../lib/dom.js";

/** Fetch a game's glossary, and return its terms.
 * @param {string} ruleset @returns {Promise<Term[]>} */
export async function loadTerms(ruleset) {
  return (await import(`../${ruleset}/glossary.js`)).TERMS;
}

/** Return a term's definition, with a link to its rule.
 * @param {Term} term @param {string} ruleset */
export function definition({ name, text, rule }, ruleset) {
  const link = h("a", { href: `/rules/${ruleset}/#${rule}` }, name);
  return h("div", null, h("dt", null, link), h("dd", null, text));
}

/** Return the first term that has a word or phrase as one of its forms, with its game, or null.
 * @param {string} words @param {string[]} rulesets */
export async function findTerm(words, rulesets) {
  /** @param {Term} term */
  const fits = ({ name, forms }) =>
    name.toLowerCase() === words.toLowerCase() || new RegExp(`^(?:${forms})$`, "i").test(words);

  for (const ruleset of rulesets) {
    const term = (await loadTerms(ruleset)).find(fits);
    if (term) return { term, ruleset };
  }
  return null;
}

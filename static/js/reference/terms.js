/** The terms that the table explains, as the reference shows them. */

/** @import {Term} from "../terms/finding.js" */
import { h } from "../dom.js";

/** @param {string} ruleset @returns {Promise<Term[]>} */
export async function termsOf(ruleset) {
  return (await import(`../${ruleset}/glossary.js`)).TERMS;
}

/** @param {Term} term @param {string} ruleset */
export function definition({ name, text, rule }, ruleset) {
  const link = h("a", { href: `/rules/${ruleset}/#${rule}` }, name);
  return h("div", null, h("dt", null, link), h("dd", null, text));
}

/** The first definition of a word or phrase, in any of its forms.
 * @param {string} words @param {string[]} rulesets */
export async function meaningOf(words, rulesets) {
  /** @param {Term} term */
  const fits = ({ name, forms }) =>
    name.toLowerCase() === words.toLowerCase() || new RegExp(`^(?:${forms})$`, "i").test(words);

  for (const ruleset of rulesets) {
    const term = (await termsOf(ruleset)).find(fits);
    if (term) return { term, ruleset };
  }
  return null;
}

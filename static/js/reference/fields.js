/** The fields of a try-it form. They keep their own values, which are read when it is sent. */

/** @import {Child, Props} from "../lib/dom.js" */
/** @import {Values} from "./try-it.js" */
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";

/** Return a labelled input. @param {string} name @param {string} label @param {Props} props */
export function textField(name, label, props) {
  return h("label.text", null, label, h("input", { name, spellcheck: "false", ...props }));
}

/** Return a labelled input for a number, which is required.
 * @param {string} name @param {string} label @param {number} value
 * @param {number} min @param {number} max */
export function numberField(name, label, value, min, max) {
  return textField(name, label, { type: "number", required: true, value, min, max });
}

/** Return a labelled select.
 * @param {string} name @param {string} label @param {string | number} chosen
 * @param {[string | number, string][]} options values and names */
export function selectField(name, label, chosen, options) {
  const listed = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, capitalize(text)),
  );
  return h("label.text", null, label, h("select", { name }, listed));
}

/** Return a labelled select whose options are their own values.
 * @param {string} name @param {string} label @param {string[]} words @param {string} chosen */
export function wordField(name, label, words, chosen) {
  const options = words.map((word) => /** @type {[string, string]} */ ([word, word]));
  return selectField(name, label, chosen, options);
}

/** Return a function that makes selects of a game's own terms.
 * @param {Record<string, string[]>} terms by their kind @param {Record<string, string>} [names] */
export function termFields(terms, names = {}) {
  /** @param {string} word @returns {[string, string]} */
  const option = (word) => [word, names[word] ?? word.replaceAll("_", " ")];
  /** @param {string} name @param {string} label @param {string} chosen */
  return (name, label, chosen, kind = name) =>
    selectField(name, label, chosen, terms[kind].map(option));
}

/** Return a labelled checkbox. @param {string} name @param {string} label */
export function checkboxField(name, label) {
  return h("label.check", null, h("input", { type: "checkbox", name }), h("span", null, label));
}

/** Return a fieldset with a legend. @param {Child} legend @param {...Child} fields */
export function fieldGroup(legend, ...fields) {
  return h("fieldset", null, h("legend", null, legend), h("div.entries", null, fields));
}

/** Return the field for dice faces, which is left empty to have them rolled.
 * @param {string} label says which dice, in order @param {number} [sides] of the largest */
export function diceField(label, sides = 6) {
  const field = textField("dice", label, {
    // A phone's number pad has no space bar, and faces of two digits cannot be run together.
    inputmode: sides > 9 ? "text" : "numeric",
    pattern: sides > 9 ? "[0-9, ]*" : `[1-${sides}, ]*`,
    title: `Faces from 1 to ${sides}, with spaces between`,
    placeholder: "Leave empty to roll",
  });
  return h("div.whole", null, field);
}

/** Return the faces that were typed in the dice field.
 * @param {Values} values @param {number} [sides] of the largest die */
export function parseFaces(values, sides = 6) {
  return (values.dice.match(sides > 9 ? /\d+/g : /\d/g) ?? []).map(Number);
}

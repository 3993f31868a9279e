/** The fields of a try-it form. They keep their own values, which are read when it is sent. */

/** @import {Child, Props} from "../dom.js" */
/** @import {Values} from "./trial.js" */
import { h } from "../dom.js";
import { capital } from "../words.js";

/** @param {string} name @param {string} label @param {Props} props */
export function typed(name, label, props) {
  return h("label.text", null, label, h("input", { name, spellcheck: "false", ...props }));
}

/**
 * @param {string} name @param {string} label @param {number} value
 * @param {number} min @param {number} max
 */
export function number(name, label, value, min, max) {
  return typed(name, label, { type: "number", required: true, value, min, max });
}

/**
 * @param {string} name @param {string} label @param {string | number} chosen
 * @param {[string | number, string][]} options values and names
 */
export function menu(name, label, chosen, options) {
  const listed = options.map(([value, text]) =>
    h("option", { value, selected: value === chosen }, capital(text)),
  );
  return h("label.text", null, label, h("select", { name }, listed));
}

/** @param {string} name @param {string} label @param {string[]} words @param {string} chosen */
export function oneOf(name, label, words, chosen) {
  const options = words.map((word) => /** @type {[string, string]} */ ([word, word]));
  return menu(name, label, chosen, options);
}

/** Menus of a game's own words.
 * @param {Record<string, string[]>} terms by their kind @param {Record<string, string>} [names] */
export function termMenus(terms, names = {}) {
  /** @param {string} word @returns {[string, string]} */
  const option = (word) => [word, names[word] ?? word.replaceAll("_", " ")];
  /** @param {string} name @param {string} label @param {string} chosen */
  return (name, label, chosen, kind = name) => menu(name, label, chosen, terms[kind].map(option));
}

/** @param {string} name @param {string} label */
export function tick(name, label) {
  return h("label.check", null, h("input", { type: "checkbox", name }), h("span", null, label));
}

/** @param {Child} legend @param {...Child} fields */
export function group(legend, ...fields) {
  return h("fieldset", null, h("legend", null, legend), h("div.entries", null, fields));
}

/** @param {string} label says which dice, in order @param {number} [sides] of the largest */
export function dice(label, sides = 6) {
  const field = typed("dice", label, {
    // A phone's number pad has no space bar, and faces of two digits cannot be run together.
    inputmode: sides > 9 ? "text" : "numeric",
    pattern: sides > 9 ? "[0-9, ]*" : `[1-${sides}, ]*`,
    title: `Faces from 1 to ${sides}, with spaces between`,
    placeholder: "Leave empty to roll",
  });
  return h("div.whole", null, field);
}

/** @param {Values} values @param {number} [sides] of the largest die */
export function faces(values, sides = 6) {
  return (values.dice.match(sides > 9 ? /\d+/g : /\d/g) ?? []).map(Number);
}

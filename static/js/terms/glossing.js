/** Marking the first use of each term in a section of the page. */

/** @import {Part, Tag} from "../dom.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Term} from "./finding.js" */
import { h } from "../dom.js";
import { termLink } from "./card.js";
import { Finder, namesIn } from "./finding.js";

/**
 * @typedef {object} Scope A section, or one line of the log.
 * @property {Set<Term>} marked
 * @property {Set<Term>} passedOver where a word cannot be a link
 */

/** A link cannot go in a control, and the rows of a sheet are too close for one each. */
const NO_ROOM = new Set(["button", "label", "summary", "dt"]);
const LEFT_ALONE = new Set(["a", "svg", "select", "textarea", "bdi", "i"]);
const NOT_OURS = /(^| )(account|briefing|dateline|chat|tabs|unseen)( |$)/;

export class Glosser {
  /** What each node last became, so that one which has not changed is not drawn again.
   * @type {WeakMap<Tag, {children: Part[], marks: string, result: Tag}>} */
  #made = new WeakMap();
  /** @type {WeakMap<Tag, Tag>} */
  #lines = new WeakMap();
  /** @type {View | null} */
  #view = null;
  #isListing = false;
  #redraw = () => {};

  /** @param {string} ruleset @param {Term[]} terms */
  constructor(ruleset, terms) {
    this.ruleset = ruleset;
    this.plain = new Finder(terms);
    this.finder = this.plain;
  }

  /** @param {Context} context @param {Tag} part */
  gloss({ view, act }, part) {
    if (view !== this.#view) this.#learnNames(view);
    this.#redraw = () => act.ui({});
    return this.#node(part, newScope());
  }

  /** @param {View} view */
  #learnNames(view) {
    const names = namesIn(view).filter((name) => this.plain.usesIn(name).length);
    this.#view = view;
    if (String(names) === String(this.finder.names)) return;
    this.finder = new Finder(this.plain.terms, names);
    this.#made = new WeakMap();
    this.#lines = new WeakMap();
  }

  /** @param {Tag} node @param {Scope} scope @returns {Tag} */
  #node(node, scope) {
    if (isLeftAlone(node)) return node;
    if (NO_ROOM.has(node.name) || node.props.role === "alert") {
      for (const { term } of this.#usesWithin(node)) scope.passedOver.add(term);
      return node;
    }
    if (hasClass(node, "log")) return this.#log(node);
    if (hasClass(node, "orders")) return this.#orders(node);
    // What is folded away must not use up a term's one mark.
    const isApart = node.name === "section" || node.name === "details";
    const inner = isApart ? { ...scope, marked: new Set(foldedWith(node, scope)) } : scope;
    return this.#withMarks(node, inner);
  }

  /** @param {Tag} node @param {Scope} scope */
  #withMarks(node, scope) {
    const before = scope.marked.size;
    const children = node.children.map((child) =>
      typeof child === "string" ? this.#sentence(child, scope) : this.#node(child, scope),
    );
    if (areSame(children, node.children)) return node;

    const marks = [...scope.marked]
      .slice(before)
      .map(({ name }) => name)
      .join();
    const old = this.#made.get(node);
    const isAsBefore = (/** @type {Part} */ child, /** @type {number} */ index) =>
      typeof node.children[index] === "string" || child === old?.children[index];
    if (old?.marks === marks && children.every(isAsBefore)) return old.result;

    const result = { ...node, children };
    this.#made.set(node, { children, marks, result });
    return result;
  }

  /** @param {string} text @param {Scope} scope @returns {Part} */
  #sentence(text, { marked }) {
    const pieces = [];
    let done = 0;
    for (const { term, start, end } of this.finder.usesIn(text)) {
      if (marked.has(term)) continue;
      marked.add(term);
      pieces.push(text.slice(done, start), termLink(this.ruleset, term, text.slice(start, end)));
      done = end;
    }
    // One element keeps it one item of a flex box, and no style catches one of this name.
    return done ? h("glossed-text", null, pieces, text.slice(done)) : text;
  }

  /** @param {Part} part @returns {ReturnType<Finder["usesIn"]>} */
  #usesWithin(part) {
    if (typeof part === "string") return this.finder.usesIn(part);
    return isLeftAlone(part) ? [] : part.children.flatMap((child) => this.#usesWithin(child));
  }

  /** The words on its buttons are explained in a fold at its foot. @param {Tag} orders */
  #orders(orders) {
    const scope = newScope();
    const marked = this.#withMarks(orders, scope);
    const links = this.#unmarked(scope);
    if (!links.length) return marked;

    const ontoggle = (/** @type {any} */ event) => {
      this.#isListing = event.target.open;
      this.#redraw();
    };
    const fold = h(
      "details.term-list",
      { open: this.#isListing, ontoggle },
      h("summary", null, "What these words mean"),
      this.#isListing && h("p.terms", null, links),
    );
    return { ...marked, children: [...marked.children, fold] };
  }

  /** Only the lines that open are the game's own prose. @param {Tag} node @returns {Tag} */
  #log(node) {
    const known = this.#lines.get(node);
    if (known) return known;

    const isLine = node.name === "details" && node.children.some(isWorking);
    const result = isLine ? this.#line(node) : mapTags(node, (child) => this.#log(child));
    this.#lines.set(node, result);
    return result;
  }

  /** @param {Tag} details */
  #line(details) {
    const scope = newScope();
    const marked = this.#withMarks(details, scope);
    const links = this.#unmarked(scope);
    const more = h("p.terms", null, "Terms:", links);
    const extend = (/** @type {Tag} */ child) =>
      isWorking(child) ? { ...child, children: [...child.children, more] } : child;
    return links.length ? mapTags(marked, extend) : marked;
  }

  /** @param {Scope} scope */
  #unmarked({ marked, passedOver }) {
    const terms = [...passedOver].filter((term) => !marked.has(term));
    return terms.map((term) => termLink(this.ruleset, term, term.name));
  }
}

/** @returns {Scope} */
function newScope() {
  return { marked: new Set(), passedOver: new Set() };
}

/** A section begins afresh, and a fold goes on from what is above it. @param {Tag} node @param {Scope} scope */
function foldedWith(node, scope) {
  return node.name === "details" ? scope.marked : [];
}

/** @param {Tag} node */
function isLeftAlone({ name, classes, props }) {
  const isUnread = props["aria-hidden"] || props.role === "img";
  return LEFT_ALONE.has(name) || isUnread || NOT_OURS.test(classes);
}

/** @param {Tag} node @param {string} name */
function hasClass({ classes }, name) {
  return classes.split(" ").includes(name);
}

/** @param {Part} part */
function isWorking(part) {
  return typeof part !== "string" && part.tag === "div.working";
}

/** @param {Tag} node @param {(child: Tag) => Tag} change */
function mapTags(node, change) {
  const children = node.children.map((child) =>
    typeof child === "string" ? child : change(child),
  );
  return areSame(children, node.children) ? node : { ...node, children };
}

/** @param {Part[]} one @param {Part[]} other */
function areSame(one, other) {
  return one.every((part, index) => part === other[index]);
}

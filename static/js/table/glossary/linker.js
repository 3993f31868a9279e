/** Links the first use of each term in a section of the page. */

/** @import {EventOn, Part, Tag} from "../../lib/dom.js" */
/** @import {Context, View} from "../types.js" */
/** @import {Term} from "./finder.js" */
import { h } from "../../lib/dom.js";
import { termLink } from "./card.js";
import { namesIn, TermFinder } from "./finder.js";

/**
 * @typedef {object} Scope A section, or one line of the log.
 * @property {Set<Term>} marked The terms that have been linked.
 * @property {Set<Term>} skipped The terms that were used where a word cannot be a link.
 */

/** A link cannot go in a control, and the rows of a sheet are too close for one each. */
const UNLINKABLE = new Set(["button", "label", "summary", "dt"]);
const LEFT_ALONE = new Set(["a", "svg", "select", "textarea", "bdi", "i"]);
const CLASSES_LEFT_ALONE = /(^| )(chart-text|briefing|dateline|chat|tabs|sr-only)( |$)/;

/** Rewrites described elements to link a glossary's terms, and caches what has not changed. */
export class TermLinker {
  /** What each node last became, so that one which has not changed is not drawn again.
   * @type {WeakMap<Tag, {children: Part[], marks: string, result: Tag}>} */
  #nodeCache = new WeakMap();
  /** @type {WeakMap<Tag, Tag>} */
  #logCache = new WeakMap();
  /** @type {View | null} */
  #view = null;
  #isListing = false;
  #redraw = () => {};

  /** @param {string} ruleset @param {Term[]} terms */
  constructor(ruleset, terms) {
    this.ruleset = ruleset;
    this.plain = new TermFinder(terms);
    this.finder = this.plain;
  }

  /** Return a part of the page with its terms linked. @param {Context} context @param {Tag} part */
  addLinks({ view, actions }, part) {
    if (view !== this.#view) this.#updateNames(view);
    this.#redraw = () => actions.setUi({});
    return this.#linkNode(part, newScope());
  }

  /** @param {View} view */
  #updateNames(view) {
    const names = namesIn(view).filter((name) => this.plain.usesIn(name).length);
    this.#view = view;
    if (String(names) === String(this.finder.names)) return;
    this.finder = new TermFinder(this.plain.terms, names);
    this.#nodeCache = new WeakMap();
    this.#logCache = new WeakMap();
  }

  /** @param {Tag} node @param {Scope} scope @returns {Tag} */
  #linkNode(node, scope) {
    if (isLeftAlone(node)) return node;
    if (UNLINKABLE.has(node.name) || node.props.role === "alert") {
      for (const { term } of this.#usesWithin(node)) scope.skipped.add(term);
      return node;
    }
    if (hasClass(node, "log")) return this.#linkLog(node);
    if (hasClass(node, "orders")) return this.#linkOrders(node);
    // What is folded away must not use up a term's one mark.
    const isApart = node.name === "section" || node.name === "details";
    const inner = isApart ? { ...scope, marked: new Set(inheritedMarks(node, scope)) } : scope;
    return this.#linkChildren(node, inner);
  }

  /** @param {Tag} node @param {Scope} scope */
  #linkChildren(node, scope) {
    const before = scope.marked.size;
    const children = node.children.map((child) =>
      typeof child === "string" ? this.#linkText(child, scope) : this.#linkNode(child, scope),
    );
    if (areSame(children, node.children)) return node;

    const marks = [...scope.marked]
      .slice(before)
      .map(({ name }) => name)
      .join();
    const old = this.#nodeCache.get(node);
    const isAsBefore = (/** @type {Part} */ child, /** @type {number} */ index) =>
      typeof node.children[index] === "string" || child === old?.children[index];
    if (old?.marks === marks && children.every(isAsBefore)) return old.result;

    const result = { ...node, children };
    this.#nodeCache.set(node, { children, marks, result });
    return result;
  }

  /** @param {string} text @param {Scope} scope @returns {Part} */
  #linkText(text, { marked }) {
    const pieces = [];
    let done = 0;
    for (const { term, start, end } of this.finder.usesIn(text)) {
      if (marked.has(term)) continue;
      marked.add(term);
      pieces.push(text.slice(done, start), termLink(this.ruleset, term, text.slice(start, end)));
      done = end;
    }
    // Wrap it in one element, so that it stays one flex item. No CSS rule matches this tag.
    return done ? h("glossed-text", null, pieces, text.slice(done)) : text;
  }

  /** @param {Part} part @returns {ReturnType<TermFinder["usesIn"]>} */
  #usesWithin(part) {
    if (typeof part === "string") return this.finder.usesIn(part);
    return isLeftAlone(part) ? [] : part.children.flatMap((child) => this.#usesWithin(child));
  }

  /** Return the orders with links, and a fold at their foot for the terms on their buttons.
   * @param {Tag} orders */
  #linkOrders(orders) {
    const scope = newScope();
    const marked = this.#linkChildren(orders, scope);
    const links = this.#skippedLinks(scope);
    if (!links.length) return marked;

    const ontoggle = (/** @type {EventOn<HTMLDetailsElement>} */ event) => {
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

  /** Return the log with links in the lines that open, which alone are the game's own prose.
   * @param {Tag} node @returns {Tag} */
  #linkLog(node) {
    const known = this.#logCache.get(node);
    if (known) return known;

    const isLine = node.name === "details" && node.children.some(isWorking);
    const result = isLine
      ? this.#linkLogLine(node)
      : mapTags(node, (child) => this.#linkLog(child));
    this.#logCache.set(node, result);
    return result;
  }

  /** @param {Tag} details */
  #linkLogLine(details) {
    const scope = newScope();
    const marked = this.#linkChildren(details, scope);
    const links = this.#skippedLinks(scope);
    const more = h("p.terms", null, "Terms:", links);
    const extend = (/** @type {Tag} */ child) =>
      isWorking(child) ? { ...child, children: [...child.children, more] } : child;
    return links.length ? mapTags(marked, extend) : marked;
  }

  /** @param {Scope} scope */
  #skippedLinks({ marked, skipped }) {
    const terms = [...skipped].filter((term) => !marked.has(term));
    return terms.map((term) => termLink(this.ruleset, term, term.name));
  }
}

/** @returns {Scope} */
function newScope() {
  return { marked: new Set(), skipped: new Set() };
}

/** Return the terms that count as linked already. A section begins afresh, and a fold goes on from
 * what is above it.
 * @param {Tag} node @param {Scope} scope */
function inheritedMarks(node, scope) {
  return node.name === "details" ? scope.marked : [];
}

/** @param {Tag} node */
function isLeftAlone({ name, classes, props }) {
  const isUnread = props["aria-hidden"] || props.role === "img";
  return LEFT_ALONE.has(name) || isUnread || CLASSES_LEFT_ALONE.test(classes);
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

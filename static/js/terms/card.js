/** The small card that explains a term, beside the word. */

/** @import {Term} from "./finding.js" */
import { iconButton } from "../controls.js";
import { h, render } from "../dom.js";

const GAP = 8;

/** It is a link to the rule, so that it can wrap, and be opened in a tab like any other.
 * @param {string} ruleset @param {Term} term @param {string} words */
export function termLink(ruleset, term, words) {
  const href = `/rules/${ruleset}/#${term.rule}`;
  const onclick = (/** @type {any} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // After a click, Enter should still seal.
    if (event.detail > 0) event.currentTarget.blur();
    explain(term, href, event.currentTarget);
  };
  return h("a.term-link", { key: term.name, href, "aria-haspopup": "dialog", onclick }, words);
}

/** @param {Term} term @param {string} href @param {HTMLElement} word */
function explain(term, href, word) {
  const card = document.createElement("div");
  const close = () => card.hidePopover();
  Object.assign(card, { className: "term-card", popover: "auto", role: "dialog", tabIndex: -1 });
  card.setAttribute("aria-label", term.name);
  card.setAttribute("aria-description", term.text);
  card.addEventListener("toggle", () => card.matches(":popover-open") || card.remove());
  card.addEventListener("keydown", (event) => onKey(card, event));

  render(card, [
    h("h2", null, term.name),
    h("p", null, term.text),
    h("a", { href, target: "rules" }, "Read the rule"),
    iconButton("x", "Close", close),
  ]);
  document.body.append(card);
  card.showPopover();
  place(card, word.getBoundingClientRect());
  card.focus();
}

/** No key here gives an order, and tabbing out leads back to the word.
 * @param {HTMLElement} card @param {KeyboardEvent} event */
function onKey(card, event) {
  event.stopPropagation();
  const way = event.shiftKey ? ".term-card, a" : "button";
  if (event.key !== "Tab" || !(/** @type {Element} */ (event.target).matches(way))) return;
  event.preventDefault();
  card.hidePopover();
}

/** Under the word if there is room, and otherwise over it. @param {HTMLElement} card @param {DOMRect} word */
function place(card, word) {
  const { width, height } = card.getBoundingClientRect();
  const fitsUnder = word.bottom + height + 2 * GAP < innerHeight;
  card.style.left = `${Math.max(GAP, Math.min(word.left, innerWidth - width - GAP))}px`;
  card.style.top = `${fitsUnder ? word.bottom + GAP : Math.max(GAP, word.top - height - GAP)}px`;
}

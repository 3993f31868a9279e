/** The small card that explains a term, beside the word. */

/** @import {Click} from "../../lib/controls.js" */
/** @import {Term} from "./finder.js" */
import { iconButton } from "../../lib/controls.js";
import { h, render } from "../../lib/dom.js";
import { keyOf } from "../../lib/keyboard.js";

const GAP = 8;

/** @type {{card: HTMLElement, hadFocus: HTMLElement | null} | null} */
let open = null;

for (const type of ["pointerdown", "focusin"]) {
  addEventListener(type, ({ target }) => {
    if (!open?.card.contains(/** @type {Node} */ (target))) closeCard();
  });
}

/** Return a term that opens its card. It is a link to the rule, so that it can wrap, and be opened
 * in a tab like any other.
 * @param {string} ruleset @param {Term} term @param {string} words */
export function termLink(ruleset, term, words) {
  const href = `/rules/${ruleset}/#${term.rule}`;
  const onclick = (/** @type {Click} */ event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    // After a click, Enter should still seal.
    if (event.detail > 0) event.currentTarget.blur();
    openCard(term, href, event.currentTarget);
  };
  return h("a.term-link", { key: term.name, href, "aria-haspopup": "dialog", onclick }, words);
}

/** Open the card. It is not a popover, which Safari 16 lacks, but it closes as one would.
 * @param {Term} term @param {string} href @param {HTMLElement} word */
function openCard(term, href, word) {
  closeCard();
  const card = Object.assign(document.createElement("div"), {
    className: "term-card",
    tabIndex: -1,
  });
  card.setAttribute("role", "dialog");
  card.setAttribute("aria-label", term.name);
  card.setAttribute("aria-description", term.text);
  card.addEventListener("keydown", onKey);

  render(card, [
    h("h2", null, term.name),
    h("p", null, term.text),
    h("a", { href, target: "rules" }, "Read the rule"),
    iconButton("x", "Close", closeCard),
  ]);
  open = { card, hadFocus: /** @type {HTMLElement | null} */ (document.activeElement) };
  document.body.append(card);
  place(card, word.getBoundingClientRect());
  card.focus();
}

/** Close the open card, if there is one, and give the focus back to what had it. */
function closeCard() {
  if (!open) return;
  const { card, hadFocus } = open;
  open = null;
  if (card.contains(document.activeElement)) hadFocus?.focus();
  card.remove();
}

/** Close the card on Esc, or on tabbing out of it. No key here gives an order.
 * @param {KeyboardEvent} event */
function onKey(event) {
  event.stopPropagation();
  const target = /** @type {Element} */ (event.target);
  const isLast = target.matches(event.shiftKey ? ".term-card, a" : "button");
  if (keyOf(event) === "escape" || (keyOf(event) === "tab" && isLast)) {
    event.preventDefault();
    closeCard();
  }
}

/** Put the card under the word if there is room, and otherwise over it.
 * @param {HTMLElement} card @param {DOMRect} word */
function place(card, word) {
  const { width, height } = card.getBoundingClientRect();
  const fitsUnder = word.bottom + height + 2 * GAP < innerHeight;
  card.style.left = `${Math.max(GAP, Math.min(word.left, innerWidth - width - GAP))}px`;
  card.style.top = `${fitsUnder ? word.bottom + GAP : Math.max(GAP, word.top - height - GAP)}px`;
}

/** Keeps the focus near where it was when the element that had it leaves the page. */

/** @type {{element: Element, region: Element | null} | null} */
let last = null;

addEventListener("focusin", ({ target }) => {
  const element = /** @type {Element} */ (target);
  last = { element, region: element.closest("[data-keeps-focus]") };
});

/** The props that make an element take the focus when anything within it loses it. */
export const FOCUS_REGION = { tabindex: -1, "data-keeps-focus": true };

/** Move a lost focus to the open dialog, its region or the prompt. Call it after each drawing. */
export function restoreFocus() {
  const isLost = [document.body, last?.element].includes(document.activeElement ?? undefined);
  if (!last || !isLost || canFocus(last.element)) return;

  const places = [find("dialog[open]"), last.region, find(".prompt")];
  const place = /** @type {HTMLElement | undefined} */ (places.find(canFocus));
  place?.focus({ preventScroll: true });
}

/** @param {string} selector */
function find(selector) {
  return document.querySelector(selector);
}

/** @param {Element | null} element */
function canFocus(element) {
  return element !== null && isShown(element) && !element.matches(":disabled");
}

/** Return whether an element is laid out on the page, as `checkVisibility` does in newer browsers.
 * @param {Element} element */
function isShown(element) {
  const foldedAway = "details:not([open]) > :not(summary)";
  return element.getClientRects().length > 0 && !element.closest(foldedAway);
}

/** Give an element the focus after the next drawing.
 * @param {string} selector of something that the next drawing will show */
export function focusOn(selector) {
  queueMicrotask(() => /** @type {HTMLElement | null} */ (find(selector))?.focus());
}

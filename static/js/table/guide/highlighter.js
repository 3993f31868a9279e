/** Highlights the elements that a lesson's step refers to. */

/** @import {Mark} from "../../game/lesson-steps.js" */
import { queryAll } from "../../lib/dom.js";

/** The tab that opens each part of a phone's panel. */
const TABS = { ".orders": "Orders", ".sheet": "Ships", ".log-section": "Log" };

/** Keeps `data-guided` on the marked elements, and scrolls the panel to them. */
export class Highlighter {
  /** @type {Element[]} */
  #marked = [];
  #shownFor = "";
  #isAtASheet = false;
  /** The next button that it marks is given the focus, for one who plays by keyboard. */
  takesFocus = false;

  /** Mark the elements in place of the last ones.
   * @param {Mark[]} marks @param {string} stepKey the panel is scrolled once for each */
  highlight(marks, stepKey) {
    const elements = marks.flatMap((mark) => visibleOrTab(find(mark)) ?? []);
    for (const old of this.#marked) {
      if (!elements.includes(old)) old.removeAttribute("data-guided");
    }
    for (const [index, element] of elements.entries()) {
      const rank = index ? "also" : "first";
      if (element.getAttribute("data-guided") !== rank) element.setAttribute("data-guided", rank);
    }
    this.#marked = elements;

    if (elements.length && stepKey !== this.#shownFor) this.#scrollTo(elements, stepKey);
    if (this.takesFocus && elements[0] instanceof HTMLButtonElement) elements[0].focus();
    this.takesFocus = false;
  }

  /** Scroll the panel to the first element in it, or back to the orders after a look at a sheet.
   * @param {Element[]} elements @param {string} stepKey */
  #scrollTo(elements, stepKey) {
    const inPanel = elements.find((element) => element.closest(".panel-content"));
    if (inPanel) {
      inPanel.scrollIntoView({ block: "nearest" });
      this.#shownFor = stepKey;
    } else if (this.#isAtASheet) {
      document.querySelector(".panel-content")?.scrollTo(0, 0);
    }
    this.#isAtASheet = Boolean(inPanel?.closest(".sheet"));
  }
}

/** @param {Mark} mark */
function find(mark) {
  if (typeof mark === "string") return document.querySelector(mark);
  return queryAll(".play button").find((each) => nameOf(each) === mark.button);
}

/** Return an element if it is on show, or else the tab that it is behind.
 * @param {Element | null} [element] */
function visibleOrTab(element) {
  if (!element || element.getClientRects().length) return element;
  const [, tab] = Object.entries(TABS).find(([part]) => element.closest(part)) ?? [];
  return tab ? queryAll(".tabs button").find((each) => nameOf(each).startsWith(tab)) : null;
}

/** @param {Element} button */
function nameOf(button) {
  return (button.getAttribute("aria-label") ?? button.textContent ?? "").trim();
}

/** Marking on the page what a step speaks of. */

/** @import {Mark} from "./steps.js" */

/** The tab that opens each part of a phone's panel. */
const TABS = { ".orders": "Orders", ".sheet": "Ships", ".logbook": "Log" };

export class Pointer {
  /** @type {Element[]} */
  #marked = [];
  #shownFor = "";
  #isAtASheet = false;
  /** The next button that it marks is given the focus, for one who plays by keyboard. */
  takesFocus = false;

  /** @param {Mark[]} marks @param {string} occasion the panel is scrolled once for each */
  point(marks, occasion) {
    const elements = marks.flatMap((mark) => inSight(find(mark)) ?? []);
    for (const old of this.#marked) {
      if (!elements.includes(old)) old.removeAttribute("data-guided");
    }
    for (const [index, element] of elements.entries()) {
      const rank = index ? "also" : "first";
      if (element.getAttribute("data-guided") !== rank) element.setAttribute("data-guided", rank);
    }
    this.#marked = elements;

    if (elements.length && occasion !== this.#shownFor) this.#scrollTo(elements, occasion);
    if (this.takesFocus && elements[0] instanceof HTMLButtonElement) elements[0].focus();
    this.takesFocus = false;
  }

  /** After a look at a sheet, the orders are brought back. @param {Element[]} elements @param {string} occasion */
  #scrollTo(elements, occasion) {
    const inPanel = elements.find((element) => element.closest(".papers"));
    if (inPanel) {
      inPanel.scrollIntoView({ block: "nearest" });
      this.#shownFor = occasion;
    } else if (this.#isAtASheet) {
      document.querySelector(".papers")?.scrollTo(0, 0);
    }
    this.#isAtASheet = Boolean(inPanel?.closest(".sheet"));
  }
}

/** @param {Mark} mark */
function find(mark) {
  if (typeof mark === "string") return document.querySelector(mark);
  return buttons(".play button").find((each) => nameOf(each) === mark.button);
}

/** What is behind a tab is reached by way of the tab. @param {Element | null} [element] */
function inSight(element) {
  if (!element || element.getClientRects().length) return element;
  const [, tab] = Object.entries(TABS).find(([part]) => element.closest(part)) ?? [];
  return tab ? buttons(".tabs button").find((each) => nameOf(each).startsWith(tab)) : null;
}

/** @param {string} selector */
function buttons(selector) {
  return [...document.querySelectorAll(selector)];
}

/** @param {Element} button */
function nameOf(button) {
  return (button.getAttribute("aria-label") ?? button.textContent ?? "").trim();
}

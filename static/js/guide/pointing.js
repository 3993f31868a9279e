/** Marking on the page what a step speaks of. */

/** @import {Mark} from "./steps.js" */

/** The tab that opens each part of a phone's panel. */
const TABS = { ".orders": "Orders", ".sheet": "Ships", ".logbook": "Log" };

export class Pointer {
  /** @type {Element[]} */
  #marked = [];
  #shownFor = "";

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

    const inPanel = elements.find((element) => element.closest(".papers"));
    if (!inPanel || occasion === this.#shownFor) return;
    this.#shownFor = occasion;
    inPanel.scrollIntoView({ block: "nearest" });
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

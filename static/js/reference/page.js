/** Brings a game's reference to life: its diagrams, its try-it forms and its contents. */

/** @import {Child} from "../dom.js" */
/** @import {Trial} from "./trial.js" */
import { render } from "../dom.js";
import { mountTrial } from "./trial.js";

const NARROW = matchMedia("(max-width: 900px)");

/** @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
function all(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/**
 * @template Scene
 * @param {Record<string, Scene[]>} scenes the panels of each diagram
 * @param {(scene: Scene) => Child} draw
 * @param {Record<string, Trial>} trials by the question that each asks
 */
export function openReference(scenes, draw, trials) {
  for (const figure of all("[data-diagram]")) {
    const panels = scenes[String(figure.dataset.diagram)];
    for (const [index, place] of all(".drawing", figure).entries()) {
      render(place, draw(panels[index]));
    }
  }
  for (const place of all("[data-ask]")) {
    const ask = String(place.dataset.ask);
    mountTrial(place, ask, trials[ask]);
  }
  foldContents();
  markWideTables();
  returnToTarget();
}

/** On a phone the contents are a bar that opens, and shuts again once a rule is chosen. */
function foldContents() {
  const contents = /** @type {HTMLDetailsElement} */ (all(".contents details")[0]);
  const fit = () => {
    contents.open = !NARROW.matches;
  };
  if (!NARROW.matches) fit();
  NARROW.addEventListener("change", fit);
  for (const link of all("a", contents)) link.addEventListener("click", fit);
}

/** A phone shows no scroll bar, so a table that runs on must say so. */
function markWideTables() {
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      target.parentElement?.classList.toggle("wide", target.scrollWidth > target.clientWidth + 1);
    }
  });
  for (const table of all(".printed .scroll")) watcher.observe(table);
}

/** What was just drawn has pushed the linked rule down the page. A reload keeps its own place. */
function returnToTarget() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate") document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

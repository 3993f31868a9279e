/** Brings a game's reference to life: its diagrams and its try-it forms. */

/** @import {Child} from "../dom.js" */
/** @import {Trial} from "./trial.js" */
import { render } from "../dom.js";
import { all } from "../elements.js";
import { mountTrial } from "./trial.js";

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
  returnToTarget();
}

/** What was just drawn has pushed the linked rule down the page. A reload keeps its own place. */
function returnToTarget() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate") document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

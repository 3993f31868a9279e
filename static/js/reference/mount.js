/** Draws the diagrams and try-it forms of a game's reference. */

/** @import {Child} from "../lib/dom.js" */
/** @import {TryItForm} from "./try-it.js" */
import { queryAll, render } from "../lib/dom.js";
import { mountTryItForm } from "./try-it.js";

/**
 * Draw every diagram and try-it form that the page has a place for.
 * @template Scene
 * @param {Record<string, Scene[]>} scenes the panels of each diagram
 * @param {(scene: Scene) => Child} draw
 * @param {Record<string, TryItForm>} forms by the question that each asks
 */
export function mountReference(scenes, draw, forms) {
  for (const figure of queryAll("[data-diagram]")) {
    const panels = scenes[String(figure.dataset.diagram)];
    for (const [index, place] of queryAll(".drawing", figure).entries()) {
      render(place, draw(panels[index]));
    }
  }
  for (const place of queryAll("[data-ask]")) {
    const ask = String(place.dataset.ask);
    mountTryItForm(place, ask, forms[ask]);
  }
  scrollToTarget();
}

/** Scroll back to the linked rule, which the drawings have pushed down. A reload keeps its
 * place. */
function scrollToTarget() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  if (visit?.type === "navigate") document.getElementById(location.hash.slice(1))?.scrollIntoView();
}

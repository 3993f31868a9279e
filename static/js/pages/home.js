/** The home page. A game's scripts are fetched only when one of its charts comes into sight. */

/** @import {Child} from "../lib/dom.js" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {View} from "../table/types.js" */
import { h, pageData, queryAll, queryOne, render } from "../lib/dom.js";
import { fetchJson } from "../lib/io.js";
import { rememberName } from "../lib/remember-name.js";
import { myScenarios } from "../scenarios/my-scenarios.js";
import { editorLink, openNewTableForm, reopenNewTableForm } from "../scenarios/new-table.js";

/** @param {View} view */
async function loadThumbnail(view) {
  return (await import("../scenarios/thumbnails.js")).thumbnail(view);
}

/** Draw a scenario's thumbnail in its card, which works without one. @param {HTMLElement} frame */
async function showThumbnail(frame) {
  const { view } = await fetchJson(String(frame.dataset.preview)).catch(() => ({}));
  if (view) render(frame, await loadThumbnail(view));
}

function setUpShippedCards() {
  const summaries = pageData("offers");
  for (const card of queryAll("[data-scenario]")) {
    card.onclick = () => openNewTableForm(summaries[String(card.dataset.scenario)]);
  }

  const observer = new IntersectionObserver((changes) => {
    for (const { target } of changes.filter((each) => each.isIntersecting)) {
      observer.unobserve(target);
      showThumbnail(/** @type {HTMLElement} */ (target));
    }
  });
  for (const frame of queryAll("[data-preview]")) observer.observe(frame);
}

/** @param {Scenario} scenario @param {Child} picture @param {string} words */
function cardContents({ title }, picture, words) {
  return [
    h("span.picture", { "aria-hidden": true }, picture),
    h("b", null, title),
    h("small", null, words),
  ];
}

/** Return the card of one of my scenarios. One that cannot be played says why, and leads to the
 * editor.
 * @param {Scenario} scenario */
async function ownCard(scenario) {
  const own = JSON.stringify(scenario);
  const { view, fault } = await fetchJson("/api/drafts/preview", own).catch(({ message }) => ({
    fault: message,
  }));
  const href = editorLink("edit", scenario.id);
  if (fault) return h("a.button", { href }, cardContents(scenario, null, fault));

  const props = { type: "button", onclick: () => openNewTableForm(view, { own }) };
  const words = view.scenario.dateline || view.scenario.game;
  return h("button", props, cardContents(scenario, await loadThumbnail(view), words));
}

/** Show the cards of my scenarios, newest first. */
async function showMyScenarios() {
  const section = queryOne("#my-scenarios");
  const mine = myScenarios().toReversed();
  /** @type {Child[]} */
  const cards = mine.map((scenario) =>
    h("button", { disabled: true }, cardContents(scenario, null, "")),
  );
  const draw = () => {
    const items = cards.map((card) => h("li", null, card));
    render(queryOne("ul", section), items);
  };

  section.hidden = mine.length === 0;
  draw();
  for (const [index, scenario] of mine.entries()) {
    cards[index] = await ownCard(scenario);
    draw();
  }
}

setUpShippedCards();
for (const lesson of queryAll(".game-card form"))
  rememberName(/** @type {HTMLFormElement} */ (lesson));
if (pageData("refused")) reopenNewTableForm(pageData("refused"));
showMyScenarios();
addEventListener("pageshow", ({ persisted }) => persisted && showMyScenarios());

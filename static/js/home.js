/** The home page: a small chart of each scenario, which leads to the form that opens a table. */

/** @import {Child} from "./dom.js" */
/** @import {Scenario} from "./my-scenarios.js" */
/** @import {View} from "./table/types.js" */
import { still } from "./chart/still.js";
import { ask } from "./documents.js";
import { h, render } from "./dom.js";
import { loadGame, pageData } from "./games.js";
import { myScenarios } from "./my-scenarios.js";
import { editorLink, openForm, reopenForm } from "./new-table.js";

const PICTURE = { width: 360, height: 220 };

/** @param {View} view */
async function pictureOf(view) {
  return still(await loadGame(view.ruleset), view, PICTURE);
}

/** @param {View} view */
async function showShipped(view) {
  const card = /** @type {HTMLElement} */ (
    document.querySelector(`[data-scenario="${view.scenario.id}"]`)
  );
  card.onclick = () => openForm(view);
  render(/** @type {Element} */ (card.querySelector(".picture")), await pictureOf(view));
}

/** @param {Scenario} scenario @param {Child} picture @param {string} words */
function face({ title }, picture, words) {
  return [
    h("span.picture", { "aria-hidden": true }, picture),
    h("b", null, title),
    h("small", null, words),
  ];
}

/** One that cannot be played says why, and leads to the editor. @param {Scenario} scenario */
async function ownCard(scenario) {
  const own = JSON.stringify(scenario);
  const { view, fault } = await ask("/api/drafts/preview", own).catch(({ message }) => ({
    fault: message,
  }));
  if (fault)
    return h("a.button", { href: editorLink("edit", scenario.id) }, face(scenario, null, fault));

  const props = { type: "button", onclick: () => openForm(view, { own }) };
  const words = view.scenario.dateline || view.scenario.game;
  return h("button", props, face(scenario, await pictureOf(view), words));
}

/** Newest first. */
async function showMine() {
  const section = /** @type {HTMLElement} */ (document.getElementById("my-scenarios"));
  const mine = myScenarios().toReversed();
  /** @type {Child[]} */
  const cards = mine.map((scenario) => h("button", { disabled: true }, face(scenario, null, "")));
  const draw = () => {
    const items = cards.map((card) => h("li", null, card));
    render(/** @type {Element} */ (section.querySelector("ul")), items);
  };

  section.hidden = mine.length === 0;
  draw();
  for (const [index, scenario] of mine.entries()) {
    cards[index] = await ownCard(scenario);
    draw();
  }
}

pageData("previews").forEach(showShipped);
if (pageData("refused")) reopenForm(pageData("refused"));
showMine();
addEventListener("pageshow", ({ persisted }) => persisted && showMine());

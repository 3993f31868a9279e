/** The home page. A game's scripts are fetched only when one of its charts comes into sight. */

/** @import {Child} from "./dom.js" */
/** @import {Scenario} from "./my-scenarios.js" */
/** @import {View} from "./table/types.js" */
import { ask } from "./documents.js";
import { h, render } from "./dom.js";
import { all, one } from "./elements.js";
import { pageData } from "./games.js";
import { myScenarios } from "./my-scenarios.js";
import { rememberName } from "./name.js";
import { editorLink, openForm, reopenForm } from "./new-table.js";

/** @param {View} view */
async function pictureOf(view) {
  return (await import("./thumbnails.js")).thumbnail(view);
}

/** A card works without its picture. @param {HTMLElement} frame */
async function fillFrame(frame) {
  const { view } = await ask(String(frame.dataset.preview)).catch(() => ({}));
  if (view) render(frame, await pictureOf(view));
}

function showShipped() {
  const offers = pageData("offers");
  for (const card of all("[data-scenario]")) {
    card.onclick = () => openForm(offers[String(card.dataset.scenario)]);
  }

  const lookout = new IntersectionObserver((sightings) => {
    for (const { target } of sightings.filter((each) => each.isIntersecting)) {
      lookout.unobserve(target);
      fillFrame(/** @type {HTMLElement} */ (target));
    }
  });
  for (const frame of all("[data-preview]")) lookout.observe(frame);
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
  const section = one("#my-scenarios");
  const mine = myScenarios().toReversed();
  /** @type {Child[]} */
  const cards = mine.map((scenario) => h("button", { disabled: true }, face(scenario, null, "")));
  const draw = () => {
    const items = cards.map((card) => h("li", null, card));
    render(one("ul", section), items);
  };

  section.hidden = mine.length === 0;
  draw();
  for (const [index, scenario] of mine.entries()) {
    cards[index] = await ownCard(scenario);
    draw();
  }
}

showShipped();
for (const lesson of all(".inset form")) rememberName(/** @type {HTMLFormElement} */ (lesson));
if (pageData("refused")) reopenForm(pageData("refused"));
showMine();
addEventListener("pageshow", ({ persisted }) => persisted && showMine());

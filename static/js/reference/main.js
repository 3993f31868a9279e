/** What every game's reference needs, with or without a script of its own. */

import { queryAll, queryOne, render } from "../lib/dom.js";
import { definition, loadTerms } from "./glossary.js";
import "./search.js";

const NARROW = matchMedia("(max-width: 900px)");

/** Make the contents a bar on a phone, which opens, and shuts again once a rule is chosen. */
function foldContents() {
  const contents = /** @type {HTMLDetailsElement} */ (queryOne(".contents details"));
  const fit = () => {
    contents.open = !NARROW.matches;
  };
  if (!NARROW.matches) fit();
  NARROW.addEventListener("change", fit);
  for (const link of queryAll("a", contents)) link.addEventListener("click", fit);
}

/** Mark the tables that are wider than the screen, since a phone shows no scroll bar. */
function markWideTables() {
  const watcher = new ResizeObserver((changes) => {
    for (const { target } of changes) {
      target.parentElement?.classList.toggle("wide", target.scrollWidth > target.clientWidth + 1);
    }
  });
  for (const table of queryAll(".rule-table .scroll")) watcher.observe(table);
}

/** @param {HTMLElement} list */
async function fillGlossary(list) {
  const ruleset = String(list.dataset.glossary);
  const terms = (await loadTerms(ruleset)).toSorted((a, b) => a.name.localeCompare(b.name));
  const entries = terms.map((term) => definition(term, ruleset));
  render(list, entries);
}

queryAll("[data-glossary]").forEach(fillGlossary);
foldContents();
markWideTables();

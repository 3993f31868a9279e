/** What every game's reference needs, with or without a script of its own. */

import { render } from "../dom.js";
import { all, one } from "../elements.js";
import { definition, termsOf } from "./terms.js";
import "./search.js";

const NARROW = matchMedia("(max-width: 900px)");

/** On a phone the contents are a bar that opens, and shuts again once a rule is chosen. */
function foldContents() {
  const contents = /** @type {HTMLDetailsElement} */ (one(".contents details"));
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

/** @param {HTMLElement} list */
async function fillGlossary(list) {
  const ruleset = String(list.dataset.glossary);
  const terms = (await termsOf(ruleset)).toSorted((a, b) => a.name.localeCompare(b.name));
  const entries = terms.map((term) => definition(term, ruleset));
  render(list, entries);
}

all("[data-glossary]").forEach(fillGlossary);
foldContents();
markWideTables();

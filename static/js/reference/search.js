/** Searches the rules as the words are typed. The server finds them, and sets the results. */

import { queryAll, queryOne, render } from "../lib/dom.js";
import { keyOf } from "../lib/keyboard.js";
import { definition, findTerm } from "./glossary.js";

const form = /** @type {HTMLFormElement} */ (queryOne(".search"));
const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("q"));
const [results, announcement] = [queryOne(".found", form), queryOne("[role=status]", form)];
const glossaries = form.dataset.glossaries?.match(/\S+/g) ?? [];

const PAUSE_MS = 120;
let [latest, timer] = [0, 0];

/** Fetch and show the results, and return false if a newer search has overtaken this one. */
async function search() {
  clearTimeout(timer);
  const mine = ++latest;
  const query = new URLSearchParams(/** @type {any} */ (new FormData(form)));
  const markup = await fetch(`${form.dataset.results}?${query}`)
    .then((response) => (response.ok ? response.text() : Promise.reject()))
    .catch(() => '<p class="refusal">The server did not answer. Press Enter to try again.</p>');
  const found = await findTerm(field.value.trim(), glossaries).catch(() => null);
  if (mine !== latest) return false;

  render(queryOne(".meaning", form), found && definition(found.term, found.ruleset));
  results.replaceChildren(...new DOMParser().parseFromString(markup, "text/html").body.children);
  const count = results.querySelector("p")?.textContent ?? "";
  announcement.textContent = found ? `${found.term.name}: ${found.term.text} ${count}` : count;
  return true;
}

function clear() {
  clearTimeout(timer);
  latest += 1;
  field.value = "";
  results.replaceChildren();
  render(queryOne(".meaning", form), null);
  announcement.textContent = "";
}

/** @param {number} step */
function moveFocus(step) {
  const stops = [field, ...queryAll("a", form)];
  stops[stops.indexOf(queryOne(":focus", form)) + step]?.focus();
}

/** @type {Record<string, () => void>} */
const KEYS = {
  arrowdown: () => moveFocus(1),
  arrowup: () => moveFocus(-1),
  escape() {
    clear();
    field.focus();
  },
};

field.oninput = () => {
  clearTimeout(timer);
  timer = setTimeout(search, PAUSE_MS);
};

form.onsubmit = async (event) => {
  event.preventDefault();
  if (await search()) results.querySelector("a")?.focus();
};

form.onkeydown = (event) => {
  const key = keyOf(event);
  if (!Object.hasOwn(KEYS, key)) return;
  event.preventDefault();
  KEYS[key]();
};

addEventListener("keydown", (event) => {
  const isTyping = /** @type {Element} */ (event.target).matches("input, select, textarea");
  if (keyOf(event) !== "/" || isTyping || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  field.focus();
  field.select();
});

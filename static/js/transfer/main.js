/** The import page: a table's file goes to the server, and a record is read where it is. */

/** @import {Child} from "../lib/dom.js" */
import { h, pageData, queryOne, render } from "../lib/dom.js";
import { fileButton } from "../lib/io.js";
import { sessionStore } from "../lib/storage.js";
import { newLinks } from "./links.js";
import { recordView } from "./record.js";

/** @type {{largest: number, too_large: string, csrf: string}} */
const boot = pageData("boot");

const unlock = /** @type {HTMLFormElement} */ (queryOne("#unlock"));

/** A file that was refused for want of the password, so that it need not be chosen again.
 * @type {File | null} */
let waiting = null;

/** @param {Child} status @param {Child} [outcome] */
function show(status, outcome) {
  render(queryOne("#status"), status);
  render(queryOne("#outcome"), outcome);
  queryOne("#outcome").querySelector("h2")?.focus();
}

/** @param {File} file */
async function openFile(file) {
  waiting = null;
  show(h("p", null, `Reading ${file.name}…`));
  try {
    if (file.size > boot.largest) throw new Error(boot.too_large);
    const content = await new Response(file).json().catch(() => null);
    show(null, content?.seaboard === "record" ? recordView(content) : await importTable(file));
  } catch (error) {
    show(h("p.refusal", null, /** @type {Error} */ (error).message), retryButton());
  }
}

function retryButton() {
  const props = { type: "button", onclick: () => unlock.requestSubmit() };
  return waiting && h("div.buttons", null, h("button.main", props, `Import ${waiting.name}`));
}

/** Return the headers for an import. A header holds bytes, so the password goes as UTF-8. */
function credentials() {
  const bytes = new TextEncoder().encode(unlock.password.value);
  return { "Seaboard-Password": String.fromCharCode(...bytes), "X-CSRFToken": boot.csrf };
}

/** @param {File} file */
function askForPassword(file) {
  waiting = file;
  unlock.hidden = false;
  unlock.password.focus();
  unlock.password.select();
}

/** Send a file to the server, and return the list of new links. They are stored for this tab,
 * because nothing will show them all again.
 * @param {File} file */
async function importTable(file) {
  if (!unlock.hidden && !unlock.password.value.trim()) {
    askForPassword(file);
    throw new Error("This server needs its password to create a table. Type it in.");
  }

  const request = { method: "POST", body: file, headers: credentials() };
  const answer = await fetch("/api/import", request)
    .then(async (response) => ({ status: response.status, ...(await response.json()) }))
    .catch(() => ({ error: "The server did not answer." }));
  if (answer.status === 403 || (answer.status === 429 && !unlock.hidden)) askForPassword(file);
  if (answer.error) throw new Error(answer.error);

  unlock.hidden = true;
  unlock.reset();
  sessionStore.trySet("imported", answer);
  return newLinks(answer, boot.csrf);
}

unlock.onsubmit = (event) => {
  event.preventDefault();
  if (waiting) openFile(waiting);
};
render(queryOne("#choose"), fileButton("Choose a file", openFile));
const earlier = sessionStore.get("imported");
if (earlier) show(null, newLinks(earlier, boot.csrf));

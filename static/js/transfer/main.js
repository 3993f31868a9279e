/** The import page: a table's file goes to the server, and a record is read where it is. */

/** @import {Child} from "../dom.js" */
import { fileButton } from "../documents.js";
import { h, render } from "../dom.js";
import { pageData } from "../games.js";
import { forThisTab } from "../memory.js";
import { newLinks } from "./links.js";
import { record } from "./record.js";

/** @type {{largest: number, too_large: string, csrf: string}} */
const boot = pageData("boot");

/** @param {string} id */
const part = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Child} status @param {Child} [outcome] */
function show(status, outcome) {
  render(part("status"), status);
  render(part("outcome"), outcome);
  part("outcome").querySelector("h2")?.focus();
}

/** @param {File} file */
async function take(file) {
  show(h("p", null, `Reading ${file.name}…`));
  try {
    if (file.size > boot.largest) throw new Error(boot.too_large);
    const content = await new Response(file).json().catch(() => null);
    show(null, content?.seaboard === "record" ? record(content) : await imported(file));
  } catch (error) {
    show(h("p.refusal", null, /** @type {Error} */ (error).message));
  }
}

/** The links are kept for this tab, because nothing will show them all again.
 * @param {File} file */
async function imported(file) {
  const answer = await fetch("/api/import", { method: "POST", body: file })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer." }));
  if (answer.error) throw new Error(answer.error);
  forThisTab.set("imported", answer);
  return newLinks(answer, boot.csrf);
}

render(part("choose"), fileButton("Choose a file", take));
const earlier = forThisTab.get("imported");
if (earlier) show(null, newLinks(earlier, boot.csrf));

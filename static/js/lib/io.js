/** Moves data in and out of the page: JSON requests, files and the clipboard. */

/** @import {EventOn} from "./dom.js" */
import { h } from "./dom.js";

/** The server refuses a file over 1 MB, and needs no more than this of one to see that it is. */
const MAX_UPLOAD_BYTES = 1024 * 1024 + 1;
const PAIR_OF_NUMBERS = /\[\n\s+(-?[\d.]+),\n\s+(-?[\d.]+)\n\s+\]/g;

/** Return the server's JSON answer, or reject with an error that names the cause.
 * @param {string} url @param {Blob | string} [body] to post @returns {Promise<any>} */
export async function fetchJson(url, body) {
  const sent = body instanceof Blob ? body.slice(0, MAX_UPLOAD_BYTES) : body;
  const answer = await fetch(url, { method: body === undefined ? "GET" : "POST", body: sent })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer." }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/**
 * Download plain data as a JSON file.
 * @param {object} content @param {string} name @param {string} otherwise for a name with no letters
 */
export function downloadJson(content, name, otherwise) {
  const text = `${JSON.stringify(content, null, 2).replace(PAIR_OF_NUMBERS, "[$1, $2]")}\n`;
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = fileName(name, otherwise);
  link.click();
}

/** Return a file name of only letters and digits, so that no name can become a path.
 * @param {string} name @param {string} otherwise */
function fileName(name, otherwise) {
  const plain = name.toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [otherwise];
  return `${words.join("-")}.json`;
}

/** Return a button that has the user choose a file, and passes it to `take`.
 * @param {string} label @param {(file: File) => Promise<unknown>} take @param {string} [accept] */
export function fileButton(label, take, accept = ".json,application/json") {
  const onchange = async (/** @type {EventOn} */ { target }) => {
    const [file] = target.files ?? [];
    if (file) await take(file);
    // Otherwise the same file, once mended, could not be chosen again.
    target.value = "";
  };
  return h("label.button.upload", null, label, h("input", { type: "file", accept, onchange }));
}

/** Copy text. The clipboard API is missing on plain HTTP, which is how a LAN is served, and the
 * browsers inside some phone apps refuse it, so the older way stands in.
 * @param {string} text @param {HTMLElement} button that was pressed */
export async function copyToClipboard(text, button) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    const field = Object.assign(document.createElement("input"), {
      value: text,
      className: "sr-only",
    });
    button.after(field);
    field.select();
    document.execCommand("copy");
    field.remove();
    button.focus();
  }
}

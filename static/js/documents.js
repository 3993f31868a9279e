/** What people make and keep, such as designs and scenarios: as files, and before the server. */

import { h } from "./dom.js";

/** The server refuses a file over 1 MB, and needs no more than this of one to see that it is. */
const MOST_SENT = 1024 * 1024 + 1;
const PAIR_OF_NUMBERS = /\[\n\s+(-?[\d.]+),\n\s+(-?[\d.]+)\n\s+\]/g;

/** Rejects with an error that names the cause.
 * @param {string} url @param {Blob | string} [body] to post @returns {Promise<any>} */
export async function ask(url, body) {
  const sent = body instanceof Blob ? body.slice(0, MOST_SENT) : body;
  const answer = await fetch(url, { method: body === undefined ? "GET" : "POST", body: sent })
    .then((response) => response.json())
    .catch(() => ({ error: "The server did not answer." }));
  if (answer.error) throw new Error(answer.error);
  return answer;
}

/** @param {object} content @param {string} name @param {string} otherwise for a name with no letters */
export function download(content, name, otherwise) {
  const text = `${JSON.stringify(content, null, 2).replace(PAIR_OF_NUMBERS, "[$1, $2]")}\n`;
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = fileName(name, otherwise);
  link.click();
}

/** Only letters and digits, so that no name can become a path.
 * @param {string} name @param {string} otherwise */
function fileName(name, otherwise) {
  const plain = name.toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [otherwise];
  return `${words.join("-")}.json`;
}

/** @param {string} label @param {(file: File) => Promise<unknown>} take @param {string} [accept] */
export function fileButton(label, take, accept = ".json,application/json") {
  const onchange = async (/** @type {any} */ { target }) => {
    const [file] = target.files;
    if (file) await take(file);
    // Or the same file, once mended, could not be chosen again.
    target.value = "";
  };
  return h("label.button.upload", null, label, h("input", { type: "file", accept, onchange }));
}

/** `randomUUID` is missing from a page that is shared over plain HTTP. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

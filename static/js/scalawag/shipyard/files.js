/** Designs as files, out and in. */

import { h } from "../../dom.js";
/** @import {Design} from "../my-ships.js" */
import { readDesign } from "../my-ships.js";
/** @import {Yard} from "./yard.js" */

/** @param {Design} design */
export function download(design) {
  const text = `${JSON.stringify(design, null, 2)}\n`;
  const link = document.createElement("a");
  link.href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  link.download = fileName(design.name);
  link.click();
}

/** Only letters and digits, so that no name can become a path. @param {string} name */
function fileName(name) {
  const plain = name.toLowerCase().replace(/['’]/g, "");
  const words = plain.match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["ship"];
  return `${words.join("-")}.json`;
}

/** @param {Yard} yard */
export function uploadButton(yard) {
  const onchange = async (/** @type {any} */ { target }) => {
    const [file] = target.files;
    if (file) await upload(yard, file);
    // Or the same file, once mended, could not be chosen again.
    target.value = "";
  };
  const accept = ".json,application/json";
  return h("label.button.upload", null, "Upload", h("input", { type: "file", accept, onchange }));
}

/** @param {Yard} yard @param {File} file */
async function upload(yard, file) {
  try {
    const design = await readDesign(file);
    yard.open({ design }, `${design.name} is on the slip. Save her to keep her.`);
  } catch (error) {
    const text = `${file.name}: ${/** @type {Error} */ (error).message}`;
    yard.show({ notice: { text, bad: true } });
  }
}

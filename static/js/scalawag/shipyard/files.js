/** Designs as files, out and in. */

/** @import {Design} from "../my-ships.js" */
/** @import {Yard} from "./yard.js" */
import { downloadJson as downloadFile, fileButton } from "../../lib/io.js";
import { isSameDesign, namesakeOf, readDesign } from "../my-ships.js";

/** @param {Design} design */
export function download(design) {
  downloadFile(design, design.name, "ship");
}

/** @param {Yard} yard */
export function uploadButton(yard) {
  return fileButton("Upload", (file) => upload(yard, file));
}

/** @param {Yard} yard @param {File} file */
async function upload(yard, file) {
  try {
    const design = await readDesign(file);
    const saved = namesakeOf(design);
    if (saved && isSameDesign(saved.design, design)) {
      yard.open({ ...saved, base: saved.design }, `${design.name} is already in my ships.`);
    } else {
      yard.open({ design }, `${design.name} is on the slip. Save her to keep her.`);
    }
  } catch (error) {
    const text = `${file.name}: ${/** @type {Error} */ (error).message}`;
    yard.show({ notice: { text, bad: true } });
  }
}

/** The bar above the draft, for starting, opening, uploading, downloading and printing a design. */

/** @import {Design} from "#types/scalawag" */
/** @import {ShipyardState} from "./state.js" */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { downloadJson, fileButton } from "../../lib/io.js";
import { isSameDesign, myShips, readDesign, savedUnderName } from "../designs/my-ships.js";
import { BLANK_DRAFT } from "./state.js";

/** Download a design as a file. @param {Design} design */
export function download(design) {
  downloadJson(design, design.name, "ship");
}

/** Draw the toolbar. @param {ShipyardState} state */
export function toolbar(state) {
  const [count, unsaved] = [myShips().length, state.drafts.others().length];
  const begin = () => state.open(BLANK_DRAFT, "A bare hull is on the slip.");
  return h(
    "div.shipyard-tools",
    null,
    button("New ship", begin),
    button("Stock ships", () => state.update({ dialog: "stock" })),
    button(count ? `My ships (${count})` : "My ships", () => state.update({ dialog: "mine" })),
    button(unsaved ? `Unsaved drafts (${unsaved})` : "Unsaved drafts", () =>
      state.update({ dialog: "unsaved", notice: null }),
    ),
    fileButton("Upload", (file) => upload(state, file)),
    button("Download", () => download(state.finished)),
    button("Print", () => print()),
  );
}

/** Open the design in a file, or say why it cannot be read.
 * @param {ShipyardState} state @param {File} file */
async function upload(state, file) {
  try {
    const design = await readDesign(file);
    const saved = savedUnderName(design);
    if (saved && isSameDesign(saved.design, design)) {
      state.open({ ...saved, base: saved.design }, `${design.name} is already in my ships.`);
    } else {
      state.open({ design }, `${design.name} is on the slip. Save her to keep her.`);
    }
  } catch (error) {
    const text = `${file.name}: ${/** @type {Error} */ (error).message}`;
    state.update({ notice: { text, bad: true } });
  }
}

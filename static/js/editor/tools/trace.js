/** A picture of a map, to trace over. It is no part of the draft, and never leaves the browser. */

/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Editor} from "../editor.js" */
/** @import {Tool} from "../types.js" */
import { clamp, svgTransform } from "../../chart/geometry.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { fileButton } from "../../lib/io.js";
import { tip } from "../forms.js";

/**
 * @typedef {Point & {file: Blob, url: string, scenario: string, width: number, height: number,
 *   size: number, angle: number, opacity: number}} Picture `size` and `opacity` are percentages.
 */

const LARGEST_MEGABYTES = 30;
const NOT_KEPT = "This browser cannot store the picture, so it will go when the page does.";

/** @type {["size" | "angle" | "opacity", string, number, number][]} */
const SLIDERS = [
  ["size", "Size, %", 5, 500],
  ["angle", "Turn, °", -180, 180],
  ["opacity", "Opacity, %", 0, 100],
];

/** Return the picture, if it was opened for this scenario. @param {Editor} editor */
function pictureOf({ picture, draft }) {
  return picture?.scenario === draft.id ? picture : null;
}

/** Put back the picture that was stored before a reload. @param {Editor} editor */
export async function restorePicture(editor) {
  const stored = await readStoredPicture().catch(() => null);
  if (stored) editor.picture ??= { ...stored, url: URL.createObjectURL(stored.file) };
  editor.onChange();
}

/** @param {Editor} editor @param {Picture | null} picture */
function setPicture(editor, picture) {
  const old = editor.picture;
  if (old && old.url !== picture?.url) URL.revokeObjectURL(old.url);
  editor.picture = picture;
  editor.onChange();
  storePicture(picture).catch(() => editor.setUi({ notice: { text: NOT_KEPT, bad: true } }));
}

/** Read a file as the picture, sized to fill what is on screen, and return a notice.
 * @param {Editor} editor @param {File} file */
async function loadPicture(editor, file) {
  if (file.size > LARGEST_MEGABYTES * 2 ** 20) {
    throw new Error(`That picture is too large: the limit is ${LARGEST_MEGABYTES} MB.`);
  }
  const image = new Image();
  image.src = URL.createObjectURL(file);
  await image.decode().catch(() => {
    URL.revokeObjectURL(image.src);
    throw new Error("This browser cannot read that as a picture. Try a PNG or a JPEG.");
  });

  const { x, y } = editor.camera.frame;
  const visible = editor.camera.visible(editor.camera.frame);
  const scale = 0.9 * Math.min(visible.width / image.width, visible.height / image.height);
  const box = { width: image.width * scale, height: image.height * scale };
  const layout = { x, y, ...box, size: 100, angle: 0, opacity: 50 };
  setPicture(editor, { file, url: image.src, scenario: editor.draft.id, ...layout });
  return "Line the picture up with the chart, and then trace over it.";
}

/** @param {Picture} picture @param {Point[]} stroke @returns {Picture} */
function dragged(picture, stroke) {
  const [from, to] = [stroke[0], stroke[stroke.length - 1]];
  return { ...picture, x: picture.x + to.x - from.x, y: picture.y + to.y - from.y };
}

/** Return the picture as a layer of the chart, if there is one. @param {Editor} editor */
export function tracedPicture(editor) {
  const [picture, { ui }] = [pictureOf(editor), editor];
  if (!picture) return null;
  const shown = ui.tool === "trace" && ui.stroke ? dragged(picture, ui.stroke) : picture;
  const { url: href, width, height, opacity, size, angle } = shown;
  const transform = `${svgTransform(shown, angle)} scale(${size / 100})`;
  const box = { x: -width / 2, y: -height / 2, width, height };
  return h("image.traced", { href, ...box, opacity: opacity / 100, transform });
}

/** Return the picture's sliders. Each has a number beside it, for fine work.
 * @param {Editor} editor @param {Picture} picture */
function sliders(editor, picture) {
  return SLIDERS.map(([name, label, min, max]) => {
    const changed = (/** @type {EventOn} */ { target }) => {
      const typed = target.value === "" ? picture[name] : target.valueAsNumber;
      return { ...picture, [name]: clamp(typed, min, max) };
    };
    const oninput = (/** @type {EventOn} */ event) => {
      editor.picture = changed(event);
      editor.onChange();
    };
    const onchange = (/** @type {EventOn} */ event) => setPicture(editor, changed(event));
    const both = { min, max, step: 0.5, value: picture[name], onchange };
    return h(
      "div.text",
      { key: name },
      label,
      h("input", { type: "range", "aria-label": `${label}, roughly`, ...both, oninput }),
      h("input", { type: "number", "aria-label": label, ...both }),
    );
  });
}

/** The tool that opens a picture and lines it up with the chart. @type {Tool} */
export const TRACE_TOOL = {
  label: "Trace",
  iconName: "stamp",
  controls(editor) {
    const take = (/** @type {File} */ file) =>
      editor.runWithNotice(() => loadPicture(editor, file), file.name);
    const picture = pictureOf(editor);
    return [
      fileButton("Open a picture", take, "image/*"),
      picture && [
        button("Take it away", () => setPicture(editor, null)),
        h("div.sliders", null, sliders(editor, picture)),
      ],
      tip(picture ? "Drag to move it." : "Lay a map over the chart. It never leaves this browser."),
    ];
  },
  chartInput(editor) {
    const picture = pictureOf(editor);
    return picture ? { stroke: (points) => setPicture(editor, dragged(picture, points)) } : {};
  },
};

const [STORE, KEY] = ["pictures", "traced"];

/** Run a request on IndexedDB, which holds the picture because `localStorage` is too small.
 * @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<any>} */
function inStore(mode, work) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("seaboard");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = work(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  });
}

/** Return the stored picture. Its `url` no longer works.
 * @returns {Promise<Picture | null | undefined>} */
function readStoredPicture() {
  return inStore("readonly", (store) => store.get(KEY));
}

/** Store the picture, so that it outlasts a reload. @param {Picture | null} picture */
function storePicture(picture) {
  return inStore("readwrite", (store) => store.put(picture, KEY));
}

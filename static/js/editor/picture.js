/** A picture of a map, to trace over. It is no part of the draft, and never leaves the browser. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool} from "./types.js" */
import { clamp, placed } from "../chart/geometry.js";
import { button } from "../controls.js";
import { fileButton } from "../documents.js";
import { h } from "../dom.js";
import { tip } from "./forms.js";
import { keepPicture, keptPicture } from "./picture-store.js";

/**
 * @typedef {Point & {file: Blob, url: string, scenario: string, width: number, height: number,
 *   size: number, angle: number, opacity: number}} Picture `size` and `opacity` are percentages
 */

const LARGEST_MEGABYTES = 30;
const NOT_KEPT = "This browser cannot store the picture, so it will go when the page does.";

/** @type {["size" | "angle" | "opacity", string, number, number][]} */
const SLIDERS = [
  ["size", "Size, %", 5, 500],
  ["angle", "Turn, °", -180, 180],
  ["opacity", "Opacity, %", 0, 100],
];

/** It lies only on the scenario that it was opened for. @param {Editor} editor */
function pictureOf({ picture, draft }) {
  return picture?.scenario === draft.id ? picture : null;
}

/** @param {Editor} editor */
export async function restorePicture(editor) {
  const kept = await keptPicture().catch(() => null);
  if (kept) editor.picture ??= { ...kept, url: URL.createObjectURL(kept.file) };
  editor.onChange();
}

/** @param {Editor} editor @param {Picture | null} picture */
function lay(editor, picture) {
  const old = editor.picture;
  if (old && old.url !== picture?.url) URL.revokeObjectURL(old.url);
  editor.picture = picture;
  editor.onChange();
  keepPicture(picture).catch(() => editor.show({ notice: { text: NOT_KEPT, bad: true } }));
}

/** It starts by filling what is on screen. @param {Editor} editor @param {File} file */
async function load(editor, file) {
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
  const looks = { x, y, ...box, size: 100, angle: 0, opacity: 50 };
  lay(editor, { file, url: image.src, scenario: editor.draft.id, ...looks });
  return "Line the picture up with the chart, and then trace over it.";
}

/** @param {Picture} picture @param {Point[]} stroke @returns {Picture} */
function dragged(picture, stroke) {
  const [from, to] = [stroke[0], stroke[stroke.length - 1]];
  return { ...picture, x: picture.x + to.x - from.x, y: picture.y + to.y - from.y };
}

/** @param {Editor} editor */
export function tracedPicture(editor) {
  const [picture, { ui }] = [pictureOf(editor), editor];
  if (!picture) return null;
  const shown = ui.tool === "trace" && ui.stroke ? dragged(picture, ui.stroke) : picture;
  const { url: href, width, height, opacity, size, angle } = shown;
  const transform = `${placed(shown, angle)} scale(${size / 100})`;
  const box = { x: -width / 2, y: -height / 2, width, height };
  return h("image.traced", { href, ...box, opacity: opacity / 100, transform });
}

/** Each has a number beside it, for fine work. @param {Editor} editor @param {Picture} picture */
function sliders(editor, picture) {
  return SLIDERS.map(([name, label, min, max]) => {
    const changed = (/** @type {any} */ { target }) => {
      const typed = target.value === "" ? picture[name] : target.valueAsNumber;
      return { ...picture, [name]: clamp(typed, min, max) };
    };
    const oninput = (/** @type {Event} */ event) => {
      editor.picture = changed(event);
      editor.onChange();
    };
    const onchange = (/** @type {Event} */ event) => lay(editor, changed(event));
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

/** @type {Tool} */
export const TRACING = {
  label: "Trace",
  picture: "stamp",
  card(editor) {
    const take = (/** @type {File} */ file) => editor.attempt(() => load(editor, file), file.name);
    const picture = pictureOf(editor);
    return [
      fileButton("Open a picture", take, "image/*"),
      picture && [
        button("Take it away", () => lay(editor, null)),
        h("div.sliders", null, sliders(editor, picture)),
      ],
      tip(picture ? "Drag to move it." : "Lay a map over the chart. It never leaves this browser."),
    ];
  },
  hand(editor) {
    const picture = pictureOf(editor);
    return picture ? { stroke: (points) => lay(editor, dragged(picture, points)) } : {};
  },
};

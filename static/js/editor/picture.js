/** A picture of a map, to trace over. It is no part of the draft, and never leaves the browser. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Tool} from "./types.js" */
import { placed } from "../chart/geometry.js";
import { button } from "../controls.js";
import { fileButton } from "../documents.js";
import { h } from "../dom.js";
import { tip } from "./forms.js";
import { keepPicture, keptPicture } from "./picture-store.js";

/**
 * @typedef {Point & {file: Blob, url: string, width: number, height: number, zoom: number,
 *   angle: number, opacity: number}} Picture its size is on the chart, before a `zoom` of 2 ** zoom
 */

const LARGEST_MEGABYTES = 30;
const NOT_KEPT = "This browser cannot store the picture, so it will go when the page does.";

/** @type {["zoom" | "angle" | "opacity", string, number, number, number][]} */
const SLIDERS = [
  ["zoom", "Size", -3, 3, 0.005],
  ["angle", "Turn", -180, 180, 0.5],
  ["opacity", "Opacity", 0, 1, 0.05],
];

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
  const size = { width: image.width * scale, height: image.height * scale };
  lay(editor, { file, url: image.src, x, y, ...size, zoom: 0, angle: 0, opacity: 0.5 });
  return "Line the picture up with the chart, and then trace over it.";
}

/** @param {Picture} picture @param {Point[]} stroke @returns {Picture} */
function dragged(picture, stroke) {
  const [from, to] = [stroke[0], stroke[stroke.length - 1]];
  return { ...picture, x: picture.x + to.x - from.x, y: picture.y + to.y - from.y };
}

/** @param {Editor} editor */
export function tracedPicture({ picture, ui }) {
  if (!picture) return null;
  const shown = ui.tool === "trace" && ui.stroke ? dragged(picture, ui.stroke) : picture;
  const { url: href, width, height, opacity, zoom, angle } = shown;
  const transform = `${placed(shown, angle)} scale(${2 ** zoom})`;
  const box = { x: -width / 2, y: -height / 2, width, height };
  return h("image.traced", { href, ...box, opacity, transform });
}

/** @param {Editor} editor @param {Picture} picture */
function sliders(editor, picture) {
  return SLIDERS.map(([name, label, min, max, step]) => {
    const oninput = (/** @type {any} */ { target }) => {
      editor.picture = { ...picture, [name]: target.valueAsNumber };
      editor.onChange();
    };
    const onchange = () => lay(editor, editor.picture);
    const range = { type: "range", min, max, step, value: picture[name], oninput, onchange };
    return h("label.text", { key: name }, label, h("input", range));
  });
}

/** @type {Tool} */
export const TRACING = {
  label: "Trace",
  picture: "stamp",
  card(editor) {
    const take = (/** @type {File} */ file) => editor.attempt(() => load(editor, file), file.name);
    const { picture } = editor;
    return [
      fileButton("Open a picture", take, "image/*"),
      picture && [button("Take it away", () => lay(editor, null)), sliders(editor, picture)],
      tip(picture ? "Drag to move it." : "Lay a map over the chart. It never leaves this browser."),
    ];
  },
  hand(editor) {
    const { picture } = editor;
    return picture ? { stroke: (points) => lay(editor, dragged(picture, points)) } : {};
  },
};

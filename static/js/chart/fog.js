/** @import {Rect} from "./geometry.js" */
import { h } from "../dom.js";
import { overscan } from "./geometry.js";

/** A wash over all of the chart but what is clear. @param {string} clear a path @param {Rect} visible */
export function fogOver(clear, visible) {
  return h(
    "g.fog",
    null,
    h(
      "mask",
      { id: "beyond-sight" },
      h("rect", { ...overscan(visible), fill: "#fff" }),
      h("path", { d: clear, fill: "#000" }),
    ),
    h("rect.murk", { ...overscan(visible), mask: "url(#beyond-sight)" }),
  );
}

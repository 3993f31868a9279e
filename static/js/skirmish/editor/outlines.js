/** Drawing coasts and rocks: by hand, or corner by corner. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Piece, Tool} from "../../editor/types.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
import { boundingBox, distanceBetween, linePath } from "../../chart/geometry.js";
import { tip } from "../../editor/forms.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pointOf } from "../compass.js";
import { encloses, thinned, untangled } from "./polygons.js";

const CORNER_PIXELS = 14;

const KINDS = {
  coasts: { name: "Coast", effect: "It stops ships and shot." },
  rocks: { name: "Rock", effect: "It stops a ship, but not her shot." },
};

/** @param {Scenario} draft @returns {Piece[]} */
export function outlinePieces({ shore }) {
  return Object.entries(KINDS).flatMap(([kind, { name, effect }]) =>
    shore[kind].map((/** @type {number[][]} */ places, /** @type {number} */ index) => {
      const corners = places.map(pointOf);
      const { x, y, width, height } = boundingBox(corners, 0);
      const outline = {
        corners,
        contains: (/** @type {Point} */ point) => encloses(corners, point),
      };
      const middle = { x: x + width / 2, y: y + height / 2 };
      return {
        path: ["shore", kind, index],
        name: `${name} ${index + 1}`,
        note: `${corners.length} corners`,
        group: "The shore",
        figure: { middle, radius: 0, outline, draw: () => null },
        form: () => tip(`${effect} With the Choose tool, drag a corner or the whole of it.`),
      };
    }),
  );
}

/** @param {Editor} editor @returns {Point[]} those that have been tapped so far */
const cornersOf = ({ ui }) => ui.own.corners ?? [];

/** @param {keyof typeof KINDS} kind @param {Pick<Tool, "label" | "iconName">} looks @returns {Tool} */
export function outlineTool(kind, looks) {
  return {
    ...looks,
    controls: (editor) => [
      cornersOf(editor).length > 0 && [
        button("Close the outline", () => close(editor, kind, cornersOf(editor))),
        button("Take back a corner", () =>
          editor.setOwn({ corners: cornersOf(editor).slice(0, -1) }),
        ),
      ],
      tip("Drag round its edge. Or tap each corner, and then the first again."),
    ],
    chartInput: (editor) => ({ stroke: (points) => draw(editor, kind, points) }),
    overlay(editor) {
      const points = [...cornersOf(editor), ...(editor.ui.stroke ?? [])];
      const dots = cornersOf(editor).map((corner) => `${linePath([corner])}h0`);
      return (
        points.length > 0 && [
          h("path.pencilled", { d: linePath(points) }),
          h("path.corners", { d: dots.join("") }),
        ]
      );
    },
  };
}

/** A drag is a whole outline, unless corners have been tapped for it to go on from.
 * @param {Editor} editor @param {string} kind @param {Point[]} stroke */
function draw(editor, kind, stroke) {
  const [earlier, near] = [cornersOf(editor), CORNER_PIXELS / editor.camera.frame.scale];
  const drawn = thinned(stroke, near);
  const isBack =
    earlier.length > 2 && distanceBetween(earlier[0], drawn[drawn.length - 1]) < near * 1.5;
  if (isBack) close(editor, kind, [...earlier, ...drawn.slice(0, -1)]);
  else if (!earlier.length && drawn.length > 2) close(editor, kind, drawn);
  else editor.setOwn({ corners: [...earlier, ...drawn] });
}

/** @param {Editor} editor @param {string} kind @param {Point[]} corners */
function close(editor, kind, corners) {
  const { spotAt } = editor.game;
  const places = untangled(corners.map(spotAt).map(pointOf)).map(spotAt);
  if (places.length < 3) {
    return editor.setUi({ notice: { text: "An outline needs three corners or more.", bad: true } });
  }
  const path = ["shore", kind, editor.draft.shore[kind].length];
  editor.setOwn({ corners: null });
  editor.set(path, places);
  editor.choose(path);
}

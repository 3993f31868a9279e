/** Drawing coasts and rocks: by hand, or corner by corner. */

/** @import {Scenario, Shore} from "#types/skirmish" */
/** @import {Point} from "../../chart/geometry.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Piece, Tool} from "../../editor/types.js" */
import { boundingBox, distanceBetween, linePath } from "../../chart/geometry.js";
import { tip } from "../../editor/forms.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pointOf } from "../compass.js";
import { encloses, thinOut, untangle } from "./polygons.js";

const CORNER_PIXELS = 14;

const KINDS = {
  coasts: { name: "Coast", effect: "It stops ships and shot." },
  rocks: { name: "Rock", effect: "It stops a ship, but not her shot." },
};

/** Return the editor's piece for each coast and each rock.
 * @param {Scenario} draft @returns {Piece[]} */
export function outlinePieces({ shore }) {
  return Object.entries(KINDS).flatMap(([kind, { name, effect }]) =>
    shore[/** @type {keyof Shore} */ (kind)].map((places, index) => {
      const corners = places.map(pointOf);
      const { x, y, width, height } = boundingBox(corners, 0);
      const contains = (/** @type {Point} */ point) => encloses(corners, point);
      const middle = { x: x + width / 2, y: y + height / 2 };
      return {
        path: ["shore", kind, index],
        name: `${name} ${index + 1}`,
        note: `${corners.length} corners`,
        group: "The shore",
        figure: { middle, radius: 0, outline: { corners, contains }, draw: () => null },
        form: () => tip(`${effect} With the Choose tool, drag a corner or the whole of it.`),
      };
    }),
  );
}

/** Return the corners that have been tapped so far. @param {Editor} editor @returns {Point[]} */
const cornersOf = ({ ui }) => ui.own.corners ?? [];

/** Return the tool that draws a coast or a rock.
 * @param {keyof typeof KINDS} kind @param {Pick<Tool, "label" | "iconName">} looks
 * @returns {Tool} */
export function outlineTool(kind, looks) {
  return {
    ...looks,
    controls: (editor) => [
      cornersOf(editor).length > 0 && [
        button("Close the outline", () => closeOutline(editor, kind, cornersOf(editor))),
        button("Take back a corner", () =>
          editor.setOwn({ corners: cornersOf(editor).slice(0, -1) }),
        ),
      ],
      tip("Drag round its edge. Or tap each corner, and then the first again."),
    ],
    chartInput: (editor) => ({ stroke: (points) => addStroke(editor, kind, points) }),
    overlay(editor) {
      const points = [...cornersOf(editor), ...(editor.ui.stroke ?? [])];
      const dots = cornersOf(editor).map((corner) => `${linePath([corner])}h0`);
      if (!points.length) return null;
      return [
        h("path.draft-outline", { d: linePath(points) }),
        h("path.corners", { d: dots.join("") }),
      ];
    },
  };
}

/** Add a tap or a drag to the outline that is being drawn. A drag is a whole outline, unless
 * corners have been tapped for it to go on from.
 * @param {Editor} editor @param {string} kind @param {Point[]} stroke */
function addStroke(editor, kind, stroke) {
  const [earlier, near] = [cornersOf(editor), CORNER_PIXELS / editor.camera.frame.scale];
  const drawn = thinOut(stroke, near);
  const isBack =
    earlier.length > 2 && distanceBetween(earlier[0], drawn[drawn.length - 1]) < near * 1.5;
  if (isBack) closeOutline(editor, kind, [...earlier, ...drawn.slice(0, -1)]);
  else if (!earlier.length && drawn.length > 2) closeOutline(editor, kind, drawn);
  else editor.setOwn({ corners: [...earlier, ...drawn] });
}

/** Add an outline to the draft, or say that it has too few corners.
 * @param {Editor} editor @param {string} kind @param {Point[]} corners */
function closeOutline(editor, kind, corners) {
  const { spotAt } = editor.game;
  const places = untangle(corners.map(spotAt).map(pointOf)).map(spotAt);
  if (places.length < 3) {
    return editor.setUi({ notice: { text: "An outline needs three corners or more.", bad: true } });
  }
  const path = ["shore", kind, editor.draft.shore[kind].length];
  editor.setOwn({ corners: null });
  editor.set(path, places);
  editor.choose(path);
}

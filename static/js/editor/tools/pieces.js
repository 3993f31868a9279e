/** Choosing, moving, turning and removing pieces, in any game. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
/** @import {ChartInput} from "../../table/types.js" */
/** @import {Editor} from "../editor.js" */
/** @import {Figure, Path, Piece, Tool} from "../types.js" */
import { containsRect } from "../../chart/camera.js";
import { bearing, boundingBox, distanceBetween, toward } from "../../chart/geometry.js";
import { tip } from "../forms.js";
import { piecesOf } from "../games.js";
import { getAtPath, setAtPath } from "../paths.js";

/** @typedef {Piece & {figure: Figure}} PieceOnChart */
/** @typedef {{piece: Piece, dragged: (to: Point) => Scenario}} Drag */

const FINGER_PIXELS = 22;

/** Return the draft's pieces that are drawn on the chart. @param {Scenario} draft */
export function piecesOnChart(draft) {
  return /** @type {PieceOnChart[]} */ (piecesOf(draft).filter(({ figure }) => figure));
}

/** Return the nearest piece within reach of a point, or else one whose outline is round it.
 * @param {Editor} editor @param {Point} point */
function pieceAt({ draft, camera, chosen }, point) {
  const finger = FINGER_PIXELS / camera.frame.scale;
  const distanceTo = (/** @type {PieceOnChart} */ { figure }) =>
    distanceBetween(figure.middle, point);
  const [nearest] = piecesOnChart(draft)
    .filter(
      (piece) => !piece.figure.outline && distanceTo(piece) < Math.max(finger, piece.figure.radius),
    )
    .sort(
      (one, other) =>
        distanceTo(one) - distanceTo(other) || +(other === chosen) - +(one === chosen),
    );
  return nearest ?? piecesOnChart(draft).findLast(({ figure }) => figure.outline?.contains(point));
}

/** Return the place of the knob that turns a piece, or null if it has no heading.
 * @param {Scenario} draft @param {Piece} piece @param {number} scale */
export function rotationHandle(draft, { path, figure }, scale) {
  if (!figure?.headings) return null;
  const angle = (getAtPath(draft, path).heading * 360) / figure.headings;
  return { ...toward(figure.middle, angle, figure.radius + FINGER_PIXELS / scale), angle };
}

/** Return the drag that would begin at a point, if any. Land is dragged only once it is chosen, or
 * else a drag on it could not move the chart.
 * @param {Editor} editor @param {Point} from @returns {Drag | null} */
function dragAt(editor, from) {
  const { chosen } = editor;
  const piece = pieceAt(editor, from);
  const drag = chosen && handleDrag(editor, chosen, from);
  if (drag || !piece || (piece.figure.outline && piece !== chosen)) return drag ?? null;

  const { outline, spot = "" } = piece.figure;
  const path = outline ? piece.path : [...piece.path, spot];
  const old = getAtPath(editor.draft, path);
  const dragged = (/** @type {Point} */ to) => {
    const shifted = (/** @type {number[]} */ place) => {
      const { x, y } = editor.game.pointOf(place);
      return editor.game.spotAt({ x: x + to.x - from.x, y: y + to.y - from.y });
    };
    return setAtPath(editor.draft, path, outline ? old.map(shifted) : shifted(old));
  };
  return { piece, dragged };
}

/** Return the drag of a piece's rotation handle or of one of its corners, if either is at a point.
 * @param {Editor} editor @param {Piece} piece
 * @param {Point} from @returns {Drag | null} */
function handleDrag({ draft, game, camera }, piece, from) {
  if (!piece.figure) return null;
  const { middle, pivot = middle, headings = 1, outline } = piece.figure;
  const finger = FINGER_PIXELS / camera.frame.scale;
  const knob = rotationHandle(draft, piece, camera.frame.scale);
  if (knob && distanceBetween(knob, from) < finger) {
    const headingTo = (/** @type {Point} */ to) =>
      Math.round((bearing(pivot, to) * headings) / 360) % headings;
    return { piece, dragged: (to) => setAtPath(draft, [...piece.path, "heading"], headingTo(to)) };
  }

  const distances = outline?.corners.map((corner) => distanceBetween(corner, from)) ?? [];
  const least = Math.min(...distances);
  const corner = [...piece.path, distances.indexOf(least)];
  return least < finger
    ? { piece, dragged: (to) => setAtPath(draft, corner, game.spotAt(to)) }
    : null;
}

/** @param {Editor} editor @param {Point[]} stroke */
function draftAfterDrag(editor, stroke) {
  const drag = stroke.length > 1 && dragAt(editor, stroke[0]);
  return drag ? drag.dragged(stroke[stroke.length - 1]) : editor.draft;
}

/** @param {Editor} editor @param {(point: Point) => void} tap @returns {ChartInput} */
function dragInput(editor, tap) {
  return {
    tap,
    canGrab: (point) => Boolean(dragAt(editor, point)),
    stroke(points) {
      const drag = dragAt(editor, points[0]);
      editor.edit(draftAfterDrag(editor, points));
      editor.choose(drag?.piece.path);
    },
  };
}

/** The tool that chooses and moves pieces. @type {Tool} */
export const CHOOSE_TOOL = {
  label: "Choose",
  iconName: "locate-fixed",
  controls: () => tip("Tap a piece to choose it. Drag it to move it."),
  chartInput: (editor) =>
    dragInput(editor, (point) => {
      const drag = dragAt(editor, point);
      editor.choose((drag?.piece ?? pieceAt(editor, point))?.path);
    }),
  previewDraft: draftAfterDrag,
};

/**
 * Return a tool that puts a new piece where the chart is tapped. The pieces that are already there
 * can still be moved with it.
 * @param {Pick<Tool, "label" | "iconName" | "controls">} appearance
 * @param {(editor: Editor, spot: number[]) => [Path, object]} make
 * @returns {Tool}
 */
export function placementTool(appearance, make) {
  const tap = (/** @type {Editor} */ editor, /** @type {Point} */ point) => {
    const drag = dragAt(editor, point);
    if (drag) return editor.choose(drag.piece.path);
    const [path, piece] = make(editor, editor.game.spotAt(point));
    editor.set(path, piece);
    editor.choose(path);
  };
  return {
    ...appearance,
    chartInput: (editor) => dragInput(editor, (point) => tap(editor, point)),
    previewDraft: draftAfterDrag,
  };
}

/** Turn the chosen piece by a number of headings.
 * @param {Editor} editor @param {number} by clockwise */
export function turnChosen(editor, by) {
  const { path = [], figure } = editor.chosen ?? {};
  if (!figure?.headings) return;
  const { heading } = getAtPath(editor.draft, path);
  editor.set([...path, "heading"], (heading + by + figure.headings) % figure.headings);
}

/** Remove the chosen piece, unless it is permanent. @param {Editor} editor */
export function removeChosen(editor) {
  const { chosen } = editor;
  if (!chosen || chosen.permanent) return;
  editor.set(chosen.path);
  editor.choose(undefined);
}

/** Choose a piece and bring it to the middle of the chart, where Space can take hold of it.
 * @param {Editor} editor @param {Piece} piece */
function centreOn(editor, { path, figure }) {
  const { x, y, scale } = editor.camera.frame;
  editor.choose(path);
  if (figure) editor.camera.pan((x - figure.middle.x) * scale, (y - figure.middle.y) * scale);
}

/** Choose a piece, and move the chart to it if it is out of sight.
 * @param {Editor} editor @param {Piece} piece */
export function goToPiece(editor, piece) {
  const { camera } = editor;
  const { middle, radius = 0 } = piece.figure ?? {};
  const isInSight =
    middle && containsRect(camera.visible(camera.frame), boundingBox([middle], radius));
  if (isInSight) editor.choose(piece.path);
  else centreOn(editor, piece);
}

/** Choose the next piece or, by -1, the one before, and centre the chart on it.
 * @param {Editor} editor @param {number} by */
export function chooseNext(editor, by) {
  const pieces = piecesOf(editor.draft);
  const place = editor.chosen ? pieces.indexOf(editor.chosen) : Math.min(0, -by);
  const next = pieces.at((place + by) % pieces.length);
  if (next) centreOn(editor, next);
}

/** Choosing, moving, turning and removing pieces, in any game. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Scenario} from "../my-scenarios.js" */
/** @import {Hand} from "../table/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Figure, Path, Piece, Tool} from "./types.js" */
import { holds } from "../chart/camera.js";
import { apart, around, bearing, toward } from "../chart/geometry.js";
import { piecesOf } from "./editor.js";
import { tip } from "./forms.js";
import { partAt, withPart } from "./paths.js";

/** @typedef {Piece & {figure: Figure}} Charted */
/** @typedef {{piece: Piece, dragged: (to: Point) => Scenario}} Grip */

const FINGER_PIXELS = 22;

/** @param {Scenario} draft */
export function charted(draft) {
  return /** @type {Charted[]} */ (piecesOf(draft).filter(({ figure }) => figure));
}

/** The nearest, or failing that an outline round the point. @param {Editor} editor @param {Point} point */
function pieceAt({ draft, camera, chosen }, point) {
  const finger = FINGER_PIXELS / camera.frame.scale;
  const off = (/** @type {Charted} */ { figure }) => apart(figure.middle, point);
  const [nearest] = charted(draft)
    .filter((piece) => !piece.figure.outline && off(piece) < Math.max(finger, piece.figure.radius))
    .sort((one, other) => off(one) - off(other) || +(other === chosen) - +(one === chosen));
  return nearest ?? charted(draft).findLast(({ figure }) => figure.outline?.holds(point));
}

/** The knob ahead of a piece, by which it is turned.
 * @param {Scenario} draft @param {Piece} piece @param {number} scale */
export function tiller(draft, { path, figure }, scale) {
  if (!figure?.headings) return null;
  const angle = (partAt(draft, path).heading * 360) / figure.headings;
  return { ...toward(figure.middle, angle, figure.radius + FINGER_PIXELS / scale), angle };
}

/** Land is dragged only once it is chosen, or else the chart could not be moved by it.
 * @param {Editor} editor @param {Point} from @returns {Grip | null} */
function gripAt(editor, from) {
  const { chosen } = editor;
  const piece = pieceAt(editor, from);
  const grip = chosen && handleOn(editor, chosen, from);
  if (grip || !piece || (piece.figure.outline && piece !== chosen)) return grip ?? null;

  const { outline, spot = "" } = piece.figure;
  const path = outline ? piece.path : [...piece.path, spot];
  const old = partAt(editor.draft, path);
  const dragged = (/** @type {Point} */ to) => {
    const shifted = (/** @type {number[]} */ place) => {
      const { x, y } = editor.game.pointOf(place);
      return editor.game.spotAt({ x: x + to.x - from.x, y: y + to.y - from.y });
    };
    return withPart(editor.draft, path, outline ? old.map(shifted) : shifted(old));
  };
  return { piece, dragged };
}

/** Its tiller, or one of its corners. @param {Editor} editor @param {Piece} piece
 * @param {Point} from @returns {Grip | null} */
function handleOn({ draft, game, camera }, piece, from) {
  if (!piece.figure) return null;
  const { middle, pivot = middle, headings = 1, outline } = piece.figure;
  const finger = FINGER_PIXELS / camera.frame.scale;
  const knob = tiller(draft, piece, camera.frame.scale);
  if (knob && apart(knob, from) < finger) {
    const headingTo = (/** @type {Point} */ to) =>
      Math.round((bearing(pivot, to) * headings) / 360) % headings;
    return { piece, dragged: (to) => withPart(draft, [...piece.path, "heading"], headingTo(to)) };
  }

  const distances = outline?.corners.map((corner) => apart(corner, from)) ?? [];
  const least = Math.min(...distances);
  const corner = [...piece.path, distances.indexOf(least)];
  return least < finger
    ? { piece, dragged: (to) => withPart(draft, corner, game.spotAt(to)) }
    : null;
}

/** @param {Editor} editor @param {Point[]} stroke */
function live(editor, stroke) {
  const grip = stroke.length > 1 && gripAt(editor, stroke[0]);
  return grip ? grip.dragged(stroke[stroke.length - 1]) : editor.draft;
}

/** @param {Editor} editor @param {(point: Point) => void} tap @returns {Hand} */
function dragging(editor, tap) {
  return {
    tap,
    grabs: (point) => Boolean(gripAt(editor, point)),
    stroke(points) {
      const grip = gripAt(editor, points[0]);
      editor.edit(live(editor, points));
      editor.choose(grip?.piece.path);
    },
  };
}

/** @type {Tool} */
export const CHOOSING = {
  label: "Choose",
  picture: "locate-fixed",
  card: () => tip("Tap a piece to choose it. Drag it to move it."),
  hand: (editor) =>
    dragging(editor, (point) => {
      const grip = gripAt(editor, point);
      editor.choose((grip?.piece ?? pieceAt(editor, point))?.path);
    }),
  live,
};

/**
 * A tool that puts a new piece where the chart is tapped. Those that are there can still be moved.
 * @param {Pick<Tool, "label" | "picture" | "card">} looks
 * @param {(editor: Editor, spot: number[]) => [Path, object]} make
 * @returns {Tool}
 */
export function placing(looks, make) {
  const tap = (/** @type {Editor} */ editor, /** @type {Point} */ point) => {
    const grip = gripAt(editor, point);
    if (grip) return editor.choose(grip.piece.path);
    const [path, piece] = make(editor, editor.game.spotAt(point));
    editor.set(path, piece);
    editor.choose(path);
  };
  return { ...looks, hand: (editor) => dragging(editor, (point) => tap(editor, point)), live };
}

/** @param {Editor} editor @param {number} by clockwise */
export function turnChosen(editor, by) {
  const { path = [], figure } = editor.chosen ?? {};
  if (!figure?.headings) return;
  const { heading } = partAt(editor.draft, path);
  editor.set([...path, "heading"], (heading + by + figure.headings) % figure.headings);
}

/** @param {Editor} editor */
export function removeChosen(editor) {
  const { chosen } = editor;
  if (!chosen || chosen.permanent) return;
  editor.set(chosen.path);
  editor.choose(undefined);
}

/** Chooses it, and brings it to the middle of the chart, where Space can take hold of it.
 * @param {Editor} editor @param {Piece} piece */
function centreOn(editor, { path, figure }) {
  const { x, y, scale } = editor.camera.frame;
  editor.choose(path);
  if (figure) editor.camera.pan((x - figure.middle.x) * scale, (y - figure.middle.y) * scale);
}

/** The chart moves only if it must. @param {Editor} editor @param {Piece} piece */
export function goTo(editor, piece) {
  const { camera } = editor;
  const { middle, radius = 0 } = piece.figure ?? {};
  const isInSight = middle && holds(camera.visible(camera.frame), around([middle], radius));
  if (isInSight) editor.choose(piece.path);
  else centreOn(editor, piece);
}

/** @param {Editor} editor @param {number} by */
export function chooseNext(editor, by) {
  const pieces = piecesOf(editor.draft);
  const place = editor.chosen ? pieces.indexOf(editor.chosen) : Math.min(0, -by);
  const next = pieces.at((place + by) % pieces.length);
  if (next) centreOn(editor, next);
}

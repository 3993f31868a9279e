/** Relates the server's fault, which gives ids and paths, to the draft's pieces, sides and
 * fields. */

/** @import {Field} from "#types/core" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Piece} from "./types.js" */
import { parseRefusal } from "../game/forms.js";
import { piecesOf } from "./games.js";
import { getAtPath } from "./paths.js";

/** Return the strings by which a fault may refer to a piece: its path, or its key.
 * @param {Piece} piece */
function aliases({ path }) {
  const [list, key] = path.slice(-2);
  return typeof key === "number" ? [`${list}[${key}]`] : [`${list}.${key}`, key];
}

/** Return the piece that the fault mentions first, if any. @param {Editor} editor */
export function pieceAtFault({ draft, fault }) {
  if (!fault) return undefined;
  const mention = (/** @type {Piece} */ piece) => {
    const quoted = aliases(piece).flatMap((each) => [`${each}\``, `${each}.`]);
    const words = [...quoted.map((each) => `\`${each}`), ...(piece.name ? [`${piece.name} `] : [])];
    return Math.min(...words.map((each) => fault.indexOf(each)).filter((at) => at >= 0));
  };
  return piecesOf(draft)
    .filter((piece) => Number.isFinite(mention(piece)))
    .sort((one, other) => mention(one) - mention(other))[0];
}

/** Return the draft's fault in a person's words, and the path of its field.
 * @param {Editor} editor */
export function describeFault({ draft, fault }) {
  return parseRefusal(withNames(fault ?? "", draft));
}

/**
 * Return what is wrong with one field of a form, if anything is.
 * @param {Editor} editor @param {unknown} values the part of the draft that the form shows
 * @param {Field} field
 */
export function faultAt(editor, values, { name, kind }) {
  const { inputError } = editor.ui;
  if (inputError && inputError.values === values && inputError.name === name)
    return inputError.text;
  if (!editor.fault) return undefined;

  const { cause, path } = describeFault(editor);
  const depth = path.findIndex(
    (step, at) => step === name && getAtPath(editor.draft, path.slice(0, at)) === values,
  );
  if (depth < 0) return undefined;
  const line = kind === "lines" && path[depth + 1];
  return line ? `Line ${Number(line) + 1}: ${cause}` : cause;
}

/** @param {string} text @param {Scenario} draft */
function withNames(text, draft) {
  return text.replace(/(?<=(?:side|place|port|outline) )`([^`]+)`/g, (quoted, id) => {
    const side = draft.sides.find((each) => each.id === id);
    const name = (side ?? piecesOf(draft).find((piece) => aliases(piece).includes(id)))?.name;
    return name ? `“${name}”` : quoted;
  });
}

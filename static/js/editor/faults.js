/** The server speaks of ids and paths. The page shows which pieces and sides those are. */

/** @import {Scenario} from "../my-scenarios.js" */
/** @import {Editor} from "./editor.js" */
/** @import {Piece} from "./types.js" */
import { piecesOf } from "./editor.js";

/** Its path, or its key. @param {Piece} piece */
function aliases({ path }) {
  const [list, key] = path.slice(-2);
  return typeof key === "number" ? [`${list}[${key}]`] : [`${list}.${key}`, key];
}

/** The piece that the fault speaks of first. @param {Editor} editor */
export function culprit({ draft, fault }) {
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

/** @param {string} text @param {Scenario} draft */
export function withNames(text, draft) {
  return text.replace(/(?<=(?:side|place|port|outline) )`([^`]+)`/g, (quoted, id) => {
    const side = draft.sides.find((each) => each.id === id);
    const name = (side ?? piecesOf(draft).find((piece) => aliases(piece).includes(id)))?.name;
    return name ? `“${name}”` : quoted;
  });
}

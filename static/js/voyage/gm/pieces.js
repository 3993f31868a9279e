/** The ships on the GM's map. */

/** @import {Point} from "../../chart/geometry.js" */
/** @import {View} from "../../table/types.js" */
/** @import {Stranger} from "../types.js" */
import { allShips, shiftFor, voyage } from "../fleet.js";
import { plus, same, squareAt } from "../squares.js";

/** @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const { hulls = {}, strangers = {} } = voyage(view).truth ?? {};
  const square = squareAt(point);
  const ship = allShips(view).find(({ id, lost }) => !lost && same(hulls[id].square, square));
  const key = Object.keys(strangers).find((each) => same(strangers[each].square, square));
  if (ship) return { piece: "ship", key: ship.id };
  return key ? { piece: "stranger", key } : null;
}

/** Why a side cannot see her, if it cannot. @param {View} view @param {string} side @param {Stranger} stranger */
export function concealment(view, side, { hidden, arrives = 0, square }) {
  const { turn, accounts } = voyage(view);
  if (arrives > turn) return `arrives on day ${arrives}`;
  if (hidden) return "hidden";

  const { sails, ships } = accounts[side];
  const isSeen = Object.values(sails).some((sail) =>
    sail.seen_by.some((id) => same(plus(sail.square, shiftFor(view, ships[id])), square)),
  );
  return isSeen ? "" : "unseen";
}

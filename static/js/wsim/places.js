/** @import {Point} from "../chart/geometry.js" */
/** @import {View} from "../table/types.js" */
import { spotAt } from "../chart/hex/grid.js";
import { allShips, battle, hexesOf } from "./fleet.js";

/** @param {View} view @param {Point} point */
export function pieceAt(view, point) {
  const spot = String(spotAt(point));
  const coming = Object.values(battle(view).expected ?? {}).map(({ ship }) => ship);
  const ship = [...allShips(view), ...coming].find(({ position }) =>
    hexesOf(position).some((hex) => String(hex) === spot),
  );
  return ship ? { piece: "ship", key: ship.id } : null;
}

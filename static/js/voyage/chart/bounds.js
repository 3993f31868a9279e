/** What the camera keeps in sight. */

/** @import {View} from "../../table/types.js" */
/** @import {Square} from "../types.js" */
import { around } from "../../chart/geometry.js";
import { allShips, voyage } from "../fleet.js";
import { centre, SQUARE } from "../squares.js";
import { squaresOn } from "./marks.js";

const MARGIN = 6.5;

/** The whole map in the lobby, the whole track at the end, and otherwise the ships.
 * @param {View} view */
export function bounds(view) {
  const { sea, truth, hindsight } = voyage(view);
  if (sea && truth && view.status === "lobby") {
    return framing(
      [
        [0, 0],
        [sea.width - 1, sea.height - 1],
      ],
      1,
    );
  }

  const ships = allShips(view).filter((ship) => !ship.lost || view.status === "over");
  const squares = ships.flatMap(({ id, square }) =>
    truth ? [truth.hulls[id].square, truth.believed[id]] : [square],
  );
  if (view.status !== "over") return framing(squares, MARGIN);

  const tracks = ships.flatMap(({ id, track }) =>
    truth ? [truth.hulls[id].track] : [track, ...Object.values(hindsight?.tracks ?? {})],
  );
  const sailed = tracks.flatMap((track) => Object.values(track ?? {}).flatMap(squaresOn));
  return framing([...squares, ...sailed], MARGIN);
}

/** @param {Square[]} squares @param {number} margin */
function framing(squares, margin) {
  return around(squares.length ? squares.map(centre) : [{ x: 0, y: 0 }], margin * SQUARE);
}

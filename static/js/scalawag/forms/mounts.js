/** What the option of wrecked mounts means for the ship whose orders are being written. */

/** @import {View} from "../../table/types.js" */
/** @import {Ship} from "../types.js" */
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import { fight, silencedMounts } from "../fleet.js";

/** Return a note that the option is on, naming any mounts of hers that it has silenced.
 * @param {View} view @param {Ship} ship */
export function wreckedMounts(view, ship) {
  if (!fight(view).options.wrecked_mounts) return null;
  const silenced = silencedMounts(view, ship);
  const effect = silenced.length
    ? `her ${joinWithAnd(silenced)} weapons cannot fire`
    : "a destroyed bow or side loses its weapons";
  return h("p.hint.wrecked-mounts", null, `Wrecked mounts is on: ${effect}.`);
}

/** The replay of a scene from a record, which the import page that opened this one holds. */

/** @import {View} from "../../table/types.js" */
/** @import {RecordedScene} from "../record.js" */
import { applyMergePatch } from "../../lib/data.js";
import { pageData } from "../../lib/dom.js";
import { startReplay } from "../../replay/page.js";

/** @type {RecordedScene | undefined} */
const scene = opener?.recordedScene;

/** @param {number} turn */
async function load(turn) {
  if (!scene) return { error: "Open the record on the import page again, and choose Replay." };
  const view = scene.turns
    .slice(0, turn + 1)
    .reduce((sum, { patch }) => applyMergePatch(sum, patch), /** @type {View} */ ({}));
  const turns = scene.turns.length - 1;
  return { turn, turns, can_show_all: false, view, log: scene.turns[turn].log };
}

const { ruleset } = pageData("boot");
await startReplay({ ruleset, seat: 0, scene: scene?.number ?? 0, load });

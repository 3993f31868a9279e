/** Which of the log's entries a game's scripts may read. */

/** @import {Entry, View} from "../table/types.js" */

/** Return the entries of the view's scene. Another scene may be of another game, whose entries
 * have other shapes, so every log that a game's scripts read comes through here.
 *
 * The log must run up to the present. Each fresh start in it says which scene it `left`.
 * @param {Entry[]} log @param {Pick<View, "scene">} view */
export function sceneEntries(log, view) {
  const ours = [];
  let scene = view.scene;
  for (const entry of log.toReversed()) {
    if (scene === view.scene) ours.push(entry);
    if (entry.kind === "fresh_start") scene = entry.left;
  }
  return ours.reverse();
}

/** Return one scene's entries, less those of turns that a rewind has abandoned.
 * @template {Entry} E @param {E[]} log */
export function withoutRewound(log) {
  /** @type {E[]} */
  let kept = [];
  for (const entry of log) {
    const isRewind = entry.kind === "fresh_start" && !entry.opens;
    kept = isRewind ? kept.filter(({ turn }) => turn < entry.turn) : kept;
    kept.push(entry);
  }
  return kept;
}

/** Return where an entry goes in a log. A whisper goes just after the entry that it followed.
 * @param {Entry} entry */
export function logPosition({ n, after }) {
  return after === undefined ? n : after + 0.5;
}

/** Return the entries since the last rewind, or since the scene began or was taken up again.
 * @template {Entry} E @param {E[]} log */
export function sinceFreshStart(log) {
  return log.slice(log.findLastIndex(({ kind }) => kind === "fresh_start") + 1);
}

/** The ship's log. Its prose comes from the server. */

import { flag } from "../../chart/flags.js";
import { ruleLink } from "../../game/forms.js";
/** @import {Tag} from "../../lib/dom.js" */
/** @import {Context, Entry, View} from "../types.js" */
import { logPosition } from "../../game/log.js";
import { audienceName, sideIndex } from "../../game/seats.js";
import { button, icon } from "../../lib/controls.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { capitalize } from "../../lib/text.js";

const FOLDED_FROM = 3;

/** Entries never change, so each is described once. @type {WeakMap<Entry, Tag>} */
const lineCache = new WeakMap();

/** Return the log of every scene, with our whispers, under a heading for each turn.
 * @param {Context} context */
export function logPanel({ view, game, wholeLog: entries, whispers, ui, actions }) {
  const freshStarts = entries.filter(({ kind }) => kind === "fresh_start");
  const lines = groupSecretRuns(withWhispers(entries, whispers)).map((run, index, all) => {
    const [{ n, after, turn, opens }] = run;
    const opensTurn = turn > 0 && (Boolean(opens) || turn !== all[index - 1]?.[0].turn);
    const heading = opensTurn && turnHeading(game.TURN, run[0], freshStarts, view.scene);
    return [heading && h("li.turn", { key: `${n} ${after}` }, heading), runLines(view, run)];
  });
  const earlier =
    entries[0]?.n > 1 &&
    !ui.logIsWhole &&
    h("li.earlier", null, button("Earlier entries", actions.loadEarlier));
  return h(
    "div.log",
    { tabindex: 0, role: "group", "aria-label": "Ship's log" },
    h("ol", null, earlier, lines),
  );
}

/** @param {string} word @param {Entry} entry @param {Entry[]} freshStarts @param {number} scene */
function turnHeading(word, { n, after, turn }, freshStarts, scene) {
  const later = freshStarts.filter((start) => start.n > (after ?? n));
  const isOurs = (/** @type {Entry} */ start) => (start.left ?? scene) === scene;
  if (later.some((start) => start.turn === 0) || (later[0] && !isOurs(later[0]))) {
    return `An earlier scene’s turn ${turn}`;
  }
  const rewinds = later.filter((start) => isOurs(start) && !start.opens);
  return `${word} ${turn}${rewinds.some((start) => start.turn <= turn) ? " · rewound" : ""}`;
}

/** Return the entries with each whisper after the entry that it followed.
 * @param {Entry[]} entries @param {Entry[]} whispers */
function withWhispers(entries, whispers) {
  const shown = whispers.filter(({ after }) => after >= (entries[0]?.n ?? 0) - 1);
  return shown.length
    ? [...entries, ...shown].sort((one, other) => logPosition(one) - logPosition(other))
    : entries;
}

/** Return the entries in runs. Secret entries of one kind that come together, such as a fleet's
 * reloads, share a run.
 * @param {Entry[]} entries */
function groupSecretRuns(entries) {
  /** @type {Entry[][]} */
  const all = [];
  for (const entry of entries) {
    const run = all.at(-1);
    if (entry.secret_to && run && areAlike(run[0], entry)) run.push(entry);
    else all.push([entry]);
  }
  return all;
}

/** @param {Entry} one @param {Entry} other */
function areAlike(one, other) {
  return one.kind === other.kind && one.turn === other.turn && one.rule?.id === other.rule?.id;
}

/** @param {View} view @param {Entry[]} run */
function runLines(view, run) {
  const lines = run.map((entry) => {
    if (!lineCache.has(entry)) lineCache.set(entry, entryLine(view, entry));
    return lineCache.get(entry);
  });
  if (run.length < FOLDED_FROM) return lines;

  const [first] = run;
  const words = `${first.text} And ${run.length - 1} more.`;
  const summary = h("summary", null, words, secrecyMark(view, first));
  const details = h("details", null, summary, h("ol.working", null, lines));
  return h("li.aside", { key: first.n }, details);
}

/** @param {View} view @param {Entry} entry */
function entryLine(view, entry) {
  const props = {
    key: `${entry.n} ${entry.after}`,
    "data-kind": entry.kind,
    class: { aside: entry.to || entry.secret_to },
  };
  const mark = secrecyMark(view, entry);
  if (entry.kind === "say") {
    const side = entry.side && flag(sideIndex(view, entry.side));
    const role =
      entry.role !== "player" && h("small", null, entry.role === "gm" ? "GM" : "spectator");
    const speaker = h("b", null, side, h("bdi", null, entry.name), role);
    return h("li", props, speaker, mark, " ", h("bdi", null, entry.text));
  }
  if (entry.kind === "roll") return h("li", props, icon("dices"), entry.text, mark);
  if (!entry.rule) return h("li", props, entry.text, mark);

  const summary = h("summary", null, entry.text, mark);
  return h("li", props, h("details", null, summary, workingDetails(view, entry)));
}

/** Return the mark on an entry that not everyone was sent.
 * @param {View} view @param {Entry} entry */
function secrecyMark(view, { to, secret_to }) {
  const words = to ? `to ${audienceName(view, to)}` : "secret";
  return (to || secret_to) && h("small.secrecy-mark", null, icon("lock"), words);
}

/** Return what a roll was for, from a label such as `3/broadside/shannon/port/1`.
 * @param {{label: string}} roll */
function purposeOf({ label }) {
  return label.split("/").find((part) => /\D/.test(part)) ?? "dice";
}

/** @param {View} view @param {Entry} entry */
function workingDetails(view, { why = [], rolls = [], rule }) {
  const dice = [...groupBy(rolls, purposeOf)].map(([purpose, thrown]) => [
    `${capitalize(purpose)} `,
    thrown.map(({ face }) => [h("span.die", null, face), " "]),
  ]);
  return h(
    "div.working",
    null,
    why.map((sentence) => h("p", null, sentence)),
    h("p", null, dice, rule && ruleLink(view, rule)),
  );
}

/** One person's record of a table, opened to be read. It is never sent to the server. */

/** @import {Entry, View} from "../table/types.js" */
import { logPosition } from "../game/log.js";
import { audienceName } from "../game/seats.js";
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";

const FORMAT = 2;

/**
 * @typedef {{scene: number, entry: Entry}} Line
 * @typedef {{number: number, title: string, turns: {patch: View, log: Entry[]}[]}} RecordedScene
 * @typedef {{format: number, title: string, name: string, audience: string, view: View,
 *   logs: Record<string, Line[]>, scenes: RecordedScene[]}} TableRecord
 */

/** Return a record's scenes and log. It throws if the record is too new or damaged.
 * @param {TableRecord} content */
export function recordView(content) {
  if (content.format > FORMAT)
    throw new Error("That file was exported by a newer Seaboard. Upgrade this one to open it.");
  try {
    return recordContents(content);
  } catch {
    throw new Error("That record has been damaged, and cannot be read.");
  }
}

/** @param {TableRecord} content */
function recordContents(content) {
  const { title, name, scenes } = content;
  return h(
    "section",
    { "aria-labelledby": "record" },
    h("h2", { id: "record", tabindex: -1 }, String(title)),
    h(
      "p",
      null,
      "This is what ",
      h("bdi", null, String(name)),
      " knew of a table with a scene that was not yet over and shown to all. It lacks the others' secrets, so it can be read but not played on. For that, ask the GM or whoever runs the server for their export.",
    ),
    scenes.length > 0 && h("ul.rows", null, scenes.map(sceneRow)),
    h("h3", null, "The log"),
    h(
      "ol.record",
      null,
      logLines(content).map((each, index, all) => [
        headings(scenes, each, all[index - 1]),
        line(content.view, each.entry),
      ]),
    ),
  );
}

/** Return a scene's row. Its replay is a page of its own, with its game's styles, and takes the
 * scene from this one.
 * @param {RecordedScene} scene */
function sceneRow(scene) {
  const { ruleset, scenario } = scene.turns[0].patch;
  const path = `/import/replay/${encodeURIComponent(ruleset)}`;
  const replay = () => {
    Object.assign(window, { recordedScene: scene });
    open(path, "replay");
  };
  const dateline = h("small", null, String(scenario.dateline ?? ""));
  return h(
    "li",
    null,
    h("p", null, h("b", null, sceneTitle(scene)), dateline),
    button("Replay", replay, { "aria-label": `Replay scene ${scene.number}` }),
  );
}

/** @param {RecordedScene} scene */
function sceneTitle({ number, title }) {
  return `${number}. ${title}`;
}

/** Return the audience's log, with each whisper after the entry that it followed.
 * @param {TableRecord} content */
function logLines({ logs, audience }) {
  const own = Object.keys(logs).filter((name) => name === audience || name.startsWith("seat:"));
  const lines = own.flatMap((name) => logs[name]);
  return lines.sort((one, other) => logPosition(one.entry) - logPosition(other.entry));
}

/** @param {RecordedScene[]} scenes @param {Line} line @param {Line} [before] */
function headings(scenes, { scene, entry: { turn } }, before) {
  const opened = scene !== before?.scene && scenes.find(({ number }) => number === scene);
  return [
    opened && scenes.length > 1 && h("li.scene", null, h("bdi", null, sceneTitle(opened))),
    turn > 0 && (opened || turn !== before?.entry.turn) && h("li.turn", null, `Turn ${turn}`),
  ];
}

/** @param {View} view @param {Entry} entry */
function line(view, { kind, name, text, to, secret_to }) {
  const secrecy = to ? `to ${audienceName(view, to)}` : secret_to && "secret";
  return h(
    "li",
    { class: { hint: kind === "notice" } },
    kind === "say" && h("b", null, h("bdi", null, String(name)), " "),
    h("bdi", null, String(text)),
    secrecy && h("small", null, ` (${secrecy})`),
  );
}

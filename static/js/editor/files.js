/** Opens, saves, downloads and plays drafts. Only a valid one can be saved, downloaded or
 * played. */

/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {StoredDraft} from "./drafts.js" */
/** @import {Editor} from "./editor.js" */
import { isSame, randomKey } from "../lib/data.js";
import { downloadJson, fetchJson } from "../lib/io.js";
import { myScenarios, saveScenario, versionOf } from "../scenarios/my-scenarios.js";
import { openNewTableForm } from "../scenarios/new-table.js";
import { submitDraft } from "./drafts.js";
import { GAMES } from "./games.js";

const LONGEST_TITLE = 80;

/** Return a scenario with a new id, so that saving it replaces nothing.
 * @param {Scenario} scenario @returns {Scenario} */
function withNewId(scenario) {
  return { ...scenario, id: `${scenario.ruleset}/own-${randomKey()}` };
}

/** @param {Scenario} scenario */
function copyOf(scenario) {
  const title = `${scenario.title} (copy)`;
  return withNewId(title.length > LONGEST_TITLE ? scenario : { ...scenario, title });
}

/** Return a game's blank scenario, with a new id. @param {string} ruleset */
export function blankScenario(ruleset) {
  if (!Object.hasOwn(GAMES, ruleset)) throw new Error("There is no such game.");
  return withNewId(GAMES[ruleset].kit.blank);
}

/** @param {string} id */
function findMyScenario(id) {
  return myScenarios().find((scenario) => scenario.id === id);
}

/** The ways to get a scenario to edit, by the query parameter that a link gives.
 * @type {Record<string, (id: string) => Promise<Scenario>>} */
export const SOURCES = {
  new: async (ruleset) => blankScenario(ruleset),
  async edit(id) {
    const scenario = findMyScenario(id);
    if (!scenario) throw new Error("That is not one of this browser’s scenarios.");
    return scenario;
  },
  async copy(id) {
    const scenario =
      findMyScenario(id) ?? (await fetchJson(`/api/scenarios/${encodeURIComponent(id)}`)).scenario;
    return copyOf(scenario);
  },
};

/** Open a scenario, and return a notice if it took the place of an unsaved draft.
 * @param {Editor} editor @param {Scenario} scenario @param {StoredDraft} [resumed] */
export async function openScenario(editor, scenario, resumed) {
  const displaced = editor.unsaved && titleOf(editor.draft);
  await editor.open(scenario, resumed);
  return displaced ? `${displaced} was not saved. Undo brings it back, as does Open.` : undefined;
}

/** Return a draft's title, or "Untitled". @param {Scenario} draft */
export function titleOf({ title }) {
  return title || "Untitled";
}

/** Open a scenario from one of the `SOURCES`, and show any error.
 * @param {Editor} editor @param {string} source @param {string} id */
export function openFrom(editor, source, id) {
  return editor.runWithNotice(async () => openScenario(editor, await SOURCES[source](id)));
}

/** Open a scenario's file. It keeps its id, unless another scenario has that id.
 * @param {Editor} editor @param {File} file */
export function uploadDraft(editor, file) {
  return editor.runWithNotice(async () => {
    const { scenario } = await submitDraft(file);
    const existing = findMyScenario(scenario.id);
    const isAnother = existing && !isSame(existing, scenario);
    const isShipped = Object.hasOwn(GAMES[scenario.ruleset].shipped, scenario.id);
    const notice = await openScenario(
      editor,
      isAnother || isShipped ? withNewId(scenario) : scenario,
    );
    return notice ?? `${scenario.title} is open. Save it to keep it.`;
  }, file.name);
}

/** Return whether saving would replace a version that this draft was not begun from.
 * @param {Scenario} scenario @param {string | undefined} base */
function wouldOverwrite(scenario, base) {
  const saved = findMyScenario(scenario.id);
  if (!saved || base === undefined || base === versionOf(scenario.id)) return false;
  return !isSame(saved, scenario);
}

/** Put the draft in my scenarios, as a copy if it has been saved from elsewhere meanwhile.
 * @param {Editor} editor */
export function saveDraft(editor) {
  return editor.runWithNotice(async () => {
    const { draft, origin } = editor;
    const { scenario } = await submitDraft(draft);
    const saved = wouldOverwrite(scenario, origin.base) ? copyOf(scenario) : scenario;
    saveScenario(saved);

    const isCopy = saved !== scenario;
    if (isCopy && origin === editor.origin) {
      const isUnchanged = editor.draft === draft;
      editor.edit({ ...editor.draft, id: saved.id, title: saved.title });
      origin.savedDraft = isUnchanged ? editor.draft : null;
    } else origin.savedDraft = draft;
    origin.base = versionOf(saved.id);
    editor.persist();
    const why = isCopy
      ? ` It is a copy, because ${draft.title} was saved elsewhere meanwhile.`
      : "";
    return `${saved.title} is in my scenarios.${why}`;
  }, "Not saved");
}

/** Download the draft as a file, if it is valid. @param {Editor} editor */
export function downloadDraft(editor) {
  return editor.runWithNotice(async () => {
    const { scenario } = await submitDraft(editor.draft);
    downloadJson(scenario, scenario.title, "scenario");
  }, "Not downloaded");
}

/** Open the new table form for the draft, if it is valid. @param {Editor} editor */
export function playDraft(editor) {
  return editor.runWithNotice(async () => {
    const { draft } = editor;
    const [, { view }] = await Promise.all([submitDraft(draft), submitDraft(draft, "/preview")]);
    openNewTableForm(view, { own: JSON.stringify(draft), mode: "computer" });
  }, "It cannot be played yet");
}

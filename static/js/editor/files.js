/** Where drafts come from, and where they go. Only one that the server passes goes anywhere. */

/** @import {Scenario} from "../my-scenarios.js" */
/** @import {Editor} from "./editor.js" */
import { ask, download, newKey } from "../documents.js";
import { keepScenario, myScenarios } from "../my-scenarios.js";
import { openForm } from "../new-table.js";
import { submit } from "./drafts.js";
import { GAMES } from "./editor.js";

const LONGEST_TITLE = 80;

/** So that saving it replaces nothing. @param {Scenario} scenario @returns {Scenario} */
function withNewId(scenario) {
  return { ...scenario, id: `${scenario.ruleset}/own-${newKey()}` };
}

/** @param {string} ruleset */
export function blank(ruleset) {
  if (!Object.hasOwn(GAMES, ruleset)) throw new Error("There is no such game.");
  return withNewId(GAMES[ruleset].kit.blank);
}

/** @param {string} id */
function mine(id) {
  return myScenarios().find((scenario) => scenario.id === id);
}

/** The ways to begin, by the names that a link gives them.
 * @type {Record<string, (id: string) => Promise<Scenario>>} */
export const SOURCES = {
  new: async (ruleset) => blank(ruleset),
  async edit(id) {
    const scenario = mine(id);
    if (!scenario) throw new Error("That is not one of this browser’s scenarios.");
    return scenario;
  },
  async copy(id) {
    const scenario = mine(id) ?? (await ask(`/api/scenarios/${encodeURIComponent(id)}`)).scenario;
    const title = `${scenario.title} (copy)`;
    return withNewId(title.length > LONGEST_TITLE ? scenario : { ...scenario, title });
  },
};

/** @param {Editor} editor @param {Scenario} scenario @param {boolean} [unsaved] */
export async function begin(editor, scenario, unsaved) {
  const displaced = editor.unsaved && editor.draft.title;
  await editor.open(scenario, unsaved);
  return displaced ? `${displaced} was not saved. Undo brings it back, as does Open.` : undefined;
}

/** @param {Editor} editor @param {string} source @param {string} id */
export function openFrom(editor, source, id) {
  return editor.attempt(async () => begin(editor, await SOURCES[source](id)));
}

/** It keeps its id, unless another scenario has that. @param {Editor} editor @param {File} file */
export function upload(editor, file) {
  return editor.attempt(async () => {
    const { scenario } = await submit(file);
    const namesake = mine(scenario.id);
    const isAnother = namesake && JSON.stringify(namesake) !== JSON.stringify(scenario);
    const isShipped = Object.hasOwn(GAMES[scenario.ruleset].shipped, scenario.id);
    const news = await begin(editor, isAnother || isShipped ? withNewId(scenario) : scenario);
    return news ?? `${scenario.title} is open. Save it to keep it.`;
  }, file.name);
}

/** @param {Editor} editor */
export function save(editor) {
  return editor.attempt(async () => {
    const { draft } = editor;
    keepScenario((await submit(draft)).scenario);
    editor.settled = draft;
    editor.keep(editor.draft !== draft);
    return `${draft.title} is in my scenarios.`;
  }, "Not saved");
}

/** @param {Editor} editor */
export function downloadDraft(editor) {
  return editor.attempt(async () => {
    const { scenario } = await submit(editor.draft);
    download(scenario, scenario.title, "scenario");
  }, "Not downloaded");
}

/** @param {Editor} editor */
export function tryOut(editor) {
  return editor.attempt(async () => {
    const { draft } = editor;
    const { view } = await submit(draft, "/preview");
    openForm(view, { own: JSON.stringify(draft), mode: "computer" });
  }, "It cannot be played yet");
}

/** Stores drafts in the browser, and submits them to the server. */

/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {Typing} from "./typing.js" */
import { fetchJson } from "../lib/io.js";
import { localStore, sessionStore } from "../lib/storage.js";
import { UnsavedDrafts } from "../lib/unsaved-drafts.js";

/**
 * @typedef {object} StoredDraft
 * @property {Scenario} scenario
 * @property {string} [base] The version in my scenarios that it was begun from.
 * @property {Typing | null} [typing] The text of a field that had not been left.
 */

/** Where the first release kept `{draft, unsaved, aside}`, both for the tab and for good. */
const SINGLE_SLOT = "editor/draft";
const PREAMBLE = /^That is not a valid scenario: /;

/** The editor's unsaved drafts. @type {UnsavedDrafts<StoredDraft>} */
export const drafts = new UnsavedDrafts("editor/drafts");

/** Return the draft that this tab had open, or in a new tab the latest. */
export function resumeDraft() {
  for (const store of [localStore, sessionStore]) migrateSingleSlot(store);
  return drafts.resume();
}

/** Move the slot's drafts to entries of their own. If they do not fit, it keeps them.
 * @param {typeof localStore} store */
function migrateSingleSlot(store) {
  const old = store.get(SINGLE_SLOT);
  if (!old) return;
  const move = (/** @type {Scenario} */ scenario, /** @type {boolean} */ unsaved) => {
    drafts.detach();
    return drafts.save({ scenario }, unsaved);
  };
  const moved = [!old.aside || move(old.aside, true), move(old.draft, old.unsaved)];
  if (moved.every(Boolean)) store.trySet(SINGLE_SLOT, null);
}

/**
 * Return the server's answer about a draft, or reject with its fault. A file is not rejected for a
 * fault if it could be read, so that it can be opened and mended.
 * @param {Scenario | File} draft @param {"" | "/drawn" | "/preview"} [question]
 */
export async function submitDraft(draft, question = "") {
  const isFile = draft instanceof File;
  const answer = await fetchJson(`/api/drafts${question}`, isFile ? draft : JSON.stringify(draft));
  if (answer.fault && !(isFile && answer.scenario)) {
    throw new Error(answer.fault.replace(PREAMBLE, "").replace("`$.", "`"));
  }
  return answer;
}

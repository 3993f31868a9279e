/** Drafts that outlast the page, and what the server says of them. */

/** @import {Scenario} from "../my-scenarios.js" */
import { ask } from "../documents.js";
import { forGood, forThisTab } from "../memory.js";

/** @typedef {{draft: Scenario, unsaved: boolean, aside: Scenario | null}} Kept
 *   `aside` is the last unsaved draft that another took the place of */

const SHELF = "editor/draft";
const PREAMBLE = /^That is not a valid scenario: /;

/** Each tab goes back to its own, and a new tab to the latest. @returns {Kept | null} */
export function keptDraft() {
  return forThisTab.get(SHELF) ?? forGood.get(SHELF);
}

/** @param {Kept} kept @returns {boolean} whether there was room */
export function keepDraft(kept) {
  const stored = [forThisTab, forGood].map((shelf) => {
    try {
      shelf.set(SHELF, kept);
      return true;
    } catch {
      return false;
    }
  });
  return stored.every(Boolean);
}

/**
 * Rejects with the fault, if it has one.
 * @param {Scenario | File} draft @param {"" | "/drawn" | "/preview"} [question]
 */
export async function submit(draft, question = "") {
  const body = draft instanceof File ? draft : JSON.stringify(draft);
  const answer = await ask(`/api/drafts${question}`, body);
  if (answer.fault) throw new Error(answer.fault.replace(PREAMBLE, "").replace("`$.", "`"));
  return answer;
}

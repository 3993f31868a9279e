/** Sums up new log entries for a screen reader. */

/** @import {Entry} from "../types.js" */

const MAX_LINES = 6;
const PRIORITY_KINDS = ["ended", "say", "ruling"];

/** Return the most important entries as text. A fleet's turn is too long to hear, so those about
 * our own ships are chosen before the others.
 * @param {Entry[]} newEntries @param {string[]} ours our ships' names */
export function summarizeEntries(newEntries, ours) {
  const weight = (/** @type {Entry} */ { kind, text, secret_to }) => {
    if (PRIORITY_KINDS.includes(kind)) return 3;
    if (secret_to) return 0;
    return ours.some((name) => text.includes(name)) ? 2 : 1;
  };
  const chosen = newEntries
    .toSorted((one, other) => weight(other) - weight(one))
    .slice(0, MAX_LINES);
  const lines = newEntries
    .filter((entry) => chosen.includes(entry))
    .map(({ kind, name, text }) => (kind === "say" ? `${name} says: ${text}` : text));
  if (newEntries.length > MAX_LINES)
    lines.push(`And ${newEntries.length - MAX_LINES} more in the log.`);
  return lines.join(" ");
}

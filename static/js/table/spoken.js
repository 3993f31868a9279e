/** What a screen reader is told of the news. */

/** @import {Entry} from "./types.js" */

const MOST_LINES = 6;
const FOREMOST = ["ended", "say", "ruling"];

/** A fleet's turn is too long to hear, so what touches our own ships comes first.
 * @param {Entry[]} news @param {string[]} ours our ships' names */
export function spoken(news, ours) {
  const weight = (/** @type {Entry} */ { kind, text, secret_to }) => {
    if (FOREMOST.includes(kind)) return 3;
    if (secret_to) return 0;
    return ours.some((name) => text.includes(name)) ? 2 : 1;
  };
  const chosen = news.toSorted((one, other) => weight(other) - weight(one)).slice(0, MOST_LINES);
  const lines = news
    .filter((entry) => chosen.includes(entry))
    .map(({ kind, name, text }) => (kind === "say" ? `${name} says: ${text}` : text));
  if (news.length > MOST_LINES) lines.push(`And ${news.length - MOST_LINES} more in the log.`);
  return lines.join(" ");
}

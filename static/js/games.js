/** @import {Game} from "./table/types.js" */

/** What a game need not export. @type {Partial<Game>} */
const USUAL = {
  TURN: "Turn",
  PING_UNIT: 1,
  KEYS: [],
  stepName({ turn }) {
    return `${this.TURN} ${turn}`;
  },
  account: () => [],
  hasOrders: ({ draft }) => Boolean(draft),
  refitDraft: (edited, fresh, samePosts) => (samePosts ? edited : fresh),
  warning: ({ fault }) => fault?.error ?? null,
  sidesApart: () => false,
  focus: () => null,
  duration: () => 0,
  latestScene: (log) => log.filter(({ turn }) => turn === log.at(-1)?.turn),
  headlines: (log) => log.filter(({ rule }) => rule),
  onKey() {},
  pieceAt: () => null,
  spotAt: ({ x, y }) => [x, y].map(Math.round),
  pointOf: ([x, y]) => ({ x, y }),
};

/** A game's scripts are in the folder that bears its id.
 * @param {string} ruleset @returns {Promise<Game>} */
export async function loadGame(ruleset) {
  return { ...USUAL, ...(await import(`./${ruleset}/index.js`)) };
}

/** The data that the server put in the page. @param {string} id */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

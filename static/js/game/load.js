/** Loads a game's `index.js`, adds the defaults, and keeps its errors from stopping the page. */

/** @import {Context, Game} from "../table/types.js" */
import { attempt, errorBoundary } from "../lib/errors.js";

/** What a game need not export. @type {Partial<Game>} */
const DEFAULTS = {
  TURN: "Turn",
  PING_UNIT: 1,
  KEYS: [],
  KEPT_ON_REWIND: [],
  stepName({ turn }) {
    return `${this.TURN} ${turn}`;
  },
  describeChart: () => [],
  hasOrders: ({ draft }) => Boolean(draft),
  updateDraft: (edited, fresh, samePosts) => (samePosts ? edited : fresh),
  warning: ({ fault }) => fault?.error ?? null,
  hidesReadiness: () => false,
  closeUpBounds: () => null,
  duration: () => 0,
  replayEntries: (log) => log.filter(({ turn }) => turn === log.at(-1)?.turn),
  headlines: (log) => log.filter(({ rule }) => rule),
  onKey() {},
  pieceAt: () => null,
  spotAt: ({ x, y }) => [x, y].map(Math.round),
  pointOf: ([x, y]) => ({ x, y }),
};

/** What is called in place of a hook that throws, where it has no default. @type {Partial<Game>} */
const FALLBACKS = {
  weather: () => ({ force: 0, rain: false, text: "" }),
  promptContent: () => null,
  sealLabel: () => "Seal",
  needsTallPanel: () => false,
};

/** The hooks that draw a part of the page, and what the user would call that part. */
const PANEL_NAMES = {
  orders: "The orders",
  sheet: "The ships' sheets",
  overlay: "The chart's tools",
};

/** Load a game's scripts, from the folder that bears its id.
 * @param {string} ruleset @returns {Promise<Game>} */
export async function loadGame(ruleset) {
  const own = await import(`../${ruleset}/index.js`);
  /** @type {Game & Record<string, unknown>} */
  const game = { ...DEFAULTS, ...own };

  // Many parts of the page call these hooks, so one that threw would stop them all.
  for (const [name, fallback] of Object.entries({ ...DEFAULTS, ...FALLBACKS })) {
    if (typeof own[name] === "function") game[name] = withFallback(game, own[name], fallback);
  }
  for (const [name, title] of Object.entries(PANEL_NAMES)) {
    if (own[name])
      game[name] = (/** @type {Context} */ context) =>
        errorBoundary(title, () => own[name](context));
  }
  return game;
}

/** Return a hook that gives the fallback's answer whenever the game's own throws.
 * @param {Game} game @param {Function} hook @param {any} fallback */
function withFallback(game, hook, fallback) {
  return (/** @type {unknown[]} */ ...args) => {
    const answered = attempt(() => ({ answer: hook.apply(game, args) }));
    return answered ? answered.answer : fallback.apply(game, args);
  };
}

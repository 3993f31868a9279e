/** The games that can be edited, and the pieces that their adapters find in a draft. */

/** @import {EditorKit} from "#types/core" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {Game} from "../table/types.js" */
/** @import {Adapter} from "./types.js" */
import { cacheByIdentity } from "../lib/data.js";
import { pageData } from "../lib/dom.js";

/** What the server says of each game, by its id.
 * @type {Record<string, {title: string, kit: EditorKit, shipped: Record<string, string>}>} */
export const GAMES = pageData("games");

/** The scripts of each game that `loadScripts` has loaded.
 * @type {Record<string, {game: Game, adapter: Adapter}>} */
export const loadedScripts = {};

/** Return a draft's pieces, which are worked out once for each draft. */
export const piecesOf = cacheByIdentity((/** @type {Scenario} */ draft) =>
  loadedScripts[draft.ruleset].adapter.pieces(draft, GAMES[draft.ruleset].kit),
);

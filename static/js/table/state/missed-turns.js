/** Animates the turns that passed while the user was away from the table. */

/** @import {Connection} from "../connection/connection.js" */
/** @import {Context, Entry, Game} from "../types.js" */
/** @import {Store} from "./store.js" */
import { reducedMotion } from "../../chart/camera.js";
import { localStore } from "../../lib/storage.js";

/** @typedef {{dice: string, audience: string, turn: number, n: number}} Bookmark */

const MAX_TURNS = 6;
const BETWEEN_TURNS_MS = 400;

/** Stores how far a seat has seen, and replays what came after that when it returns. */
export class MissedTurns {
  /** @param {Store} store @param {Connection} connection @param {Game} game */
  constructor(store, connection, game) {
    this.store = store;
    this.connection = connection;
    this.game = game;
    document.addEventListener("visibilitychange", () => this.update(true));
  }

  /** Record what has been seen, and replay any missed turns. Call it after each frame. Nothing
   * counts as seen while the tab is hidden.
   * @param {boolean} isBack the tab has come into sight, or the connection is new */
  update(isBack) {
    const { view, you, log, ui } = this.store.state;
    if (!view || !you || !view.seats[you.seat] || ui.viewingAs || document.hidden) return;

    const storageKey = `${this.connection.table}/${this.connection.seat}/seen`;
    /** @type {Bookmark | null} */
    const seen = isBack ? localStore.get(storageKey) : null;
    const { audience } = you;
    const now = { dice: view.dice_hash, audience, turn: view.turn, n: log.at(-1)?.n ?? 0 };
    localStore.trySet(storageKey, now);

    const isSameGame = seen?.dice === now.dice && seen.audience === audience;
    if (isSameGame && seen.n < now.n && !reducedMotion.matches) {
      // A replay numbers its entries apart from the log of spectators who see everything.
      const isGranted = you.audience === "spectators" && view.spectators.see_all;
      this.#play(isGranted ? { ...seen, n: 0 } : seen, now.turn);
    }
  }

  /** Animate each missed turn, and stop as soon as anything else clears `ui.missed`.
   * @param {Bookmark} since @param {number} last */
  async #play(since, last) {
    let shown = this.store.state.ui.missed;
    for (let turn = Math.max(1, since.turn, last - MAX_TURNS); turn <= last; turn++) {
      const frame = await this.connection.get("replay", { turn: String(turn) }).catch(() => null);
      const { view, ui } = this.store.state;
      if (!frame || frame.scene !== view?.scene || ui.missed !== shown) break;

      const entries = frame.log.filter((/** @type {Entry} */ { n }) => n > since.n);
      const length = this.game.duration(entries);
      if (!length) continue;
      shown = { turn, view: frame.view };
      this.store.setUi({ missed: shown, playback: { entries, since: performance.now() } });
      await new Promise((resolve) => setTimeout(resolve, length + BETWEEN_TURNS_MS));
    }
    if (this.store.state.ui.missed === shown) this.store.setUi({ missed: null });
  }
}

/** Return the context that the chart is drawn from: the present, or a turn that was missed.
 * @param {Context} context @returns {Context} */
export function chartContext(context) {
  const { ui, you } = context;
  if (!ui.missed) return context;
  return {
    ...context,
    view: ui.missed.view,
    you: { ...you, role: "spectator", side: null },
    ui: { ...ui, viewingAs: "replay" },
    draft: null,
    preview: null,
    chartInput: null,
  };
}

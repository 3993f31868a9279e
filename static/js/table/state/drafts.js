/** The orders that are being written, which are kept across a reload and previewed by the
 * server. */

/** @import {Connection} from "../connection/connection.js" */
/** @import {Command, Draft, Game, View} from "../types.js" */
/** @import {Store} from "./store.js" */
import { isInPlay, myPrompt, mySeat } from "../../game/seats.js";
import { GUARD_MS, isKeyInProgress } from "../../lib/click-guard.js";
import { isSame } from "../../lib/data.js";
import { sessionStore } from "../../lib/storage.js";

const MAX_UNDOS = 50;
const MOVED_ON =
  "The game moved on before you sealed the orders that you were writing, so they were not used.";
const REWOUND = "The game was rewound, so the orders that you were writing were not used.";

/** Keeps the store's `draft`, `preview` and `fault` up to date, and seals the draft. */
export class Drafts {
  #previewCount = 0;
  #editCount = 0;
  /** The seat and step that the latest view awaited us in. @type {string | undefined} */
  #awaitedIn;
  /** Until then, a key that seals is taken for a repeat of the last. Buttons have their own
   * guard. */
  #keyGuardUntil = 0;

  /** @param {Store} store @param {Connection} connection @param {Game} game */
  constructor(store, connection, game) {
    this.store = store;
    this.connection = connection;
    this.game = game;
  }

  /** Bring the draft up to date with a new view. An edited one is kept while its step lasts, and
   * any other starts afresh. */
  refresh() {
    const { view, you, ui, draft } = this.store.state;
    if (view && you) this.#recordPrompt(myPrompt({ view, you }) ? `${you.seat}/${view.step}` : "");
    const seat = view && you && mySeat({ view, you });
    if (view && !ui.viewingAs) this.#dropIfStale(view);
    const canOrder = view && isInPlay(view) && !view.resigned.includes(seat?.side ?? "");
    if (!canOrder || !seat?.posts.length || ui.viewingAs) {
      this.store.set({ draft: null, preview: null, fault: null });
      this.store.setUi({ sealQuestion: null });
      return;
    }

    const key = `${seat.seat}/${view.step}`;
    if (draft?.key !== key) {
      this.store.set({ preview: null, fault: null });
      this.store.setUi({ sealQuestion: null });
    }

    const command = this.game.freshDraft(view, seat);
    const fresh = { key, posts: String(seat.posts), command, history: [], dice: view.dice_hash };
    /** @type {Draft | null} */
    const stored = draft?.key === key ? draft : sessionStore.get(this.#storageKey);
    const isEdited = stored?.key === key && stored.history.length > 0;
    this.#saveAndPreview(isEdited ? this.#updated(stored, fresh) : fresh);
  }

  /** Drop a draft whose step has ended, and tell the player if it held anything that was not sent.
   * @param {View} view */
  #dropIfStale(view) {
    const seat = this.connection.actingFor ?? this.connection.seat;
    /** @type {Draft | null} */
    const old = sessionStore.get(this.#storageKey);
    if (!old || old.key === `${seat}/${view.step}`) return;

    sessionStore.trySet(this.#storageKey, null);
    const [first = old.command] = old.history;
    const isUnsent = !old.isSent && !isSame(first, old.command);
    if (!isUnsent || !isInPlay(view)) return;
    const isRewound = old.key.startsWith(`${seat}/${view.scene}.`) && old.dice !== view.dice_hash;
    const dropped = old.dice && isRewound ? REWOUND : MOVED_ON;
    this.store.setUi({ dropped });
    this.store.announce(dropped);
  }

  /**
   * Send a command. One that answers the step counts as sending the draft, unless it is refused.
   * @param {Command} command
   */
  async send(command) {
    if (!("step" in command)) return this.connection.command(command);

    const key = this.store.state.draft?.key;
    this.store.setUi({ dropped: null, lapse: null });
    this.#markSent(key, true);
    const answer = await this.connection.command(command);
    if (!answer.ok) this.#markSent(key, false);
    return answer;
  }

  /** @param {string | undefined} key @param {boolean} isSent */
  #markSent(key, isSent) {
    const { draft } = this.store.state;
    if (draft && draft.key === key) this.#save({ ...draft, isSent });
  }

  /** Return an edited draft fitted to the present view. Posts may have been passed on, and the GM
   * may have added or removed a ship.
   * @param {Draft} edited @param {Draft} fresh */
  #updated(edited, fresh) {
    const samePosts = edited.posts === fresh.posts;
    const refit = (/** @type {Command} */ command) =>
      this.game.updateDraft(command, fresh.command, samePosts);
    const command = refit(edited.command);
    if (samePosts && isSame(command, edited.command)) return edited;
    return { ...edited, posts: fresh.posts, command, history: edited.history.map(refit) };
  }

  /** Replace the draft's command, as one step for Undo. @param {Command} command */
  edit(command) {
    const { draft } = this.store.state;
    if (!draft) return;
    this.#recordEdit();
    const history = [...draft.history, draft.command].slice(-MAX_UNDOS);
    this.#saveAndPreview({ ...draft, command, history, isSent: false });
  }

  /** Go back to the command before the last edit. */
  undo() {
    const { draft } = this.store.state;
    const command = draft?.history.at(-1);
    this.#recordEdit();
    if (!draft || !command) return;
    this.#saveAndPreview({ ...draft, command, history: draft.history.slice(0, -1), isSent: false });
  }

  /** @param {string} awaitedIn */
  #recordPrompt(awaitedIn) {
    const isNew = awaitedIn && awaitedIn !== (this.#awaitedIn ?? awaitedIn);
    if (isNew) this.#keyGuardUntil = performance.now() + GUARD_MS;
    this.#awaitedIn = awaitedIn;
  }

  #recordEdit() {
    this.store.setUi({ notice: null, sealQuestion: null });
    this.#editCount++;
    this.#keyGuardUntil = 0;
  }

  /**
   * Send the draft as the seat's order. If the game has a question about it, ask that instead,
   * and take the next call as the yes.
   * @param {object} [more] fields to send that the draft does not keep
   */
  async seal(more) {
    const { draft, view, you, ui } = this.store.state;
    if (!draft || !view || !you || ui.sealing) return;
    if (!myPrompt({ view, you }) && !draft.history.length) return;
    if (isKeyInProgress() && performance.now() < this.#keyGuardUntil) {
      this.#keyGuardUntil = performance.now() + GUARD_MS;
      return;
    }

    const agreed = more ? undefined : ui.sealQuestion?.command;
    const command = agreed ?? { ...draft.command, ...more };
    const text = !agreed && this.game.sealQuestion?.(command, view);
    if (text) {
      this.store.setUi({ sealQuestion: { text, command } });
      this.#keyGuardUntil = performance.now() + GUARD_MS;
      return;
    }

    const edits = this.#editCount;
    this.store.setUi({ sealing: true, advice: null, sealQuestion: null });
    const answer = await this.send({ ...command, step: view.step });
    this.store.setUi({ sealing: false, notice: answer.ok ? null : answer });

    const now = this.store.state.draft;
    const isAsSealed = now?.key === draft.key && edits === this.#editCount;
    if (answer.ok && isAsSealed) this.#saveAndPreview({ ...now, history: [] });
  }

  get #storageKey() {
    const { table, seat, actingFor } = this.connection;
    return `${table}/${seat}/draft${actingFor === null ? "" : `/${actingFor}`}`;
  }

  /** @param {Draft} draft */
  #save(draft) {
    this.store.set({ draft });
    sessionStore.trySet(this.#storageKey, draft);
  }

  /** Make it the draft, and ask the server what it would do. @param {Draft} draft */
  async #saveAndPreview(draft) {
    this.#save(draft);
    if (this.store.state.ui.connection !== "open") this.store.set({ preview: null, fault: null });

    const asked = ++this.#previewCount;
    const step = this.store.state.view?.step;
    const answer = await this.connection.preview({ ...draft.command, step });
    if (asked !== this.#previewCount || this.store.state.draft?.key !== draft.key) return;

    if (answer.ok) this.store.set({ preview: answer, fault: null });
    else if (answer.rule) this.store.set({ fault: answer });
  }
}

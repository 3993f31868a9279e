/** The orders that are being written: kept across a reload, and judged by the server. */

/** @import {Link} from "./link.js" */
/** @import {Store} from "./store.js" */
/** @import {Command, Draft, Game} from "./types.js" */
import { forThisTab } from "../memory.js";
import { myPrompt, mySeat } from "./people.js";

const MOST_UNDOS = 50;

export class Drafts {
  #previews = 0;
  #edits = 0;

  /** @param {Store} store @param {Link} link @param {Game} game */
  constructor(store, link, game) {
    this.store = store;
    this.link = link;
    this.game = game;
  }

  /** After a new view: an edited draft is kept while its step lasts, and any other starts afresh. */
  refresh() {
    const { view, you, ui, draft } = this.store.state;
    const seat = view && you && mySeat({ view, you });
    if (
      !seat?.posts.length ||
      !view ||
      !["playing", "paused"].includes(view.status) ||
      view.resigned.includes(seat.side ?? "") ||
      ui.lookingThrough
    ) {
      this.store.set({ draft: null, preview: null, fault: null });
      return;
    }

    const key = `${seat.seat}/${view.step}`;
    if (draft?.key !== key) this.store.set({ preview: null, fault: null });

    const fresh = {
      key,
      posts: String(seat.posts),
      command: this.game.freshDraft(view, seat),
      history: [],
    };
    /** @type {Draft | null} */
    const kept = draft?.key === key ? draft : forThisTab.get(this.#shelf);
    this.#put(kept?.key === key && kept.history.length ? this.#refitted(kept, fresh) : fresh);
  }

  /** Posts may have been passed on, and the GM may have added or removed a ship.
   * @param {Draft} edited @param {Draft} fresh */
  #refitted(edited, fresh) {
    const samePosts = edited.posts === fresh.posts;
    const refit = (/** @type {Command} */ command) =>
      this.game.refitDraft(command, fresh.command, samePosts);
    if (samePosts && JSON.stringify(refit(edited.command)) === JSON.stringify(edited.command)) {
      return edited;
    }
    return { ...fresh, command: refit(edited.command), history: edited.history.map(refit) };
  }

  /** @param {Command} command */
  edit(command) {
    const { draft } = this.store.state;
    if (!draft) return;
    this.store.setUi({ notice: null });
    this.#edits++;
    const history = [...draft.history, draft.command].slice(-MOST_UNDOS);
    this.#put({ ...draft, command, history });
  }

  undo() {
    const { draft } = this.store.state;
    const command = draft?.history.at(-1);
    this.store.setUi({ notice: null });
    this.#edits++;
    if (draft && command) this.#put({ ...draft, command, history: draft.history.slice(0, -1) });
  }

  async seal() {
    const { draft, view, you, ui } = this.store.state;
    if (!draft || !view || !you || ui.sealing) return;
    if (!myPrompt({ view, you }) && !draft.history.length) return;

    const edits = this.#edits;
    this.store.setUi({ sealing: true, advice: null });
    const answer = await this.link.command({ ...draft.command, step: view.step });
    this.store.setUi({ sealing: false, notice: answer.ok ? null : answer });

    const now = this.store.state.draft;
    const isAsSealed = now?.key === draft.key && edits === this.#edits;
    if (answer.ok && isAsSealed) this.#put({ ...now, history: [] });
  }

  get #shelf() {
    return `${this.link.table}/${this.link.seat}/draft`;
  }

  /** @param {Draft} draft */
  async #put(draft) {
    this.store.set({ draft });
    if (this.store.state.ui.link !== "open") this.store.set({ preview: null, fault: null });
    forThisTab.set(this.#shelf, draft);

    const asked = ++this.#previews;
    const answer = await this.link.preview({ ...draft.command, step: this.store.state.view?.step });
    if (asked !== this.#previews || this.store.state.draft?.key !== draft.key) return;

    if (answer.ok) this.store.set({ preview: answer, fault: null });
    else if (answer.rule) this.store.set({ fault: answer });
  }
}

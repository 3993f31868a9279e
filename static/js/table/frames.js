/** What each message from the server does to the store. */

/** @import {Drafts} from "./drafts.js" */
/** @import {SharedScreen} from "./shared-screen.js" */
/** @import {Store} from "./store.js" */
/** @import {Context, Entry, Game, View, You} from "./types.js" */
import { attempt } from "../failures.js";
import { forGood } from "../memory.js";
import { callAttention } from "./alerts.js";
import { merged } from "./merge.js";
import { isInPlay, myPrompt } from "./people.js";
import { ofScene, recent } from "./recent.js";
import { spoken } from "./spoken.js";

const POINT_MS = 4000;
const LOG_PAGE = 100;

export class Frames {
  #points = 0;
  #everLoaded = false;

  /**
   * @param {Store} store @param {Drafts} drafts @param {Context["act"]} act @param {Game} game
   * @param {SharedScreen} sharing
   */
  constructor(store, drafts, act, game, sharing) {
    this.store = store;
    this.drafts = drafts;
    this.act = act;
    this.game = game;
    this.sharing = sharing;
  }

  /** @param {any} frame */
  receive(frame) {
    const { view, you, log } = this.store.state;
    if (frame.type === "state") {
      this.#state(this.#standingIn(frame.you, frame.view), frame.view, frame.log);
    } else if (frame.type === "update" && you) {
      this.#arrive(you, merged(view, frame.view), [...log, ...frame.log], frame.log);
    } else if (frame.type === "private") {
      this.#whisper(frame);
    } else if (frame.type === "presence") {
      this.store.set({ presence: frame });
    } else if (frame.type === "point") {
      this.#point(frame);
    } else if (frame.type === "result" && !frame.ok) {
      this.store.setUi({ notice: frame });
    } else if (frame.type === "result" && frame.token) {
      // It was sent before the page was reloaded.
      this.act.showNewLink(frame);
    } else if (frame.type === "dismissed") {
      this.store.setUi({ shutOut: frame.cause, dialog: null });
    }
  }

  /** A GM who acts for a seat gets that seat's page. @param {You} you @param {View} view @returns {You} */
  #standingIn(you, view) {
    const { actingFor } = this.store.state.ui;
    const seat = view.seats[actingFor ?? ""];
    if (seat?.side === you.audience) return { ...you, seat: seat.seat, side: you.audience };
    if (actingFor !== null) this.act.lookThrough(null);
    return you;
  }

  /** @param {Entry} entry */
  #whisper(entry) {
    const { whispers } = this.store.state;
    if (whispers.some(({ n }) => n === entry.n)) return;
    this.store.set({ whispers: [...whispers, entry] });
    this.store.announce(`${entry.name} whispers: ${entry.text}`);
  }

  /** @param {You} you @param {View} view @param {Entry[]} log */
  #state(you, view, log) {
    const before = this.store.state;
    const sameGame = before.view?.dice_hash === view.dice_hash;
    this.store.setUi({ logIsWhole: log.length < LOG_PAGE, shutOut: null });

    // Spectators are sent another log, numbered afresh, when their grant changes.
    const grant = (/** @type {View | null} */ seen) =>
      you.audience === "spectators" && `${seen?.spectators.see_all} ${seen?.spectators.delay}`;
    const sameLog = before.you?.audience === you.audience && grant(before.view) === grant(view);
    if (!sameGame || !sameLog) this.store.setUi({ playback: null });
    const missed = sameLog ? log.filter(({ n }) => n > (before.log.at(-1)?.n ?? 0)) : [];
    if (!sameLog) this.store.setUi({ logRead: log.at(-1)?.n ?? 0 });

    this.#arrive(you, view, log, missed);
    if (!before.view && this.#everLoaded) this.#playOut(log, view);
    this.#everLoaded = true;
  }

  /** @param {You} you @param {View} view @param {Entry[]} log @param {Entry[]} news */
  #arrive(you, view, log, news) {
    const before = this.store.state.view;
    this.store.set({ you, view, log });
    this.act.openForms(view);
    const { lookingThrough } = this.store.state.ui;
    if (lookingThrough && (you.audience !== lookingThrough || view.seats[you.seat].blind))
      this.act.lookThrough(null);
    this.#noteLapse(you, view, log);
    attempt(() => this.drafts.refresh());
    this.act.notes.refresh();
    if (before?.status === "lobby" && view.status === "playing")
      this.store.setUi({ tab: "orders" });
    if (this.store.state.ui.overruling && before?.step !== view.step) this.act.refreshPieces();
    const isOldRefusal = this.store.state.ui.notice?.rule && before?.step !== view.step;
    if (isOldRefusal) this.store.setUi({ notice: null });
    this.#playOut(news, view);

    const prompt = before?.step === view.step ? undefined : myPrompt({ view, you });
    if (prompt && before) callAttention(this.store.state.ui.alerts, prompt.text);

    const nudge = news.find(({ nudged }) => nudged === you.seat)?.text;
    if (nudge) callAttention(this.store.state.ui.alerts, nudge);
    if (nudge || before?.step !== view.step) this.store.setUi({ nudge: nudge ?? null });

    const ours = view.sides.find(({ id }) => id === you.side)?.ships ?? [];
    attempt(() => this.store.announce(spoken(ofScene(news, view), ours)));

    const curtain = this.#nextAtTheScreen(you, view, before);
    if (curtain) this.store.setUi({ curtain, dialog: null });
  }

  /** Animate the latest of the entries. @param {Entry[]} entries @param {View} view */
  #playOut(entries, view) {
    attempt(() => this.act.show(this.game.latestScene(recent(ofScene(entries, view)))));
  }

  /** Tell a player once that their time ran out or that they were skipped, even if they were away.
   * @param {You} you @param {View} view @param {Entry[]} log */
  #noteLapse(you, view, log) {
    const { table, seat } = this.drafts.link;
    const lapse = recent(log).findLast(
      ({ lapsed, turn }) => lapsed === seat && turn >= view.turn - 1,
    );
    const shelf = `${table}/${seat}/lapse`;
    if (!lapse || you.seat !== seat || !isInPlay(view) || forGood.get(shelf) === lapse.at) return;
    forGood.trySet(shelf, lapse.at);
    this.store.setUi({ lapse: lapse.text });
  }

  /** Whom to pass the screen to, if anyone. @param {You} you @param {View} view @param {View | null} before */
  #nextAtTheScreen(you, view, before) {
    const { held, needsCurtain } = this.sharing;
    if (!needsCurtain || !isInPlay(view)) return null;

    const due = held.filter(({ number }) => view.waiting.seats.includes(number));
    const bothAreLooking = !this.#everLoaded || before?.status === "lobby";
    if (bothAreLooking) return due[0] ?? held[0];
    if (held.length < 2 || view.status === "paused") return null;
    if (due.length) return due.some(({ number }) => number === you.seat) ? null : due[0];

    // In a step that only one side takes, the other is not told who is awaited.
    const unnamed = !view.waiting.seats.length && !view.waiting.computer;
    const newStep = before && before.step !== view.step;
    return unnamed && newStep ? held.find(({ number }) => number !== you.seat) : null;
  }

  /** @param {any} frame */
  #point(frame) {
    const unit = this.game.PING_UNIT;
    const point = { ...frame, x: frame.x * unit, y: frame.y * unit, key: ++this.#points };
    const points = () => this.store.state.ui.points;
    this.store.setUi({ points: [...points(), point] });
    this.store.announce(`${frame.name} pings the chart.`);
    setTimeout(() => this.store.setUi({ points: points().filter((p) => p !== point) }), POINT_MS);
  }
}

/** What each message from the server does to the store. */

/** @import {Pointed, You} from "#types/table" */
/** @import {Drafts} from "../state/drafts.js" */
/** @import {SharedScreen} from "../state/shared-screen.js" */
/** @import {Store} from "../state/store.js" */
/** @import {Context, Entry, Frame, Game, View} from "../types.js" */
import { sceneEntries, sinceFreshStart } from "../../game/log.js";
import { isInPlay, myPrompt } from "../../game/seats.js";
import { applyMergePatch } from "../../lib/data.js";
import { attempt } from "../../lib/errors.js";
import { localStore } from "../../lib/storage.js";
import { alertUser } from "../alerts/alerts.js";
import { summarizeEntries } from "../alerts/screen-reader.js";

const PING_MS = 4000;
const LOG_PAGE = 100;

/** Applies the server's frames to the store, and starts the animations and alerts that follow. */
export class FrameHandler {
  #pingCount = 0;
  #everLoaded = false;

  /**
   * @param {Store} store @param {Drafts} drafts @param {Context["actions"]} actions
   * @param {Game} game
   * @param {SharedScreen} sharedScreen
   */
  constructor(store, drafts, actions, game, sharedScreen) {
    this.store = store;
    this.drafts = drafts;
    this.actions = actions;
    this.game = game;
    this.sharedScreen = sharedScreen;
  }

  /** Apply one frame, according to its type. @param {Frame} frame */
  receive(frame) {
    const { view, you, log } = this.store.state;
    if (frame.type === "state") {
      this.#onState(this.#effectiveSeat(frame.you, frame.view), frame.view, frame.log);
    } else if (frame.type === "update" && you) {
      this.#applyView(you, applyMergePatch(view, frame.view), [...log, ...frame.log], frame.log);
    } else if (frame.type === "private") {
      this.#onWhisper(frame);
    } else if (frame.type === "presence") {
      this.store.set({ presence: frame });
    } else if (frame.type === "point") {
      this.#onPing(frame);
    } else if (frame.type === "result" && !frame.ok) {
      this.store.setUi({ notice: frame });
    } else if (frame.type === "result" && frame.token) {
      // It was sent before the page was reloaded.
      this.actions.showNewLink(frame);
    } else if (frame.type === "dismissed") {
      this.store.setUi({ closeReason: frame.cause, dialog: null });
    }
  }

  /** Return who the page is drawn for. A GM who acts for a seat gets that seat's page.
   * @param {You} you @param {View} view @returns {You} */
  #effectiveSeat(you, view) {
    const { actingFor } = this.store.state.ui;
    const seat = view.seats[actingFor ?? ""];
    if (seat?.side === you.audience) return { ...you, seat: seat.seat, side: you.audience };
    if (actingFor !== null) this.actions.viewAs(null);
    return you;
  }

  /** @param {Entry} entry */
  #onWhisper(entry) {
    const { whispers } = this.store.state;
    if (whispers.some(({ n }) => n === entry.n)) return;
    this.store.set({ whispers: [...whispers, entry] });
    this.store.announce(`${entry.name} whispers: ${entry.text}`);
  }

  /** @param {You} you @param {View} view @param {Entry[]} log */
  #onState(you, view, log) {
    const before = this.store.state;
    const sameGame = before.view?.dice_hash === view.dice_hash;
    this.store.setUi({ logIsWhole: log.length < LOG_PAGE, closeReason: null });

    // Spectators are sent another log, numbered afresh, when their grant changes.
    const grant = (/** @type {View | null} */ seen) =>
      you.audience === "spectators" && `${seen?.spectators.see_all} ${seen?.spectators.delay}`;
    const sameLog = before.you?.audience === you.audience && grant(before.view) === grant(view);
    if (!sameGame || !sameLog) this.store.setUi({ playback: null });
    const missed = sameLog ? log.filter(({ n }) => n > (before.log.at(-1)?.n ?? 0)) : [];
    if (!sameLog) this.store.setUi({ logRead: log.at(-1)?.n ?? 0 });

    this.#applyView(you, view, log, missed);
    if (!before.view && this.#everLoaded) this.#animate(log, view);
    this.#everLoaded = true;
  }

  /** @param {You} you @param {View} view @param {Entry[]} log @param {Entry[]} newEntries */
  #applyView(you, view, log, newEntries) {
    const before = this.store.state.view;
    this.store.set({ you, view, log });
    this.actions.restoreForms(view);
    const { viewingAs } = this.store.state.ui;
    if (viewingAs && (you.audience !== viewingAs || view.seats[you.seat].blind))
      this.actions.viewAs(null);
    this.#showLapse(you, view, log);
    attempt(() => this.drafts.refresh());
    this.actions.notes.refresh();
    if (before?.status === "lobby" && view.status === "playing")
      this.store.setUi({ tab: "orders" });
    if (this.store.state.ui.overruling && before?.step !== view.step)
      this.actions.refreshGmControls();
    const isOldRefusal = this.store.state.ui.notice?.rule && before?.step !== view.step;
    if (isOldRefusal) this.store.setUi({ notice: null });
    this.#animate(newEntries, view);

    const prompt = before?.step === view.step ? undefined : myPrompt({ view, you });
    if (prompt && before) alertUser(this.store.state.ui.alerts, prompt.text);

    const nudge = newEntries.find(({ nudged }) => nudged === you.seat)?.text;
    if (nudge) alertUser(this.store.state.ui.alerts, nudge);
    if (nudge || before?.step !== view.step) this.store.setUi({ nudge: nudge ?? null });

    const ours = view.sides.find(({ id }) => id === you.side)?.ships ?? [];
    attempt(() => this.store.announce(summarizeEntries(sceneEntries(newEntries, view), ours)));

    const curtain = this.#nextSeatAtScreen(you, view, before);
    if (curtain) this.store.setUi({ curtain, dialog: null });
  }

  /** Animate the latest of the entries. @param {Entry[]} entries @param {View} view */
  #animate(entries, view) {
    attempt(() =>
      this.actions.animate(this.game.replayEntries(sinceFreshStart(sceneEntries(entries, view)))),
    );
  }

  /** Tell a player once that their time ran out or that they were skipped, even if they were away.
   * @param {You} you @param {View} view @param {Entry[]} log */
  #showLapse(you, view, log) {
    const { table, seat } = this.drafts.connection;
    const lapse = sinceFreshStart(log).findLast(
      ({ lapsed, turn }) => lapsed === seat && turn >= view.turn - 1,
    );
    const storageKey = `${table}/${seat}/lapse`;
    if (!lapse || you.seat !== seat || !isInPlay(view) || localStore.get(storageKey) === lapse.at)
      return;
    localStore.trySet(storageKey, lapse.at);
    this.store.setUi({ lapse: lapse.text });
  }

  /** Return the seat to pass a shared screen to, if any.
   * @param {You} you @param {View} view @param {View | null} before */
  #nextSeatAtScreen(you, view, before) {
    const { held, needsCurtain } = this.sharedScreen;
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

  /** @param {Pointed} frame */
  #onPing(frame) {
    const unit = this.game.PING_UNIT;
    const ping = { ...frame, x: frame.x * unit, y: frame.y * unit, key: ++this.#pingCount };
    const pings = () => this.store.state.ui.pings;
    this.store.setUi({ pings: [...pings(), ping] });
    this.store.announce(`${frame.name} pings the chart.`);
    setTimeout(() => this.store.setUi({ pings: pings().filter((each) => each !== ping) }), PING_MS);
  }
}

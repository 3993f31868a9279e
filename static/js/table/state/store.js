/** The page's one store. */

/** @import {State, Ui} from "../types.js" */
import { localStore } from "../../lib/storage.js";
import { BLANK_FORMS } from "./saved-forms.js";

const ANNOUNCEMENTS_KEPT = 3;

/** Holds the page's state, which is replaced at each change and never mutated. */
export class Store {
  #pending = false;
  #announced = 0;
  /** @type {(changes: Partial<Ui>) => void} */
  onUiChange = () => {};

  /** @param {State} state @param {() => void} onChange called once for a burst of changes */
  constructor(state, onChange) {
    this.state = state;
    this.onChange = onChange;
  }

  /** Change some fields of the state, and schedule `onChange`. @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    if (this.#pending) return;

    this.#pending = true;
    queueMicrotask(() => {
      this.#pending = false;
      this.onChange();
    });
  }

  /** Change some fields of `ui`. @param {Partial<Ui>} changes */
  setUi(changes) {
    this.set({ ui: { ...this.state.ui, ...changes } });
    this.onUiChange(changes);
  }

  /** Have a screen reader say something. The last few announcements stay, or one would cut off the
   * one before.
   * @param {string} text */
  announce(text) {
    if (!text) return;
    const all = [...this.state.ui.announcements, { key: ++this.#announced, text }];
    this.setUi({ announcements: all.slice(-ANNOUNCEMENTS_KEPT) });
  }
}

/** Return the state of a page that has yet to connect. @param {number} seat @returns {State} */
export function initialState(seat) {
  return {
    you: null,
    view: null,
    log: [],
    whispers: [],
    presence: { seats: [seat], spectators: 0 },
    draft: null,
    preview: null,
    fault: null,
    ui: {
      connection: "connecting",
      closeReason: null,
      tab: "orders",
      dialog: null,
      ...BLANK_FORMS,
      chat: "",
      recipientKey: null,
      notes: null,
      stroke: null,
      sketch: null,
      isPinging: false,
      pings: [],
      playback: null,
      missed: null,
      advice: null,
      nudge: null,
      knowsTableIsFull: false,
      notice: null,
      announcements: [],
      resized: null,
      isDescriptionOpen: false,
      shouldReadDescription: false,
      logRead: 0,
      sealing: false,
      sealQuestion: null,
      curtain: null,
      viewingAs: null,
      actingFor: null,
      scenarios: [],
      confirming: null,
      dismissedEnding: null,
      shownLink: null,
      logIsWhole: false,
      links: null,
      newLink: null,
      madeLinks: {},
      copied: null,
      shortcuts: localStore.get("shortcuts") ?? true,
      alerts: localStore.get("alerts") ?? { bell: false, notify: false },
    },
  };
}

/** The page's one store. */

/** @import {State, Ui} from "./types.js" */
import { forGood } from "../memory.js";
import { BLANK_FORMS } from "./kept-forms.js";

const ANNOUNCEMENTS_KEPT = 3;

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

  /** @param {Partial<State>} changes */
  set(changes) {
    this.state = { ...this.state, ...changes };
    if (this.#pending) return;

    this.#pending = true;
    queueMicrotask(() => {
      this.#pending = false;
      this.onChange();
    });
  }

  /** @param {Partial<Ui>} changes */
  setUi(changes) {
    this.set({ ui: { ...this.state.ui, ...changes } });
    this.onUiChange(changes);
  }

  /** For a screen reader. The last few stay, or one would cut off the one before.
   * @param {string} text */
  announce(text) {
    if (!text) return;
    const all = [...this.state.ui.announcements, { key: ++this.#announced, text }];
    this.setUi({ announcements: all.slice(-ANNOUNCEMENTS_KEPT) });
  }
}

/** @param {number} seat @returns {State} */
export function firstState(seat) {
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
      link: "connecting",
      shutOut: null,
      tab: "orders",
      dialog: null,
      ...BLANK_FORMS,
      chat: "",
      circle: null,
      notes: null,
      stroke: null,
      sketch: null,
      pointing: false,
      points: [],
      playback: null,
      missed: null,
      advice: null,
      nudge: null,
      notice: null,
      announcements: [],
      resized: null,
      inWords: false,
      aloud: false,
      logRead: 0,
      sealing: false,
      sealQuestion: null,
      curtain: null,
      lookingThrough: null,
      actingFor: null,
      scenarios: [],
      confirming: null,
      dismissed: null,
      shownLink: null,
      logIsWhole: false,
      links: null,
      newLink: null,
      madeLinks: {},
      copied: null,
      shortcuts: forGood.get("shortcuts") ?? true,
      alerts: forGood.get("alerts") ?? { bell: false, notify: false },
    },
  };
}

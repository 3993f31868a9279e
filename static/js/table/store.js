/** The page's one store. */

/** @import {State, Ui} from "./types.js" */
import { forGood, forThisTab } from "../memory.js";

export class Store {
  #pending = false;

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
  }
}

/** @param {string} table @param {number} seat @returns {State} */
export function firstState(table, seat) {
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
      tab: "orders",
      dialog: null,
      chosen: null,
      ordering: null,
      chat: forThisTab.get(`${table}/${seat}/chat`) ?? "",
      to: "all",
      own: {},
      stroke: null,
      pointing: false,
      points: [],
      playback: null,
      missed: null,
      advice: null,
      nudge: null,
      notice: null,
      announcement: "",
      logRead: 0,
      sealing: false,
      curtain: null,
      lookingThrough: null,
      actingFor: null,
      overruling: null,
      campaign: null,
      fates: {},
      scenarios: [],
      confirming: null,
      dismissed: null,
      shownLink: null,
      logIsWhole: false,
      links: null,
      copied: null,
      alerts: forGood.get("alerts") ?? { bell: false, notify: false },
    },
  };
}

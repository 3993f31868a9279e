/** The page's one store. */

/** @import {State, Ui} from "./types.js" */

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

/** Remembers that players took turns at this screen. One of them may be shut out, and the next
 * load must not then open straight onto the other's secrets. */

/** @import {HeldSeat} from "../types.js" */
import { localStore } from "../../lib/storage.js";

/** The seats that this browser holds, and whether they need a curtain between them. */
export class SharedScreen {
  #key;

  /** @param {string} table @param {HeldSeat[]} held */
  constructor(table, held) {
    this.#key = `${table}/shared`;
    this.held = held;
    if (held.length < 2) return;

    const remember = () => localStore.trySet(this.#key, true);
    remember();
    // Another tab, which shows one seat alone, may have had it forgotten.
    addEventListener("pagehide", remember);
  }

  /** Return whether somebody other than the first seat's player may be looking. */
  get needsCurtain() {
    const isPlayer = this.held[0].role !== "spectator";
    return this.held.length > 1 || (isPlayer && Boolean(localStore.get(this.#key)));
  }

  /** Forget that the screen was shared, if one seat is left. */
  forgetIfAlone() {
    if (this.held.length === 1 && this.needsCurtain) localStore.trySet(this.#key, false);
  }
}

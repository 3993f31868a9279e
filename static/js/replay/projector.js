/** Fetches a scene's turns, one at a time, and can run through them. */

/** @import {Reel} from "./scrubber.js" */

/** @typedef {(turn: number, everything: boolean) => Promise<any>} Load a reel, or an `error` */

const BETWEEN_TURNS_MS = 700;

export class Projector {
  /** @type {Reel | null} */
  reel = null;
  /** @type {string | null} */
  error = null;
  wanted = 0;
  everything = false;
  running = false;
  #fetching = false;
  #timer = 0;

  /**
   * @param {Load} load
   * @param {(reel: Reel, moving: boolean) => number} show @param {() => void} onChange
   */
  constructor(load, show, onChange) {
    this.load = load;
    this.show = show;
    this.onChange = onChange;
  }

  /** A fast scrub asks only for the turn that it has reached when the last answer comes.
   * @param {number} turn */
  async goTo(turn) {
    clearTimeout(this.#timer);
    this.wanted = turn;
    if (this.#fetching) return;

    const { everything } = this;
    this.#fetching = true;
    const reel = await this.#fetch(turn);
    this.#fetching = false;
    if (reel) this.#arrive(reel);
    if (this.wanted !== turn || this.everything !== everything) this.goTo(this.wanted);
    this.onChange();
  }

  /** @param {number} turns */
  step(turns) {
    const turn = this.wanted + turns;
    this.running = false;
    if (this.reel && turn >= 0 && turn <= this.reel.turns) this.goTo(turn);
  }

  /** @param {boolean} running */
  run(running) {
    this.running = running;
    clearTimeout(this.#timer);
    if (running) this.goTo(this.wanted === this.reel?.turns ? 0 : this.wanted + 1);
    this.onChange();
  }

  /** @param {boolean} everything */
  showAll(everything) {
    this.everything = everything;
    this.goTo(this.wanted);
  }

  /** @param {Reel} reel */
  #arrive(reel) {
    const length = this.show(reel, reel.turn - 1 === this.reel?.turn);
    this.reel = reel;
    this.running &&= reel.turn < reel.turns;
    if (this.running)
      this.#timer = setTimeout(() => this.goTo(reel.turn + 1), length + BETWEEN_TURNS_MS);
  }

  /** @param {number} turn @returns {Promise<Reel | null>} */
  async #fetch(turn) {
    const body = await this.load(turn, this.everything);
    this.error = body.error ?? null;
    this.running &&= !this.error;
    return this.error ? null : body;
  }
}

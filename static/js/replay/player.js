/** Fetches a scene's turns, one at a time, and can run through them. */

/** @import {ReplayTurn} from "./scrubber.js" */

/** A function that fetches a turn, or else says why it cannot.
 * @typedef {(turn: number, everything: boolean) => Promise<ReplayTurn | {error: string}>}
 *   LoadTurn */

const BETWEEN_TURNS_MS = 700;

/** The turn that a replay is showing, the one that it wants, and whether it is playing through. */
export class ReplayPlayer {
  /** @type {ReplayTurn | null} */
  current = null;
  /** @type {string | null} */
  error = null;
  wanted = 0;
  everything = false;
  running = false;
  #fetching = false;
  #timer = 0;

  /**
   * @param {LoadTurn} load
   * @param {(replayTurn: ReplayTurn, moving: boolean) => number} show @param {() => void} onChange
   */
  constructor(load, show, onChange) {
    this.load = load;
    this.show = show;
    this.onChange = onChange;
  }

  /** Fetch and show a turn. A fast scrub asks only for the turn that it has reached when the last
   * answer comes.
   * @param {number} turn */
  async goTo(turn) {
    clearTimeout(this.#timer);
    this.wanted = turn;
    if (this.#fetching) return;

    const { everything } = this;
    this.#fetching = true;
    const replayTurn = await this.#fetch(turn);
    this.#fetching = false;
    if (replayTurn) this.#showTurn(replayTurn);
    if (this.wanted !== turn || this.everything !== everything) this.goTo(this.wanted);
    this.onChange();
  }

  /** Stop playing through, and move by a number of turns if that is within the scene.
   * @param {number} turns */
  step(turns) {
    const turn = this.wanted + turns;
    this.running = false;
    if (this.current && turn >= 0 && turn <= this.current.turns) this.goTo(turn);
  }

  /** Start or stop playing through. At the last turn it starts again from the beginning.
   * @param {boolean} running */
  setRunning(running) {
    this.running = running;
    clearTimeout(this.#timer);
    if (running) this.goTo(this.wanted === this.current?.turns ? 0 : this.wanted + 1);
    this.onChange();
  }

  /** Switch between the seat's own view and every secret. @param {boolean} everything */
  showAll(everything) {
    this.everything = everything;
    this.goTo(this.wanted);
  }

  /** @param {ReplayTurn} replayTurn */
  #showTurn(replayTurn) {
    const length = this.show(replayTurn, replayTurn.turn - 1 === this.current?.turn);
    this.current = replayTurn;
    this.running &&= replayTurn.turn < replayTurn.turns;
    if (this.running)
      this.#timer = setTimeout(() => this.goTo(replayTurn.turn + 1), length + BETWEEN_TURNS_MS);
  }

  /** @param {number} turn @returns {Promise<ReplayTurn | null>} */
  async #fetch(turn) {
    const body = await this.load(turn, this.everything);
    this.error = "error" in body ? body.error : null;
    this.running &&= !this.error;
    return "error" in body ? null : body;
  }
}

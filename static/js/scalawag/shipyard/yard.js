/** The shipyard's state: the draft, what the server makes of it, and what can be undone. */

import { forGood } from "../../memory.js";
/** @import {Design} from "../my-ships.js" */
import { askSurveyor, keepShip, myShips } from "../my-ships.js";
/** @import {Survey} from "./catalogue.js" */
import { catalogue } from "./catalogue.js";

/**
 * @typedef {{design: Design, key?: string}} Draft `key` is hers in "my ships", once she is there.
 * @typedef {{text: string, bad?: boolean, remedy?: [string, () => void]}} Notice
 */

export const BARE_HULL = { ...catalogue.blank, name: "" };

const DRAFT = "scalawag/draft";
const MOST_UNDONE = 200;

export class Yard {
  /** @type {Draft} */
  draft = forGood.get(DRAFT) ?? { design: BARE_HULL };
  /** @type {Draft[]} */
  past = [];
  /** Of the draft, or while `surveying` of one just before it. @type {Survey | null} */
  survey = null;
  surveying = false;
  /** Why the survey is out of date. */
  failure = "";
  /** @type {Notice | null} */
  notice = null;

  area = catalogue.areas[0];
  /** The model that each mount would add next. @type {Record<string, string>} */
  picked = {};
  /** @type {"mine" | "stock" | null} */
  shelf = null;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
  }

  get design() {
    return this.draft.design;
  }

  /** The draft as it is saved: her name as typed may be blank, or hold a pasted tab. */
  get finished() {
    const name = this.design.name.replace(/\s/g, " ").replace(/\p{C}/gu, "").trim();
    return { ...this.design, name: name || catalogue.blank.name };
  }

  get saved() {
    const kept = myShips().find((ship) => ship.key === this.draft.key);
    return JSON.stringify(kept?.design) === JSON.stringify(this.finished);
  }

  /** @param {Partial<Pick<Yard, "area" | "picked" | "shelf" | "notice">>} changes */
  show(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  /** @param {Design} design */
  change(design) {
    if (design.weapons.length > catalogue.most_weapons) {
      const text = `A design holds at most ${catalogue.most_weapons} weapons.`;
      this.show({ notice: { text, bad: true } });
    } else {
      this.open({ ...this.draft, design });
    }
  }

  /** Typing is neither undone letter by letter, nor surveyed. @param {string} name */
  rename(name) {
    this.#hold({ ...this.draft, design: { ...this.design, name } });
    this.draw();
  }

  /** @param {Draft} draft @param {string} [news] */
  open(draft, news) {
    this.past = [...this.past.slice(-MOST_UNDONE), this.draft];
    this.shelf = null;
    this.#hold(draft, news);
    this.resurvey();
  }

  undo() {
    const draft = this.past.pop();
    if (!draft) return;
    this.#hold(draft);
    this.resurvey();
  }

  /** Under a new name she is a new ship, and the old one is kept. */
  save() {
    const kept = myShips().find(({ key }) => key === this.draft.key);
    this.storing(() => {
      const key = keepShip(
        this.finished,
        kept?.design.name === this.finished.name ? kept.key : undefined,
      );
      this.#hold({ design: this.finished, key }, `${this.finished.name} is in my ships.`);
    });
    this.draw();
  }

  /** A browser's storage can be full. @param {() => void} write */
  storing(write) {
    try {
      write();
    } catch {
      this.notice = { text: "This browser cannot store her. Download her instead.", bad: true };
    }
  }

  /** One request at a time, so that an old answer never replaces a newer. */
  async resurvey() {
    const alreadyAsking = this.surveying;
    this.surveying = true;
    this.draw();
    if (alreadyAsking) return;

    let asked;
    while (asked !== this.design) {
      asked = this.design;
      await this.#ask();
    }
    this.surveying = false;
    this.draw();
  }

  async #ask() {
    // Her name changes no figure, so a bad one must not cost her the survey.
    const unnamed = { ...this.design, name: undefined };
    try {
      this.survey = (await askSurveyor(JSON.stringify(unnamed))).survey;
      this.failure = "";
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
    }
  }

  /** @param {Draft} draft @param {string} [news] */
  #hold(draft, news) {
    this.draft = draft;
    this.notice = news ? { text: news } : null;
    this.storing(() => forGood.set(DRAFT, draft));
  }
}

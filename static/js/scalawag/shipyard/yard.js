/** The shipyard's state: the draft, what the server makes of it, and what can be undone. */

/** @import {Design} from "../my-ships.js" */
/** @import {Survey} from "./catalogue.js" */
import { localStore } from "../../lib/storage.js";
import { UnsavedDrafts } from "../../lib/unsaved-drafts.js";
import { askSurveyor, isSameDesign, keepShip, myShips, namesakeOf } from "../my-ships.js";
import { catalogue } from "./catalogue.js";

/**
 * @typedef {{design: Design, key?: string, base?: Design}} Draft `key` is hers in "my ships", once
 *   she is there. `base` is the saved, stock or bare design that the draft began as.
 * @typedef {{text: string, bad?: boolean, remedy?: [string, () => void]}} Notice
 */

const BARE_HULL = { ...catalogue.blank, name: "" };
/** @type {Draft} */
export const BARE = { design: BARE_HULL, base: BARE_HULL };

/** Where a browser that has used an earlier release holds its one draft. */
const SINGLE_SLOT = "scalawag/draft";
const NO_ROOM = "This browser’s storage is full, so the draft is not being kept. Download her.";
const MOST_UNDONE = 200;

export class Yard {
  /** @type {UnsavedDrafts<Draft>} */
  drafts = new UnsavedDrafts("scalawag/drafts");
  draft = BARE;
  /** Each earlier draft, and whether the next was a change to her or another ship.
   * @type {{draft: Draft, isSameShip: boolean}[]} */
  past = [];
  /** Of the draft, or while `surveying` of one just before it. @type {Survey | null} */
  survey = null;
  surveying = false;
  /** Why the survey is out of date. */
  failure = "";
  /** @type {Notice | null} */
  notice = null;
  /** Whether she is to replace a saved ship is being asked. */
  asking = false;

  area = catalogue.areas[0];
  /** The model that each mount would add next. @type {Record<string, string>} */
  picked = {};
  /** @type {"mine" | "stock" | "unsaved" | null} */
  shelf = null;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    this.#resume();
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
    return isSameDesign(namesakeOf(this.finished)?.design, this.finished);
  }

  /** The saved ship that she was opened from, if the draft has given her another name. */
  get renamed() {
    const own = myShips().find(({ key }) => key === this.draft.key);
    return own?.design.name === this.finished.name ? undefined : own;
  }

  /** @param {Partial<Pick<Yard, "area" | "picked" | "shelf" | "notice" | "asking">>} changes */
  show(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  /** @param {Design} design */
  change(design) {
    if (design.weapons.length > catalogue.most_weapons) {
      const text = `A design holds at most ${catalogue.most_weapons} weapons. Remove one first.`;
      this.show({ notice: { text, bad: true } });
    } else {
      this.#advance({ ...this.draft, design }, true);
    }
  }

  /** Change her name. Typing is neither undone nor surveyed. @param {string} name */
  rename(name) {
    this.#hold({ ...this.draft, design: { ...this.design, name } });
    this.draw();
  }

  /** Put another ship on the slip. If the last was unsaved, she stays among the unsaved drafts.
   * @param {Draft} draft @param {string} [news] */
  open(draft, news) {
    this.drafts.detach();
    this.#advance(draft, false, news);
  }

  undo() {
    const step = this.past.pop();
    if (!step) return this.show({ notice: { text: "There is nothing to undo." } });

    if (step.isSameShip) {
      // Her name, and her place in my ships, are as they are now.
      this.#hold({ ...this.draft, design: { ...step.draft.design, name: this.design.name } });
    } else {
      this.drafts.detach();
      this.#hold(step.draft);
    }
    this.resurvey();
  }

  /** Save her over the ship that she was opened from. It asks first if she has a new name, or if
   * that would replace a design that this draft did not come from. */
  save() {
    const [design, { key, base }] = [this.finished, this.draft];
    const own = myShips().find((ship) => ship.key === key && ship.design.name === design.name);
    const old = own ?? namesakeOf(design);
    const isKnown = isSameDesign(old?.design, design) || (own && isSameDesign(own.design, base));
    if (isKnown || !(old || this.renamed)) this.saveAs(design, old?.key);
    else this.show({ asking: true, notice: null });
  }

  /** @param {Design} design @param {string} [replaced] the key of the ship that she replaces */
  saveAs(design, replaced) {
    this.storing(() => {
      const key = keepShip(design, replaced);
      this.#hold({ design, key, base: design }, `${design.name} is in my ships.`);
    });
    this.draw();
  }

  /** Make a change to my ships, and say so if the browser has no room. @param {() => void} write */
  storing(write) {
    try {
      write();
    } catch (error) {
      this.notice = { text: /** @type {Error} */ (error).message, bad: true };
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

  /** @param {Draft} draft @param {boolean} isSameShip @param {string} [news] */
  #advance(draft, isSameShip, news) {
    this.past = [...this.past.slice(-MOST_UNDONE), { draft: this.draft, isSameShip }];
    this.shelf = null;
    this.#hold(draft, news);
    this.resurvey();
  }

  /** Make this the draft, and return whether the browser had room to keep it.
   * @param {Draft} draft @param {string} [news] */
  #hold(draft, news) {
    this.draft = draft;
    this.asking = false;
    const isKept = this.drafts.save(draft, !this.saved && !isSameDesign(draft.design, draft.base));
    if (isKept) this.notice = news ? { text: news } : null;
    else this.notice = { text: NO_ROOM, bad: true };
    return isKept;
  }

  /** Go on with this tab's draft or the latest, or with one that is in the single slot. */
  #resume() {
    const single = localStore.get(SINGLE_SLOT);
    if (!single) {
      this.draft = this.drafts.resume()?.draft ?? this.draft;
      return;
    }
    const base = myShips().find(({ key }) => key === single.key)?.design ?? BARE.base;
    if (this.#hold({ ...single, base })) localStore.set(SINGLE_SLOT, null);
  }
}

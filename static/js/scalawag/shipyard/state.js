/** The shipyard's state: the draft, the server's survey of it, and what can be undone. */

/** @import {Design, Survey} from "#types/scalawag" */
import { localStore } from "../../lib/storage.js";
import { UnsavedDrafts } from "../../lib/unsaved-drafts.js";
import {
  fetchSurvey,
  isSameDesign,
  myShips,
  savedUnderName,
  saveShip,
} from "../designs/my-ships.js";
import { catalogue } from "./catalogue.js";

/**
 * @typedef {{design: Design, key?: string, base?: Design}} Draft `key` is hers in "my ships", once
 *   she is there. `base` is the saved, stock or bare design that the draft began as.
 * @typedef {{text: string, bad?: boolean, remedy?: [string, () => void]}} Notice
 */

const BARE_HULL = { ...catalogue.blank, name: "" };
/** The draft of a new ship. @type {Draft} */
export const BLANK_DRAFT = { design: BARE_HULL, base: BARE_HULL };

/** Where a browser that has used an earlier release holds its one draft. */
const LEGACY_DRAFT_KEY = "scalawag/draft";
const NO_ROOM = "This browser’s storage is full, so the draft is not being kept. Download her.";
const MOST_UNDONE = 200;

/** All that the shipyard's page shows. Its methods draw the page again when they change it. */
export class ShipyardState {
  /** @type {UnsavedDrafts<Draft>} */
  drafts = new UnsavedDrafts("scalawag/drafts");
  draft = BLANK_DRAFT;
  /** Each earlier draft, and whether the next was a change to her or another ship.
   * @type {{draft: Draft, isSameShip: boolean}[]} */
  past = [];
  /** The survey of the draft or, while `isSurveying`, of one just before it.
   * @type {Survey | null} */
  survey = null;
  isSurveying = false;
  /** Why the survey is out of date. */
  failure = "";
  /** @type {Notice | null} */
  notice = null;
  /** The user is being asked whether she replaces a saved ship. */
  isAsking = false;

  /** The area whose armor is being edited. */
  area = catalogue.areas[0];
  /** The model that each mount would add next. @type {Record<string, string>} */
  nextModels = {};
  /** The list of ships that is open. @type {"mine" | "stock" | "unsaved" | null} */
  dialog = null;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
    this.#resume();
  }

  get design() {
    return this.draft.design;
  }

  /** The design as it is saved. Her name as typed may be blank, or hold a pasted tab. */
  get finished() {
    const name = this.design.name.replace(/\s/g, " ").replace(/\p{C}/gu, "").trim();
    return { ...this.design, name: name || catalogue.blank.name };
  }

  /** Whether my ships holds the draft just as it is. */
  get isSaved() {
    return isSameDesign(savedUnderName(this.finished)?.design, this.finished);
  }

  /** The saved ship that she was opened from, if the draft has given her another name. */
  get renamedFrom() {
    const own = myShips().find(({ key }) => key === this.draft.key);
    return own?.design.name === this.finished.name ? undefined : own;
  }

  /** Change what the page shows, apart from the draft.
   * @param {Partial<Pick<ShipyardState, "area" | "nextModels" | "dialog" | "notice" |
   * "isAsking">>} changes */
  update(changes) {
    Object.assign(this, changes);
    this.draw();
  }

  /** Replace the design with an edited one, as a step that can be undone. @param {Design} design */
  change(design) {
    if (design.weapons.length > catalogue.most_weapons) {
      const text = `A design holds at most ${catalogue.most_weapons} weapons. Remove one first.`;
      this.update({ notice: { text, bad: true } });
    } else {
      this.#pushDraft({ ...this.draft, design }, true);
    }
  }

  /** Change her name. Typing is neither undone nor surveyed. @param {string} name */
  rename(name) {
    this.#setDraft({ ...this.draft, design: { ...this.design, name } });
    this.draw();
  }

  /** Open another ship. If the last was unsaved, she stays among the unsaved drafts.
   * @param {Draft} draft @param {string} [text] of a notice */
  open(draft, text) {
    this.drafts.detach();
    this.#pushDraft(draft, false, text);
  }

  /** Take back the last edit, or go back to the ship that was open before. */
  undo() {
    const step = this.past.pop();
    if (!step) return this.update({ notice: { text: "There is nothing to undo." } });

    if (step.isSameShip) {
      // Her name, and her place in my ships, are as they are now.
      this.#setDraft({ ...this.draft, design: { ...step.draft.design, name: this.design.name } });
    } else {
      this.drafts.detach();
      this.#setDraft(step.draft);
    }
    this.resurvey();
  }

  /** Save her over the ship that she was opened from. It asks first if she has a new name, or if
   * that would replace a design that this draft did not come from. */
  save() {
    const [design, { key, base }] = [this.finished, this.draft];
    const own = myShips().find((ship) => ship.key === key && ship.design.name === design.name);
    const old = own ?? savedUnderName(design);
    const isKnown = isSameDesign(old?.design, design) || (own && isSameDesign(own.design, base));
    if (isKnown || !(old || this.renamedFrom)) this.saveAs(design, old?.key);
    else this.update({ isAsking: true, notice: null });
  }

  /** Save a design in my ships, and make her the draft.
   * @param {Design} design @param {string} [replaced] the key of the ship that she replaces */
  saveAs(design, replaced) {
    this.tryToStore(() => {
      const key = saveShip(design, replaced);
      this.#setDraft({ design, key, base: design }, `${design.name} is in my ships.`);
    });
    this.draw();
  }

  /** Make a change to my ships, and say so if the browser has no room. @param {() => void} write */
  tryToStore(write) {
    try {
      write();
    } catch (error) {
      this.notice = { text: /** @type {Error} */ (error).message, bad: true };
    }
  }

  /** Fetch the draft's survey. Requests go one at a time, so that an old answer never replaces a
   * newer. */
  async resurvey() {
    const isUnderWay = this.isSurveying;
    this.isSurveying = true;
    this.draw();
    if (isUnderWay) return;

    let asked;
    while (asked !== this.design) {
      asked = this.design;
      await this.#fetchSurvey();
    }
    this.isSurveying = false;
    this.draw();
  }

  async #fetchSurvey() {
    // Her name changes no figure, so a bad one must not cost her the survey.
    const unnamed = { ...this.design, name: undefined };
    try {
      this.survey = (await fetchSurvey(JSON.stringify(unnamed))).survey;
      this.failure = "";
    } catch (error) {
      this.failure = /** @type {Error} */ (error).message;
    }
  }

  /** Make this the draft, and keep the last one for Undo.
   * @param {Draft} draft @param {boolean} isSameShip @param {string} [text] */
  #pushDraft(draft, isSameShip, text) {
    this.past = [...this.past.slice(-MOST_UNDONE), { draft: this.draft, isSameShip }];
    this.dialog = null;
    this.#setDraft(draft, text);
    this.resurvey();
  }

  /** Make this the draft, and return whether the browser had room to keep it.
   * @param {Draft} draft @param {string} [text] */
  #setDraft(draft, text) {
    this.draft = draft;
    this.isAsking = false;
    const hasChanges = !this.isSaved && !isSameDesign(draft.design, draft.base);
    const isKept = this.drafts.save(draft, hasChanges);
    if (isKept) this.notice = text ? { text } : null;
    else this.notice = { text: NO_ROOM, bad: true };
    return isKept;
  }

  /** Go on with this tab's draft or the latest, or with one that an earlier release left. */
  #resume() {
    const single = localStore.get(LEGACY_DRAFT_KEY);
    if (!single) {
      this.draft = this.drafts.resume()?.draft ?? this.draft;
      return;
    }
    const base = myShips().find(({ key }) => key === single.key)?.design ?? BLANK_DRAFT.base;
    if (this.#setDraft({ ...single, base })) localStore.set(LEGACY_DRAFT_KEY, null);
  }
}

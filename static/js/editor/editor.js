/** The editor's state, from which its whole page is drawn. */

import { Camera } from "../chart/camera.js";
import { loadGame } from "../game/load.js";
import { isSame } from "../lib/data.js";
import { versionOf } from "../scenarios/my-scenarios.js";
import { drafts, submitDraft } from "./drafts.js";
/** @import {Point} from "../chart/geometry.js" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {StoredDraft} from "./drafts.js" */
/** @import {Picture} from "./tools/trace.js" */
/** @import {Adapter, Notice, Path, Piece} from "./types.js" */
/** @import {Typing} from "./typing.js" */
import { GAMES, loadedScripts, piecesOf } from "./games.js";
import { pathKey, setAtPath } from "./paths.js";

/**
 * @typedef {object} Ui The state of the editor's page, apart from the draft.
 * @property {string} tool
 * @property {string} tab
 * @property {string | null} chosen The chosen piece's key.
 * @property {Point[] | null} stroke The line that is being drawn on the chart.
 * @property {Notice | null} notice
 * @property {InputError | null} inputError
 * @property {boolean} raised Whether the forms have most of a phone's screen.
 * @property {boolean} opening Whether the dialog of scenarios is open.
 * @property {string | null} deleting The scenario or draft whose deletion awaits a second press.
 * @property {Record<string, any>} own The tools' own state.
 */

/**
 * @typedef {{values: unknown, name: string, text: string}} InputError
 *   Why what was typed in a field of the form over `values` could not be put into the draft.
 *
 * @typedef {object} Origin What all the drafts that came from one opened scenario share.
 * @property {string} [base] The version in my scenarios that they were begun from.
 * @property {Scenario | null} savedDraft The draft as it was last saved or opened.
 *
 * @typedef {{draft: Scenario, origin: Origin}} Step An entry in the Undo history.
 */

const MAX_UNDOS = 200;
const HEADROOM = 0.2;
const NO_ROOM =
  "This browser’s storage is full or blocked, so the draft is not being kept. Download it.";

/** Load a game's scripts, and return its adapter. Call it before showing a draft of that game.
 * @param {string} ruleset */
export async function loadScripts(ruleset) {
  const [game, adapter] = await Promise.all([
    loadGame(ruleset),
    import(`../${ruleset}/editor/index.js`),
  ]);
  loadedScripts[ruleset] = { game, adapter };
  return /** @type {Adapter} */ (adapter);
}

/** The editor's state: the draft, its Undo history, the server's fault and the `ui`. */
export class Editor {
  /** @type {Step[]} */
  past = [];
  /** @type {Step[]} */
  future = [];
  /** @type {string | null} */
  fault = null;
  checking = false;
  /** @type {Picture | null} */
  picture = null;
  /** @type {Ui} */
  ui = {
    tool: "choose",
    tab: "pieces",
    chosen: null,
    stroke: null,
    notice: null,
    inputError: null,
    raised: false,
    opening: false,
    deleting: null,
    own: {},
  };

  /** @param {StoredDraft} stored @param {boolean} unsaved @param {() => void} onChange */
  constructor({ scenario, base, typing = null }, unsaved, onChange) {
    this.draft = scenario;
    /** @type {Origin} */
    this.origin = { base, savedDraft: unsaved ? null : scenario };
    this.typing = typing;
    this.onChange = onChange;
    this.camera = new Camera(onChange);
    /** What the camera shows until it is moved. It stays put while pieces are moved. */
    this.framed = this.#bounds();
  }

  /** Return whether the draft differs from the one that was last saved or opened. */
  get unsaved() {
    return this.draft !== this.origin.savedDraft;
  }

  /** Return the scripts of the draft's game. */
  get game() {
    return loadedScripts[this.draft.ruleset].game;
  }

  /** Return the editor's adapter for the draft's game. */
  get adapter() {
    return loadedScripts[this.draft.ruleset].adapter;
  }

  /** Return the server's forms and stock ships for the draft's game. */
  get kit() {
    return GAMES[this.draft.ruleset].kit;
  }

  /** Return the chosen piece, if there is one. @returns {Piece | undefined} */
  get chosen() {
    return piecesOf(this.draft).find(({ path }) => pathKey(path) === this.ui.chosen);
  }

  /** Change some fields of `ui`, and draw the page again. @param {Partial<Ui>} changes */
  setUi(changes) {
    this.ui = { ...this.ui, ...changes };
    this.onChange();
  }

  /** Resolve once the page shows the changes. @param {Partial<Ui>} changes */
  async setUiAndDraw(changes) {
    this.setUi(changes);
    await new Promise((resolve) => queueMicrotask(() => resolve(null)));
  }

  /** Change some of the tools' own state. @param {Record<string, any>} changes */
  setOwn(changes) {
    this.setUi({ own: { ...this.ui.own, ...changes } });
  }

  /** Choose the piece at a path and show its form, or choose none.
   * @param {Path | undefined} path */
  choose(path) {
    this.setUi(path ? { chosen: pathKey(path), tab: "pieces" } : { chosen: null });
  }

  /** Fit the whole draft on screen. */
  refit() {
    this.framed = this.#bounds();
    this.camera.refit(this.framed);
  }

  /** Change one part of the draft, as one step for Undo.
   * @param {Path} path @param {unknown} [value] with none, the part is taken out */
  set(path, value) {
    this.edit(setAtPath(this.draft, path, value));
  }

  /** Replace the draft, as one step for Undo. An edit that changes nothing is no step.
   * @param {Scenario} edited */
  edit(edited) {
    const draft = this.adapter.normalize?.(edited, this.draft) ?? edited;
    if (isSame(draft, this.draft)) return this.onChange();
    this.#pushStep({ draft, origin: this.origin });
  }

  /** Store the text of the field that is being typed in, beside the draft.
   * @param {Typing | null} typing */
  setTyping(typing) {
    this.typing = typing;
    if (!this.#store()) this.setUi({ notice: { text: NO_ROOM, bad: true } });
  }

  /** Open a scenario, or go on with an unsaved draft of it. An unsaved one that was open is kept.
   * @param {Scenario} scenario @param {StoredDraft} [resumed] */
  async open(scenario, resumed) {
    const adapter = await loadScripts(scenario.ruleset);
    const draft = (await adapter.prepare?.(scenario)) ?? scenario;
    const origin = resumed
      ? { base: resumed.base, savedDraft: null }
      : { base: versionOf(draft.id), savedDraft: draft };
    this.setUi({ opening: false, deleting: null });
    this.#pushStep({ draft, origin }, resumed?.typing);
  }

  /** Have the server generate the map that a recipe calls for, and make that the draft.
   * @param {Scenario} recipe */
  generate(recipe) {
    const { draft } = this;
    this.setUi({ notice: { text: "Raising islands…" } });
    return this.runWithNotice(async () => {
      const { scenario } = await submitDraft(recipe, "/drawn");
      if (draft !== this.draft) throw new Error("The draft was changed meanwhile.");
      this.setUi({ notice: null, chosen: null });
      this.edit(scenario);
      this.refit();
    }, "No map was made");
  }

  /** Go back to the draft before the last step. */
  undo() {
    this.#moveInHistory(this.past, this.future);
  }

  /** Take the last undone step again. */
  redo() {
    this.#moveInHistory(this.future, this.past);
  }

  /** Store the draft in the browser, and clear what was said about the one before. */
  persist() {
    this.setUi({ inputError: null, notice: this.#store() ? null : { text: NO_ROOM, bad: true } });
  }

  /** Run some work, and show the text that it returns or the error that it throws.
   * @param {() => Promise<unknown>} work @param {string} [subject] */
  async runWithNotice(work, subject) {
    try {
      const text = await work();
      if (typeof text === "string") this.setUi({ notice: { text } });
    } catch (error) {
      const { message } = /** @type {Error} */ (error);
      this.setUi({ notice: { text: subject ? `${subject}: ${message}` : message, bad: true } });
    }
  }

  /** Ask the server for the draft's fault. Only one request is made at a time, so that an old
   * answer never replaces a newer one. */
  async validate() {
    if (this.checking) return;
    this.checking = true;
    for (let asked = null; asked !== this.draft; ) {
      asked = this.draft;
      this.fault = await submitDraft(asked).then(
        () => null,
        (error) => error.message,
      );
    }
    this.checking = false;
    this.onChange();
  }

  /** Return the draft's bounds, with room above them for the tools. */
  #bounds() {
    const { y, height, ...across } = this.adapter.bounds(this.draft);
    return { ...across, y: y - height * HEADROOM, height: height * (1 + HEADROOM) };
  }

  /** Return whether the browser had room for the draft. */
  #store() {
    const { draft, origin, typing } = this;
    const stored = { scenario: draft, base: origin.base, typing: typing ?? undefined };
    return drafts.save(stored, this.unsaved || Boolean(typing));
  }

  /** @param {Step} step @param {Typing | null} [typing] */
  #pushStep(step, typing) {
    this.past = [...this.past.slice(1 - MAX_UNDOS), { draft: this.draft, origin: this.origin }];
    this.future = [];
    this.#setStep(step, typing);
  }

  /** @param {Step[]} from @param {Step[]} to */
  #moveInHistory(from, to) {
    const step = from.pop();
    if (!step) return;
    to.push({ draft: this.draft, origin: this.origin });
    this.#setStep(step);
  }

  /** @param {Step} step @param {Typing | null} [typing] */
  #setStep({ draft, origin }, typing = null) {
    const isAnother = draft.id !== this.draft.id || draft.ruleset !== this.draft.ruleset;
    if (origin !== this.origin) {
      drafts.detach();
      this.typing = typing;
    }
    this.draft = draft;
    this.origin = origin;
    if (isAnother) {
      this.fault = null;
      this.setUi({ tool: "choose", chosen: null, stroke: null, own: {} });
      this.refit();
    }
    this.persist();
    this.validate();
  }
}

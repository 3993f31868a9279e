/** The strip under the prompt that talks a newcomer through a lesson. */

/** @import {Lesson, Mark, Step} from "../../game/lesson-steps.js" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { hasWon, isAsked, REFUSED, WAITING } from "../../game/lesson-steps.js";
import { canManage } from "../../game/seats.js";
import { button, icon, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { FOCUS_REGION } from "../../lib/focus.js";
import { localStore } from "../../lib/storage.js";
import { withTermLinks } from "../glossary/load.js";
import { Highlighter } from "./highlighter.js";

/** @typedef {{game: string, read: string[], isAway: boolean}} Progress */

/** Shows a lesson's current step, and stores how far the player has read. */
export class Guide {
  #highlighter = new Highlighter();
  /** @type {Progress | null} */
  #progress = null;
  /** The step last shown. It stays while the computer answers, so that the words do not flicker.
   * @type {Step | undefined} */
  #last;
  /** @type {{answer?: object | null, command?: object}} */
  #previewed = {};

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
  }

  /** Return the guide's strip, and highlight what its step refers to.
   * @param {Context} context @returns {Child} */
  draw(context) {
    const { view, ui } = context;
    if (!["playing", "over"].includes(view.status)) return this.#highlight([], "");
    if (this.#progressIn(context).isAway) return this.#collapsed(context);
    if (view.status === "over" && !ui.playback) return this.#ending(context);

    const fitting =
      this.#isAwaitingPreview(context) && isAsked(context) ? undefined : this.#currentStep(context);
    const step = fitting ?? this.#last ?? (isAsked(context) ? undefined : WAITING);
    const marks = fitting?.marks ?? [];
    this.#last = step;
    const stepKey = `${view.step} ${step?.id}`;
    this.#highlight(typeof marks === "function" ? marks(context) : marks, stepKey);
    return step && this.#strip(context, step, step.isNote && this.#nextButton(context, step));
  }

  /** Return whether the draft's preview has yet to come. The steps depend on it.
   * @param {Context} context */
  #isAwaitingPreview({ draft, preview, fault, ui }) {
    const answer = fault ?? preview;
    if (answer !== this.#previewed.answer) this.#previewed = { answer, command: draft?.command };
    return (
      draft && ui.connection === "open" && (!answer || draft.command !== this.#previewed.command)
    );
  }

  /** @param {Context} context */
  #currentStep(context) {
    if (context.view.status !== "playing") return undefined;
    const { read } = this.#progressIn(context);
    const isWaiting = !isAsked(context);
    return [REFUSED, ...this.lesson.STEPS].find(
      (step) =>
        Boolean(step.whileWaiting) === isWaiting && !read.includes(step.id) && step.when(context),
    );
  }

  /** @param {Context} context @param {Pick<Step, "id" | "title" | "text">} step
   * @param {Child} buttons */
  #strip(context, { id, title, text }, buttons) {
    const hide = () => this.#saveProgress(context, { isAway: true });
    const strip = h(
      "section.guide",
      { "aria-label": "Guide", "data-says": id, ...FOCUS_REGION },
      h("p.says", { key: id }, h("strong", null, `${title}.`), " ", text),
      this.#goals(context),
      h(
        "div.replies",
        { "aria-live": "off" },
        buttons,
        iconButton("x", "Put the guide away", hide, { key: "toggle" }),
      ),
    );
    return withTermLinks(context, strip);
  }

  /** @param {Context} context */
  #goals(context) {
    const goals = this.lesson.GOALS.map(({ name, isMet }) => {
      const met = Boolean(isMet(context));
      const label = met ? "Done:" : "To do:";
      const tick = h("i", { role: "img", "aria-label": label }, met && icon("check"));
      return h("li", { class: { met } }, tick, h("bdi", null, name));
    });
    return h("ol.goals", { "aria-label": "This lesson", "aria-live": "off" }, goals);
  }

  /** @param {Context} context @param {Step} step */
  #nextButton(context, { id }) {
    const next = (/** @type {MouseEvent} */ event) => {
      this.#highlighter.takesFocus = !event.detail;
      this.#saveProgress(context, { read: [...this.#progressIn(context).read, id] });
    };
    return button("Next", next, { key: "next", class: { main: true, "read-on": true } });
  }

  /** Return the guide when it is put away. Its button is the same element as the one that put it
   * away, so it keeps the focus.
   * @param {Context} context */
  #collapsed(context) {
    const show = () => this.#saveProgress(context, { isAway: false });
    const props = { key: "toggle", type: "button", onclick: show };
    const toggle = h("button.square", props, icon("compass"), "Show the guide");
    this.#highlight([], "");
    return h(
      "section.guide",
      { "aria-label": "Guide", class: { away: true } },
      h("div.replies", { "aria-live": "off" }, toggle),
    );
  }

  /** @param {Context} context */
  #ending(context) {
    const { NEXT } = this.lesson;
    const title = hasWon(context) ? "Well done" : "Not this time";
    const again = () => startNextScene(context, undefined);
    const onward = canManage(context)
      ? [
          !hasWon(context) && button("Try again", again, { key: "again" }),
          button(`Next: ${NEXT.title}`, () => startNextScene(context, NEXT), {
            key: "onward",
            class: { main: true },
          }),
        ]
      : h("a.button.main", { href: "/" }, "Choose a scenario");
    this.#highlight([], "");
    this.#last = undefined;
    return this.#strip(context, { id: "end", title, text: NEXT.pitch }, onward);
  }

  /** Highlight the marks once the rest of the page has been drawn, and return null.
   * @param {Mark[]} marks @param {string} stepKey */
  #highlight(marks, stepKey) {
    queueMicrotask(() => this.#highlighter.highlight(marks, stepKey));
    return null;
  }

  /** Return the progress in this playing of the lesson, which its dice identify.
   * @param {Context} context @returns {Progress} */
  #progressIn({ view }) {
    this.#progress ??= localStore.get(`guide/${view.ruleset}`);
    if (this.#progress?.game !== view.dice_hash) {
      this.#progress = { game: view.dice_hash, read: [], isAway: false };
    }
    return this.#progress;
  }

  /** @param {Context} context @param {Partial<Progress>} changes */
  #saveProgress(context, changes) {
    this.#progress = { ...this.#progressIn(context), ...changes };
    localStore.trySet(`guide/${context.view.ruleset}`, this.#progress);
    context.actions.setUi({});
  }
}

/** Set up the next scene. A lone player starts it at once against the novice, and with others the
 * lobby deals out the sides.
 * @param {Context} context @param {Lesson["NEXT"] | undefined} next with none, it is a rematch */
async function startNextScene({ view, actions }, next) {
  const seating = [
    next && { do: "take_side", side: next.side },
    next?.rival && { do: "give_side", side: next.rival, to: "computer", level: "novice" },
    { do: "start" },
  ];
  const isAlone = Object.keys(view.seats).length === 1;
  for (const command of [{ do: "new_scene", scenario: next?.id }, ...(isAlone ? seating : [])]) {
    if (command && !(await actions.send(command))) return;
  }
}

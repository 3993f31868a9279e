/** What the prompt bar says when it is not asking for a move. */

/** @import {PromptContent} from "../table/types.js" */
/** @import {Context} from "./types.js" */
import { myPrompt, waitingFor } from "../game/seats.js";
import { button, icon, iconButton, MAIN } from "../lib/controls.js";
import { advisedJob } from "./draft.js";
import { movingShip, shipsHoldingCourse } from "./ships.js";
import { holdingWords } from "./wording.js";

/** For each of the GM's decisions, the labels that let it stand and that overrule it. */
const DECISION_ANSWERS = {
  strike: ["She strikes", "She fights on"],
  escape: ["She escapes", "Not yet"],
  boarding: ["Roll for it", "We will play it out"],
};

/** Return the prompt for a job, a held course or the GM's decision, or null for the usual one.
 * @param {Context} context @returns {PromptContent | null} */
export function promptContent(context) {
  const { view, ui, actions } = context;
  if (view.status === "over" && ui.playback) return { text: "The last round is playing out…" };
  const job = movingShip(context) && advisedJob(context);
  if (job) return jobPrompt(context, job);

  const [{ matter }, asked] = [view.game, myPrompt(context)];
  if (!asked && view.status === "playing") return holdingPrompt(context);
  if (!matter || asked?.default.do !== "decide") return null;

  const [yes, no] = DECISION_ANSWERS[matter.issue];
  const decide = (/** @type {boolean} */ stands) => () =>
    actions.send({ ...asked.default, stands });
  return {
    text: asked.text,
    urgent: true,
    buttons: [button(no, decide(false)), button(yes, decide(true), MAIN)],
  };
}

/** Return the prompt that offers to seal an advised job.
 * @param {Context} context @param {{hand: string, title: string}} job @returns {PromptContent} */
function jobPrompt({ actions }, { hand, title }) {
  return {
    text: `Seal to give ${hand} a job: ${title}.`,
    urgent: true,
    buttons: [
      iconButton("undo-2", "Undo", actions.undo),
      button([icon("stamp"), "Seal"], () => actions.seal(), MAIN),
    ],
  };
}

/** Return the prompt that offers to belay, if any of our ships is holding course.
 * @param {Context} context @returns {PromptContent | null} */
function holdingPrompt(context) {
  const [{ view }, ships] = [context, shipsHoldingCourse(context)];
  if (!ships.length) return null;

  const waiting = view.waiting.seats.length ? [`Waiting for ${waitingFor(view)}.`] : [];
  const text = [...ships.map(holdingWords), ...waiting].join(" ");
  return { text, buttons: button("Belay", () => belay(context), { ...MAIN, key: "belay" }) };
}

/** Stop all our ships from holding course. @param {Context} context */
export function belay(context) {
  for (const { id } of shipsHoldingCourse(context)) context.actions.send({ do: "belay", ship: id });
}

/** A job for each of the party. */

/** @import {Hand, Ship} from "#types/skirmish" */
/** @import {Context} from "../types.js" */
import { button, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { advisedJob, editMove } from "../draft.js";
import { holdsPost } from "../ships.js";

/** Return a menu of jobs for each of a ship's party whom we play.
 * @param {Context} context @param {Ship} ship */
export function jobsForm(context, ship) {
  const ours = Object.entries(ship.hands).filter(([, hand]) => holdsPost(context, hand.post));
  if (!ours.length) return null;
  return h(
    "details.fold.hands",
    { key: ship.id, open: !holdsPost(context, ship.post) },
    h("summary", null, `Jobs aboard ${ship.name}`),
    ours.map(([id, hand]) => jobChoice(context, ship, id, hand)),
    h("p.hint", null, "A job is done at once, and again in each round that calls for it."),
  );
}

/** Return what is shown in place of the move while the draft is an advised job, or null.
 * @param {Context} context @param {Ship} ship */
export function advisedJobForm(context, ship) {
  const job = advisedJob(context);
  if (!job) return null;

  return [
    h("h2.title", null, `${job.hand}'s job`, h("small", null, job.title)),
    h("p.hint", null, `${ship.name} will still have her move to make.`),
    button("Plot her move instead", () => editMove(context, { sailsOn: true })),
  ];
}

/** @param {Context} context @param {Ship} ship @param {string} id @param {Hand} hand */
function jobChoice({ view, actions }, ship, id, hand) {
  const { jobs } = view.game.figures[ship.id];
  /** @type {[string, string][]} */
  const choices = Object.entries(jobs).map(([job, { title, odds }]) => [
    job,
    `${title}, ${percent(odds[id].chance)}`,
  ]);
  const choose = (/** @type {string} */ job) =>
    actions.send({ do: "job", ship: ship.id, hand: id, job: job || null });
  const note = hand.worked ? "Done for this round." : hand.job && jobs[hand.job]?.idle;

  return h(
    "label",
    { key: id },
    h("span", null, hand.name, note && h("small", null, note)),
    select(`${hand.name}'s job`, hand.job ?? "", [["", "Stand by"], ...choices], choose),
  );
}

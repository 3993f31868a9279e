/** A job for each of the party. */

/** @import {Context} from "../../table/types.js" */
/** @import {ChartInput, Ship} from "../types.js" */
import { button, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent } from "../../lib/text.js";
import { amend } from "../draft.js";
import { holds, skirmish } from "../fleet.js";

/** @param {Context} context @param {Ship} ship */
export function partyForm(context, ship) {
  const ours = Object.entries(ship.hands).filter(([, hand]) => holds(context, hand.post));
  return (
    ours.length > 0 &&
    h(
      "details.fold.hands",
      { key: ship.id, open: !holds(context, ship.post) },
      h("summary", null, `Jobs aboard ${ship.name}`),
      ours.map(([id, hand]) => jobChoice(context, ship, id, hand)),
      h("p.hint", null, "A job is done at once, and again in each round that calls for it."),
    )
  );
}

/** Advice can be a job to give before she moves. @param {Context} context @param {Ship} ship */
export function advisedJob(context, ship) {
  const order = context.draft?.command;
  if (order?.do !== "job") return null;

  const { title } = skirmish(context.view).figures[ship.id].jobs[order.job];
  return [
    h("h2.title", null, `${ship.hands[order.hand].name}'s job`, h("small", null, title)),
    h("p.hint", null, `${ship.name} will still have her move to make.`),
    button("Plot her move instead", () => amend(context, { sailsOn: true })),
  ];
}

/** @param {Context} context @param {Ship} ship @param {string} id @param {ChartInput} hand */
function jobChoice({ view, actions }, ship, id, hand) {
  const { jobs } = skirmish(view).figures[ship.id];
  /** @type {[string, string][]} */
  const choices = Object.entries(jobs).map(([job, { title, odds }]) => [
    job,
    `${title}, ${percent(odds[id].chance)}`,
  ]);
  const choose = (/** @type {string} */ job) =>
    actions.send({ do: "job", ship: ship.id, hand: id, job: job || null });
  const note = hand.worked ? "Done for this round." : jobs[hand.job ?? ""]?.idle;

  return h(
    "label",
    { key: id },
    h("span", null, hand.name, note && h("small", null, note)),
    select(`${hand.name}'s job`, hand.job ?? "", [["", "Stand by"], ...choices], choose),
  );
}

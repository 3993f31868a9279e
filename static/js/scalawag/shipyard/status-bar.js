/** The bar below the draft, which says whether she can be built and has Undo and Save. */

/** @import {Settle} from "../designs/save-questions.js" */
/** @import {ShipyardState} from "./state.js" */
import { button, icon, iconButton } from "../../lib/controls.js";
import { h, queryOne } from "../../lib/dom.js";
import { renameQuestion, replaceQuestion } from "../designs/save-questions.js";
import { noticeLine } from "./components.js";

/** Draw the verdict on the draft, any notice or question, and the Undo and Save buttons.
 * @param {ShipyardState} state */
export function statusBar(state) {
  const { isSaved, renamedFrom, finished } = state;
  /** @type {Settle} */
  const settle = (answer) => {
    queryOne("button.save").focus();
    if (answer) state.saveAs(answer.design, answer.key);
    else state.update({ isAsking: false });
  };
  const saveProps = { class: { main: !isSaved, save: true } };
  return h(
    "div.status-bar",
    null,
    state.isAsking &&
      (renamedFrom
        ? renameQuestion(finished, renamedFrom, state.draft.base, settle)
        : replaceQuestion(finished, settle)),
    h(
      "div.status-text",
      { role: "status" },
      verdict(state),
      !state.dialog && noticeLine(state.notice),
    ),
    iconButton("undo-2", "Undo", () => state.undo(), { "aria-disabled": !state.past.length }),
    button(isSaved ? "Saved" : "Save", () => state.save(), saveProps),
  );
}

/** Draw whether the draft can be built, or why the server could not say.
 * @param {ShipyardState} state */
function verdict(state) {
  const { survey, failure } = state;
  if (failure) {
    const text = `${failure} Your draft is kept, but its figures are out of date.`;
    return noticeLine({ text, bad: true, remedy: ["Try again", () => state.resurvey()] });
  }
  if (!survey) return null;
  if (!survey.faults.length) return h("p.verdict", null, icon("check"), "She can be built");

  const over = Object.entries(survey.budgets).filter(([, { spent, limit }]) => spent > limit);
  const amounts = over.map(([name, { spent, limit }]) => `${name} by ${spent - limit}`);
  const summary = over.length ? `Over budget: ${amounts.join(", ")}` : "Unsuitable ammunition";
  return h("p.verdict.bad", null, icon("triangle-alert"), h("a", { href: "#survey" }, summary));
}

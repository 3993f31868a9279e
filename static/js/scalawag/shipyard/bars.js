/** The bars above and below the draft: where to start from, and whether she can be built. */

/** @import {Notice, Yard} from "./yard.js" */
import { button, icon, iconButton } from "../../lib/controls.js";
import { h, queryOne } from "../../lib/dom.js";
import { myShips } from "../my-ships.js";
import { namesakeQuestion, renamingQuestion } from "../namesake.js";
import { download, uploadButton } from "./files.js";
import { BARE } from "./yard.js";

/** @param {Yard} yard */
export function toolbar(yard) {
  const [count, unsaved] = [myShips().length, yard.drafts.others().length];
  const begin = () => yard.open(BARE, "A bare hull is on the slip.");
  return h(
    "div.yard-tools",
    null,
    button("New ship", begin),
    button("Stock ships", () => yard.show({ shelf: "stock" })),
    button(count ? `My ships (${count})` : "My ships", () => yard.show({ shelf: "mine" })),
    button(unsaved ? `Unsaved drafts (${unsaved})` : "Unsaved drafts", () =>
      yard.show({ shelf: "unsaved", notice: null }),
    ),
    uploadButton(yard),
    button("Download", () => download(yard.finished)),
    button("Print", () => print()),
  );
}

/** @param {Yard} yard */
export function verdictBar(yard) {
  const { saved, renamed, finished } = yard;
  /** @type {Parameters<typeof namesakeQuestion>[1]} */
  const settle = (answer) => {
    queryOne("button.save").focus();
    if (answer) yard.saveAs(answer.design, answer.key);
    else yard.show({ asking: false });
  };
  return h(
    "div.verdict-bar",
    null,
    yard.asking &&
      (renamed
        ? renamingQuestion(finished, renamed, yard.draft.base, settle)
        : namesakeQuestion(finished, settle)),
    h("div.news", { role: "status" }, verdict(yard), !yard.shelf && noticeLine(yard.notice)),
    iconButton("undo-2", "Undo", () => yard.undo(), { "aria-disabled": !yard.past.length }),
    button(saved ? "Saved" : "Save", () => yard.save(), { class: { main: !saved, save: true } }),
  );
}

/** @param {Notice | null} notice */
export function noticeLine(notice) {
  if (!notice) return null;
  const { text, bad, remedy } = notice;
  return h("p.notice", { class: { bad } }, h("span", null, text), remedy && button(...remedy));
}

/** @param {Yard} yard */
function verdict(yard) {
  const { survey, failure } = yard;
  if (failure) {
    const text = `${failure} Your draft is kept, but its figures are out of date.`;
    return noticeLine({ text, bad: true, remedy: ["Try again", () => yard.resurvey()] });
  }
  if (!survey) return null;
  if (!survey.faults.length) return h("p.verdict", null, icon("check"), "She can be built");

  const over = Object.entries(survey.budgets).filter(([, { spent, limit }]) => spent > limit);
  const amounts = over.map(([name, { spent, limit }]) => `${name} by ${spent - limit}`);
  const summary = over.length ? `Over budget: ${amounts.join(", ")}` : "Unsuitable ammunition";
  return h("p.verdict.bad", null, icon("triangle-alert"), h("a", { href: "#survey" }, summary));
}

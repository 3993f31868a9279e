/** A try-it form: it puts one question to the referee, and shows the answer with its working. */

/** @import {Child} from "../lib/dom.js" */
import { h, queryOne, render } from "../lib/dom.js";

/**
 * @typedef {Record<string, string>} Values A form's fields by name, without unticked boxes.
 * @typedef {Record<string, any>} Answer The referee's answer, whose fields depend on the question.
 * @typedef {(name: string, value: string) => void} Retry Set a field, and ask again.
 */

/**
 * @typedef {object} TryItForm A form for one kind of question.
 * @property {string} title
 * @property {Child} fields
 * @property {(values: Values) => object} question Return the question that the values ask.
 * @property {(answer: Answer) => string} verdict Return the answer in one sentence.
 * @property {(values: Values, answer: Answer | null, retry: Retry) => Child} [picture]
 */

const UNREACHABLE = { ok: false, error: "The referee cannot be reached. Try again in a moment." };

/** @param {object} question @returns {Promise<Answer>} */
async function askReferee(question) {
  const headers = { "Content-Type": "application/json" };
  try {
    const request = { method: "POST", headers, body: JSON.stringify(question) };
    return await (await fetch("/api/ask", request)).json();
  } catch {
    return UNREACHABLE;
  }
}

/** Draw a try-it form in its place, and have it ask the referee when it is submitted.
 * @param {HTMLElement} place @param {string} ask @param {TryItForm} tryIt */
export function mountTryItForm(place, ask, tryIt) {
  render(place, blankForm(ask, tryIt));
  const form = /** @type {HTMLFormElement} */ (place.querySelector("form"));
  const part = (/** @type {string} */ name) => queryOne(name, form);
  const values = () => /** @type {Values} */ (Object.fromEntries(new FormData(form)));
  // Counts edits and questions, so that a slow answer is never shown beside newer values.
  let latest = 0;

  /** @param {Answer | null} answer */
  function show(answer) {
    render(part(".answer"), answer && answerContents(answer, tryIt));
    if (tryIt.picture && form.checkValidity()) {
      render(part(".drawing"), tryIt.picture(values(), answer?.ok ? answer : null, retry));
    }
  }

  /** @type {Retry} */
  function retry(name, value) {
    /** @type {HTMLInputElement} */ (form.elements.namedItem(name)).value = value;
    form.requestSubmit();
  }

  form.oninput = () => {
    latest++;
    show(null);
  };
  form.onsubmit = async (event) => {
    event.preventDefault();
    const mine = ++latest;
    const answer = await askReferee({ ask, ...tryIt.question(values()) });
    if (mine === latest) show(answer);
  };
  show(null);
}

/** @param {string} ask @param {TryItForm} tryIt */
function blankForm(ask, { title, fields, picture }) {
  const id = `try-${ask}`;
  return h(
    "form",
    { "aria-labelledby": id, autocomplete: "off" },
    h("h4", { id }, h("span", null, "Try it"), " ", title),
    h(
      "div.try-it-question",
      null,
      h("div.entries", null, fields),
      h("button.main", null, "Ask the referee"),
    ),
    h("div.try-it-result", null, picture && h("div.drawing"), h("div.answer", { role: "status" })),
  );
}

/** @param {Answer} answer @param {TryItForm} tryIt */
function answerContents(answer, tryIt) {
  if (!answer.ok) return h("p.refusal", null, withoutFieldNames(answer.error));
  const dice = answer.dice.map((/** @type {number} */ face) => h("span.die", null, face));
  const steps = answer.why.map((/** @type {string} */ sentence) => h("li", null, sentence));
  return [
    h("p.verdict", null, tryIt.verdict(answer)),
    dice.length > 0 && h("p.hint", null, "Dice: ", dice),
    h("ul", null, steps),
  ];
}

/** Return a refusal without the JSON path at fault, which the reader has never seen.
 * @param {string} error */
function withoutFieldNames(error) {
  return error.replace(/( -)? at `[^`]*`( and `[^`]*`)?/, "");
}

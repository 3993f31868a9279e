/** A form's field, drawn from what the server says of it. */

/** @import {Field, Game} from "../types.js" */
import { checkbox, select } from "../../controls.js";
import { h } from "../../dom.js";

/** @param {Pick<Game, "SPOT_NAMES">} game @param {Field} field @param {any} value @param {(to: unknown) => void} set */
export function fieldInput(game, field, value, set) {
  const { name, title, description, kind, optional, choices = [] } = field;
  const names = kind === "spot" ? game.SPOT_NAMES : undefined;
  if (kind === "flag") {
    return h(
      "div.wide",
      { key: name },
      checkbox({ label: title, hint: description, checked: Boolean(value), set }),
    );
  }

  /** @type {[string, string][]} */
  const options = choices.map(([id, label]) => [String(id), label]);
  if (optional) options.unshift(["", "—"]);
  const choose = (/** @type {string} */ id) =>
    set(choices.find(([each]) => String(each) === id)?.[0] ?? null);
  const hint = kind === "spot" ? `Tap the chart. ${description ?? ""}` : description;
  const control =
    kind === "choice"
      ? select(title, String(value ?? ""), options, choose)
      : h("input", {
          type: kind === "number" ? "number" : null,
          autocomplete: "off",
          "aria-label": title,
          value: Array.isArray(value)
            ? (value.length === 2 && names?.write(value)) || value.join(", ")
            : (value ?? ""),
          onchange: (/** @type {any} */ { target }) =>
            set(names?.read(target.value) ?? typed(kind, target.value)),
        });
  return h(
    "label.text",
    { key: name, class: { wide: hint } },
    title,
    control,
    hint && h("small", null, hint),
  );
}

/** What cannot be read as a number is sent as it is, for the server to refuse by name.
 * @param {Field["kind"]} kind @param {string} text */
function typed(kind, text) {
  const number = (/** @type {string} */ each) => (Number.isNaN(Number(each)) ? each : Number(each));
  if (kind === "text") return text;
  if (!text.trim()) return null;
  return kind === "number"
    ? number(text)
    : text
        .trim()
        .split(/[\s,]+|(?<=\d)-/)
        .map(number);
}

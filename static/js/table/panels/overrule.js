/** The one form for every overrule, drawn from the fields that the server lists. */

/** @import {ChartInput, Context, Overruling} from "../types.js" */
import { confirmButton, formFields } from "../../game/forms.js";
import { button, iconButton, select, submitHandler } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

/** @param {Context} context @param {string} name @param {unknown} value */
function setField({ ui: { overruling }, actions }, name, value) {
  if (!overruling) return;
  const changes = { ...overruling.changes, [name]: value };
  actions.setUi({ overruling: { ...overruling, changes }, notice: null });
}

/** Return the chart's input while overruling. A tap picks a piece, or sets the chosen one's place.
 * @param {Context} context @returns {ChartInput} */
export function overruleChartInput(context) {
  const { view, game, ui, actions } = context;
  return {
    tap(point) {
      if (!ui.overruling) return;
      const { pieces, piece, key, changes } = ui.overruling;
      const spot = pieces[piece].fields.find(({ kind }) => kind === "spot");
      const found = game.pieceAt(view, point, key);
      const isBusy = spot && (key === "" || Object.keys(changes).length > 0);
      if (found && found.key !== key && !isBusy) actions.overrule(found.piece, found.key);
      else if (spot) setField(context, spot.name, game.spotAt(point));
    },
  };
}

/** Return the form for the chosen GM control. @param {Context} context */
export function overruleForm(context) {
  const { ui, actions } = context;
  if (!ui.overruling) return null;

  const { pieces, piece, key, changes } = ui.overruling;
  const { fields, present, blank, removable } = pieces[piece];
  const values = { ...(present[key] ?? blank), ...changes };
  const pronoun = fields.some(({ name }) => name === "name") ? "her" : "it";
  const send = async (/** @type {object} */ more) =>
    (await actions.send({ do: "overrule", piece, key: key || undefined, ...more })) &&
    actions.overrule(piece, key, true);
  const set = (/** @type {string} */ name, /** @type {unknown} */ to) =>
    setField(context, name, to);
  const remove = () => send({ remove: true });
  const stop = () => actions.setUi({ overruling: null });
  const inputs = formFields(context, fields, values, set, { isLive: true });

  return h(
    "form.overrule",
    { onsubmit: submitHandler(() => send({ set: changes })) },
    h("h2.title", null, "Overrule", iconButton("x", "Stop overruling", stop)),
    controlChoice(context, ui.overruling),
    (key in present || Boolean(blank)) && [
      h("div.figures", { key: `${piece} ${key}` }, inputs),
      h(
        "div.buttons",
        null,
        h("button.main", null, key ? "Rule it so" : `Add ${pronoun}`),
        button("Reset", () => actions.overrule(piece, key)),
        removable &&
          key !== "" &&
          confirmButton(context, "Remove", `Remove ${pronoun}`, remove, `remove ${piece} ${key}`),
      ),
    ],
  );
}

/** @param {Context} context @param {Overruling} overruling */
function controlChoice(context, { pieces, piece, key }) {
  const { present, blank } = pieces[piece];
  /** @type {[string, string][]} */
  const kinds = Object.entries(pieces).map(([id, { title }]) => [id, title]);
  /** @type {[string, string][]} */
  const keys = Object.entries(present).map(([id, { name }]) => [id, name ?? id]);
  if (blank) keys.push(["", "A new one…"]);
  return h(
    "div.inline",
    null,
    select("What to overrule", piece, kinds, (kind) => context.actions.overrule(kind)),
    (keys.length > 1 || Boolean(blank)) &&
      select("Which", key, keys, (id) => context.actions.overrule(piece, id)),
  );
}

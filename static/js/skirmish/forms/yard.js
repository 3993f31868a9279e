/** Fitting out a ship in the lobby: from stock, or figure by figure. */

/** @import {Context} from "../../table/types.js" */
/** @import {Ship} from "../types.js" */
import { fieldFault, fieldInput } from "../../game/forms.js";
import { button, iconButton, select } from "../../lib/controls.js";
import { isSame } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { sessionStore } from "../../lib/storage.js";
import { holds, isSecret, skirmish } from "../fleet.js";

/** The server shows a fitting to the GM alone, so the fitter's tab keeps what was entered.
 * @param {Context} context @param {string} ship */
function memoryKey({ view, you }, ship) {
  return `fitted/${view.dice_hash}/${you.seat}/${ship}`;
}

/** Puts figures in the form, and asks what the server makes of them.
 * @param {Context} context @param {string} ship @param {object} design */
async function propose({ actions }, ship, design) {
  actions.setOwn({ fitting: { ship, design } });
  actions.setUi({ notice: null });
  const { warning } = await actions.preview({ do: "fit_out", ship, design });
  actions.setOwn({ judged: { design, warning } });
}

/** @param {Context} context @param {Ship} ship */
export function fitOutButton(context, ship) {
  const { yard, options } = skirmish(context.view);
  const isGm = context.you.audience === "gm";
  const open = () => {
    const entered =
      isSecret(context.view, ship.id) && sessionStore.get(memoryKey(context, ship.id));
    propose(context, ship.id, entered || ship.design);
    queueMicrotask(() => document.querySelector(".yard")?.scrollIntoView());
  };
  const mayFit = yard && (isGm || (options.own_ships && holds(context, ship.post)));
  return mayFit && h("div.shortcuts", null, button(`Fit out ${ship.name}`, open));
}

/** @param {Context} context */
export function yardForm(context) {
  const { view, ui, game, actions, you } = context;
  const { yard, ours } = skirmish(view);
  const { ship, design } = ui.own.fitting ?? {};
  if (!yard || !ours[ship]) return null;

  const draw = (/** @type {object} */ to) => propose(context, ship, to);
  const isJudged = isSame(ui.own.judged?.design, design);
  const warning = isJudged && ui.own.judged.warning;
  const close = () => actions.setOwn({ fitting: null });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (!(await actions.send({ do: "fit_out", ship, design }))) return;

    sessionStore.trySet(memoryKey(context, ship), design);
    close();
  };
  const stock = Object.entries(yard.stock);
  const isLike = (/** @type {object} */ other) =>
    Object.entries(other).every(([name, value]) => design[name] === value);
  /** @type {[string, string][]} */
  const choices = stock.map(([id, { name }]) => [id, name]);

  return h(
    "form.overrule.yard",
    { onsubmit },
    h(
      "h2.title",
      null,
      `Fit out ${ours[ship].name}`,
      iconButton("x", "Leave her as she is", close),
    ),
    select(
      "Stock ship",
      stock.find(([, each]) => isLike(each.design))?.[0] ?? "",
      [["", "Her own figures"], ...choices],
      (id) => id && draw(yard.stock[id].design),
    ),
    h(
      "div.figures",
      null,
      yard.fields.map((field) =>
        fieldInput(
          game,
          field,
          design[field.name],
          (to) => draw({ ...design, [field.name]: to }),
          fieldFault(ui.notice, field),
        ),
      ),
    ),
    you.audience !== "gm" && h("p.hint", null, "Until play begins, only the GM sees new figures."),
    h("div.buttons", null, h("button.main", null, "Fit her out")),
    // Last, or its coming and going would move the button from under the pointer.
    warning && h("p.warning", { role: "status" }, warning),
  );
}

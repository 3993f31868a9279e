/** Fitting out a ship in the lobby: from stock, or figure by figure. */

/** @import {Design, Ship} from "#types/skirmish" */
/** @import {Context} from "../types.js" */
import { formFields } from "../../game/forms.js";
import { button, iconButton, select, submitHandler } from "../../lib/controls.js";
import { isSame } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { sessionStore } from "../../lib/storage.js";
import { holdsPost, isSecret } from "../ships.js";

/** Return the key under which this tab keeps the figures that it entered for a ship. The server
 * shows them to the GM alone.
 * @param {Context} context @param {string} ship */
function storageKey({ view, you }, ship) {
  return `fitted/${view.dice_hash}/${you.seat}/${ship}`;
}

/** Put a design in the form, and fetch any warning that the server has about it.
 * @param {Context} context @param {string} ship @param {Design} design */
async function propose({ actions }, ship, design) {
  actions.setOwn({ fitting: { ship, design } });
  actions.setUi({ notice: null });
  const { warning } = await actions.preview({ do: "fit_out", ship, design });
  actions.setOwn({ judged: { design, warning } });
}

/** Return the button that opens a ship's form, if we may fit her out.
 * @param {Context} context @param {Ship} ship */
export function fitOutButton(context, ship) {
  const { yard, options } = context.view.game;
  const isGm = context.you.audience === "gm";
  const open = () => {
    const entered =
      isSecret(context.view, ship.id) && sessionStore.get(storageKey(context, ship.id));
    propose(context, ship.id, entered || ship.design);
    queueMicrotask(() => document.querySelector(".yard")?.scrollIntoView());
  };
  const mayFit = yard && (isGm || (options.own_ships && holdsPost(context, ship.post)));
  return mayFit && h("div.shortcuts", null, button(`Fit out ${ship.name}`, open));
}

/** Return the form for fitting out a ship, or null if none is open. @param {Context} context */
export function fittingOutForm(context) {
  const { view, ui, actions, you } = context;
  const { yard, ours } = view.game;
  const { fitting, judged } = ui.own;
  if (!yard || !fitting || !ours[fitting.ship]) return null;

  const { ship, design } = fitting;
  const setDesign = (/** @type {Design} */ to) => propose(context, ship, to);
  const warning = isSame(judged?.design, design) && judged?.warning;
  const close = () => actions.setOwn({ fitting: null });
  const onsubmit = submitHandler(async () => {
    if (!(await actions.send({ do: "fit_out", ship, design }))) return;

    sessionStore.trySet(storageKey(context, ship), design);
    close();
  });
  const stock = Object.entries(yard.stock);
  const isLike = (/** @type {Design} */ other) =>
    Object.entries(other).every(
      ([name, value]) => design[/** @type {keyof Design} */ (name)] === value,
    );
  /** @type {[string, string][]} */
  const choices = stock.map(([id, { name }]) => [id, name]);
  const chosen = stock.find(([, each]) => isLike(each.design))?.[0] ?? "";
  const choose = (/** @type {string} */ id) => id && setDesign(yard.stock[id].design);
  const fields = formFields(context, yard.fields, design, (name, to) =>
    setDesign({ ...design, [name]: to }),
  );
  const title = `Fit out ${ours[ship].name}`;

  return h(
    "form.overrule.yard",
    { onsubmit },
    h("h2.title", null, title, iconButton("x", "Leave her as she is", close)),
    select("Stock ship", chosen, [["", "Her own figures"], ...choices], choose),
    h("div.figures", null, fields),
    you.audience !== "gm" && h("p.hint", null, "Until play begins, only the GM sees new figures."),
    h("div.buttons", null, h("button.main", null, "Fit her out")),
    // Last, or its coming and going would move the button from under the pointer.
    warning && h("p.warning", { role: "status" }, warning),
  );
}

/** Fitting out a ship in the lobby: from stock, or figure by figure. */

/** @import {Context} from "../../table/types.js" */
/** @import {Ship} from "../types.js" */
import { button, iconButton, select } from "../../controls.js";
import { h } from "../../dom.js";
import { fieldInput } from "../../table/parts/fields.js";
import { holds, skirmish } from "../fleet.js";

/** @param {Context} context @param {Ship} ship */
export function fitOutButton(context, ship) {
  const { yard, options } = skirmish(context.view);
  const isGm = context.you.audience === "gm";
  const open = () => {
    context.act.own({ fitting: { ship: ship.id, design: ship.design } });
    queueMicrotask(() => document.querySelector(".yard")?.scrollIntoView());
  };
  const mayFit = yard && (isGm || (options.own_ships && holds(context, ship.post)));
  return mayFit && h("div.shortcuts", null, button(`Fit out ${ship.name}`, open));
}

/** @param {Context} context */
export function yardForm({ view, ui, game, act }) {
  const { yard, ours } = skirmish(view);
  const { ship, design } = ui.own.fitting ?? {};
  if (!yard || !ours[ship]) return null;

  const draw = (/** @type {object} */ to) =>
    act.ui({ own: { ...ui.own, fitting: { ship, design: to } }, notice: null });
  const close = () => act.own({ fitting: null });
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    if (await act.send({ do: "fit_out", ship, design })) close();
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
        fieldInput(game, field, design[field.name], (to) => draw({ ...design, [field.name]: to })),
      ),
    ),
    h("div.buttons", null, h("button.main", null, "Fit her out")),
  );
}

/** The GM's form for what each craft fights as, in each battle game. */

/** @import {BattleForms} from "#types/table" */
/** @import {Context} from "../types.js" */
import { formFields } from "../../game/forms.js";
import { button, radioGroup, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, pluralize } from "../../lib/text.js";
import { gameChoice, updateCampaign } from "./campaign.js";

/** Return the form for a craft's battle sheet. Each change is sent as it is made.
 * @param {Context} context */
export function craftSheetsDialog(context) {
  const { view, ui, actions } = context;
  if (!ui.campaign) return null;

  const { ruleset, games } = ui.campaign;
  const forms = games[ruleset];
  const craft =
    ui.campaign.craft ?? view.meetings?.[0].ships[0].craft ?? Object.keys(forms.sheets)[0];
  const sheet = forms.sheets[craft];
  const send = async (/** @type {object} */ fields) =>
    (await actions.send({ do: "set_sheet", ruleset, craft, ...fields })) &&
    actions.openCampaign("sheets");
  const store = (/** @type {object | null} */ whole) => send({ sheet: whole });
  const figures = formFields(context, forms.fields, sheet, (name, to) =>
    send({ changes: { [name]: to } }),
  );

  return h(
    "div.overrule",
    null,
    gameChoice(context, ui.campaign),
    radioGroup({
      name: "craft",
      legend: "Craft",
      chosen: craft,
      options: Object.keys(forms.sheets).map((value) => ({ value, label: capitalize(value) })),
      choose: (to) => updateCampaign(context, { craft: to }),
    }),
    forms.shipyard && designNote(sheet),
    stockChoice(forms, store),
    h("div.figures", { key: `${ruleset} ${craft}` }, figures),
    h(
      "div.buttons",
      null,
      view.meetings &&
        button("To the battle", () => actions.setUi({ dialog: "battle", notice: null }), {
          class: { main: true },
          key: "battle",
        }),
      button("Put back the usual", () => store(null), { disabled: !forms.edited.includes(craft) }),
    ),
  );
}

/** @param {Record<string, any>} sheet a design from the shipyard */
function designNote({ name, tons, weapons }) {
  return h(
    "p",
    null,
    `She fights as ${name}, of ${tons} tons and ${pluralize(weapons.length, "weapon")}. `,
    "For another design, save one in ",
    h("a", { href: "/shipyard/", target: "shipyard" }, "the shipyard"),
    " and open this again.",
  );
}

/** @param {BattleForms} forms @param {(sheet: object) => void} store */
function stockChoice({ stock }, store) {
  /** @type {[string, string][]} */
  const options = stock.map(({ label }, index) => [String(index), label]);
  const take = (/** @type {string} */ index) => index && store(stock[Number(index)].figures);
  return select("Take the figures of", "", [["", "Take the figures of…"], ...options], take);
}

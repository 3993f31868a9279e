/** Opening a battle where ships have met, and saying what carries back from it. */

/** @import {Fate, Meeting} from "#types/core" */
/** @import {Campaign, Context} from "../types.js" */
import { audienceName } from "../../game/seats.js";
import { button, checkbox, icon, radioGroup, select, settingRow } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, joinWithAnd } from "../../lib/text.js";

/** What each fate means for a ship on the voyage. @type {Record<Fate, string>} */
const FATES = {
  unharmed: "She sails on as she was.",
  battered: "She is less seaworthy, until she is repaired in port.",
  crippled: "She makes half her speed, and is less seaworthy, until she is repaired in port.",
  taken: "She is sent in as a prize, and leaves the voyage.",
  sunk: "She leaves the voyage.",
};

/** Change some of the GM's choices for a battle, and clear any refusal.
 * @param {Context} context @param {Partial<Campaign>} changes */
export function updateCampaign({ ui, actions }, changes) {
  if (ui.campaign) actions.setUi({ campaign: { ...ui.campaign, ...changes }, notice: null });
}

/** Return the choice of the game that a battle is fought in.
 * @param {Context} context @param {Campaign} campaign */
export function gameChoice(context, { games, ruleset }) {
  return radioGroup({
    name: "ruleset",
    legend: "Fought in",
    chosen: ruleset,
    options: Object.entries(games).map(([value, { title }]) => ({ value, label: title })),
    choose: (id) => updateCampaign(context, { ruleset: id, wind: undefined }),
  });
}

/** Return the form that opens a battle between ships that have met. @param {Context} context */
export function battleDialog(context) {
  const { view, ui, actions } = context;
  const { campaign } = ui;
  const meeting = view.meetings?.[campaign?.meeting ?? 0] ?? view.meetings?.[0];
  if (!campaign || !meeting) return h("p", null, "No ships are together now.");

  const ships = meeting.ships.filter(({ id }) => !campaign.leftOut?.includes(id));
  const open = () =>
    actions.send({
      do: "open_battle",
      ruleset: campaign.ruleset,
      ships: ships.map(({ id }) => id),
      wind_from: campaign.wind,
      strangers: campaign.commands ? "gm" : "computer",
    });

  return [
    meetingChoice(context, campaign),
    shipChoice(context, campaign, meeting),
    gameChoice(context, campaign),
    windChoice(context, campaign, { ...meeting, ships }),
    ships.some(({ side }) => !side) &&
      checkbox({
        label: "I command the other ships",
        hint: "Otherwise the computer does.",
        checked: Boolean(campaign.commands),
        set: (commands) => updateCampaign(context, { commands }),
      }),
    h(
      "div.buttons",
      null,
      button([icon("swords"), "Open the battle"], open, { class: { main: true } }),
      button("Battle sheets", () => actions.setUi({ dialog: "sheets", notice: null })),
    ),
  ];
}

/** @param {Context} context @param {Campaign} campaign */
function meetingChoice(context, { meeting = 0 }) {
  /** @type {[string, string][]} */
  const all = (context.view.meetings ?? []).map(({ ships }, index) => [
    String(index),
    joinWithAnd(ships.map(({ name }) => name)),
  ]);
  const choose = (/** @type {string} */ index) =>
    updateCampaign(context, { meeting: Number(index) });
  return all.length > 1 && select("Which meeting", String(meeting), all, choose);
}

/** @param {Context} context @param {Campaign} campaign @param {Meeting} meeting */
function shipChoice(context, { leftOut = [] }, { ships }) {
  const boxes = ships.map(({ id, name, craft, side }) =>
    checkbox({
      label: name,
      hint: `A ${craft}. ${side ? audienceName(context.view, side) : "Yours"}.`,
      checked: !leftOut.includes(id),
      set: (fights) =>
        updateCampaign(context, {
          leftOut: fights ? leftOut.filter((each) => each !== id) : [...leftOut, id],
        }),
    }),
  );
  return h("fieldset.choice.muster", null, h("legend", null, "Who fights"), boxes);
}

/** @param {Context} context @param {Campaign} campaign @param {Meeting} meeting */
function windChoice(context, { games, ruleset, wind: chosen }, { weather, ships }) {
  const { winds } = games[ruleset];
  if (!winds.length) return h("p.hint", null, "The wind plays no part in this game.");

  /** @type {[string, string][]} */
  const points = winds.map((point) => [point, capitalize(point)]);
  const title = "The wind is from the";
  const first = context.view.sides.find(({ id }) => ships.some(({ side }) => side === id));
  const approach = first ? ` ${first.name} will come from the west.` : "";
  return settingRow(
    title,
    `The day is ${weather}.${approach}`,
    select(title, chosen ?? winds[0], points, (to) => updateCampaign(context, { wind: to })),
  );
}

/** Return the form in which the GM confirms each ship's fate after a battle.
 * @param {Context} context */
export function outcomeDialog({ view, ui, actions }) {
  if (!view.outcome) return h("p", null, "The voyage has been taken up again.");

  const fates = /** @type {Fate[]} */ (Object.keys(FATES));
  const options = fates.map((value) => ({ value, label: capitalize(value) }));
  const rows = view.outcome.map(({ ship, name, fate }) => {
    const chosen = ui.fates[ship] ?? fate;
    return h(
      "div.fate",
      { key: ship },
      radioGroup({
        name: `fate ${ship}`,
        legend: name,
        chosen,
        options,
        choose: (to) => actions.setUi({ fates: { ...ui.fates, [ship]: to } }),
      }),
      h("p.hint", null, FATES[chosen]),
    );
  });
  const confirm = () => actions.send({ do: "carry_back", fates: ui.fates });
  return [
    h("p", null, "This is how the battle left them. Change what you will."),
    rows,
    h("div.buttons", null, button("Confirm, and sail on", confirm, { class: { main: true } })),
  ];
}

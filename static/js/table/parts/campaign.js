/** Opening a battle where ships have met, and saying what carries back from it. */

/** @import {Campaign, Context, Meeting} from "../types.js" */
import { button, checkbox, icon, segments, select } from "../../controls.js";
import { h } from "../../dom.js";
import { capital, listed } from "../../words.js";
import { audienceName } from "../people.js";

/** What each comes to on the voyage. */
const FATES = {
  unharmed: "She sails on as she was.",
  battered: "She is less seaworthy, until she is repaired in port.",
  crippled: "She makes half her speed, and is less seaworthy, until she is repaired in port.",
  taken: "She is sent in as a prize, and leaves the voyage.",
  sunk: "She leaves the voyage.",
};

/** @param {Context} context @param {Partial<Campaign>} changes */
export function choose({ ui, act }, changes) {
  if (ui.campaign) act.ui({ campaign: { ...ui.campaign, ...changes }, notice: null });
}

/** @param {Context} context @param {Campaign} campaign */
export function gameChoice(context, { games, ruleset }) {
  return segments({
    name: "ruleset",
    legend: "Fought in",
    chosen: ruleset,
    options: Object.entries(games).map(([value, { title }]) => ({ value, label: title })),
    choose: (id) => choose(context, { ruleset: id, wind: undefined }),
  });
}

/** @param {Context} context */
export function battle(context) {
  const { view, ui, act } = context;
  const { campaign } = ui;
  const meeting = view.meetings?.[campaign?.meeting ?? 0] ?? view.meetings?.[0];
  if (!campaign || !meeting) return h("p", null, "No ships are together now.");

  const ships = meeting.ships.filter(({ id }) => !campaign.leftOut?.includes(id));
  const open = () =>
    act.send({
      do: "open_battle",
      ruleset: campaign.ruleset,
      ships: ships.map(({ id }) => id),
      wind_from: campaign.wind,
      strangers: campaign.commands ? "gm" : "computer",
    });

  return [
    whichMeeting(context, campaign),
    whoFights(context, campaign, meeting),
    gameChoice(context, campaign),
    wind(context, campaign, { ...meeting, ships }),
    ships.some(({ side }) => !side) &&
      checkbox({
        label: "I command the other ships",
        hint: "Otherwise the computer does.",
        checked: Boolean(campaign.commands),
        set: (commands) => choose(context, { commands }),
      }),
    h(
      "div.buttons",
      null,
      button([icon("swords"), "Open the battle"], open, { class: { main: true } }),
      button("Battle sheets", () => act.ui({ dialog: "sheets", notice: null })),
    ),
  ];
}

/** @param {Context} context @param {Campaign} campaign */
function whichMeeting(context, { meeting = 0 }) {
  /** @type {[string, string][]} */
  const all = (context.view.meetings ?? []).map(({ ships }, index) => [
    String(index),
    listed(ships.map(({ name }) => name)),
  ]);
  const turnTo = (/** @type {string} */ index) => choose(context, { meeting: Number(index) });
  return all.length > 1 && select("Which meeting", String(meeting), all, turnTo);
}

/** @param {Context} context @param {Campaign} campaign @param {Meeting} meeting */
function whoFights(context, { leftOut = [] }, { ships }) {
  const boxes = ships.map(({ id, name, craft, side }) =>
    checkbox({
      label: name,
      hint: `A ${craft}. ${side ? audienceName(context.view, side) : "Yours"}.`,
      checked: !leftOut.includes(id),
      set: (fights) =>
        choose(context, { leftOut: fights ? leftOut.filter((o) => o !== id) : [...leftOut, id] }),
    }),
  );
  return h("fieldset.choice.muster", null, h("legend", null, "Who fights"), boxes);
}

/** @param {Context} context @param {Campaign} campaign @param {Meeting} meeting */
function wind(context, { games, ruleset, wind: chosen }, { weather, ships }) {
  const { winds } = games[ruleset];
  if (!winds.length) return h("p.hint", null, "The wind plays no part in this game.");

  /** @type {[string, string][]} */
  const points = winds.map((point) => [point, capital(point)]);
  const title = "The wind is from the";
  const first = context.view.sides.find(({ id }) => ships.some(({ side }) => side === id));
  const approach = first ? ` ${first.name} will come from the west.` : "";
  return h(
    "label.number",
    null,
    h("span", null, title, h("small", null, `The day is ${weather}.${approach}`)),
    select(title, chosen ?? winds[0], points, (to) => choose(context, { wind: to })),
  );
}

/** @param {Context} context */
export function carryingBack({ view, ui, act }) {
  if (!view.outcome) return h("p", null, "The voyage has been taken up again.");

  const rows = view.outcome.map(({ ship, name, fate }) => {
    const chosen = /** @type {keyof typeof FATES} */ (ui.fates[ship] ?? fate);
    return h(
      "div.fate",
      { key: ship },
      segments({
        name: `fate ${ship}`,
        legend: name,
        chosen,
        options: Object.keys(FATES).map((value) => ({ value, label: capital(value) })),
        choose: (to) => act.ui({ fates: { ...ui.fates, [ship]: to } }),
      }),
      h("p.hint", null, FATES[chosen]),
    );
  });
  const confirm = () => act.send({ do: "carry_back", fates: ui.fates });
  return [
    h("p", null, "This is how the battle left them. Change what you will."),
    rows,
    h("div.buttons", null, button("Confirm, and sail on", confirm, { class: { main: true } })),
  ];
}

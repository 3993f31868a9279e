/** The forms for grapples and boarding parties. */

/** @import {Muster, Neighbour, PartyPreview, Ship} from "#types/wsim" */
/** @import {Context} from "../types.js" */
import { button, checkbox, radioGroup } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { percent, pluralize } from "../../lib/text.js";
import { actionOf, actionPreview, amend, setAction } from "../draft.js";
import { leaveGuns, manGuns } from "../gun-orders.js";
import { choicesOf, shipById, shipName } from "../ships.js";
import { intentName } from "../wording.js";

/** @typedef {Pick<Muster, "duty" | "target">} Task */

const GRAPPLE_HINT =
  "Grappled ships cannot move, and can board each other. Cutting comes after grappling, so it also resists a grapple thrown now.";

/** Draw the choice to grapple, hold or cut, for each ship alongside her.
 * @param {Context} context @param {Ship} ship */
export function grappleForm(context, ship) {
  const near = Object.entries(choicesOf(context.view, ship).alongside ?? {});
  return [
    near.map(([id, chances]) => grappleChoice(context, ship, shipById(context.view, id), chances)),
    h("p.hint", null, GRAPPLE_HINT),
  ];
}

/** @param {Context} context @param {Ship} ship @param {Ship} other @param {Neighbour} chances */
function grappleChoice(context, ship, other, { grapple, cut }) {
  const { particulars } = context.view.game;
  const held = ship.grapples?.[other.id];
  const chance = (/** @type {number} */ share) =>
    h("small", null, share === 1 ? "certain" : percent(share));
  const hint = particulars[other.id].resists
    ? `Crew strength: ours ${particulars[ship.id].strength}, hers ${particulars[other.id].strength}.`
    : "She will not resist. Men can be sent to take her without a grapple.";

  return h(
    "div.broadside",
    { key: other.id },
    radioGroup({
      name: `grapple-${other.id}`,
      legend: held ? `${other.name}, held by ${pluralize(held, "grapple")}` : other.name,
      chosen: context.draft?.command.grapples?.[ship.id]?.[other.id],
      options: [
        { value: "grapple", label: ["Grapple", chance(grapple)] },
        { value: "hold", label: intentName("hold", ship, other.id) },
        { value: "cut", label: [intentName("cut", ship, other.id), chance(cut)] },
      ],
      choose: (intent) => amend(context, { grapples: { [ship.id]: { [other.id]: intent } } }),
    }),
    other.side !== ship.side && h("p.hint", null, hint),
  );
}

/** Draw the choice of her boarding parties and transfers, with their chances.
 * @param {Context} context @param {Ship} ship */
export function partiesForm(context, ship) {
  const boarding = boardingOf(context, ship);
  if (!boarding) {
    // A draft that is refused has no preview, and its parties may be the reason.
    const recall = () => setAction(context, ship, { parties: null });
    const isMustering = Boolean(actionOf(context, ship).parties?.length);
    return isMustering && h("div.shortcuts", null, button("Keep her men aboard", recall));
  }

  const preview = actionPreview(context, ship);
  const musters = actionOf(context, ship).parties ?? preview?.musters ?? [];
  const receivers = [
    ...boarding.transfer.filter((id) => !boarding.board.includes(id)),
    ...musters.filter(({ duty }) => duty === "transfer").map(({ target }) => target),
  ];
  const tasks = /** @type {Task[]} */ ([
    ...(boarding.defend ? [{ duty: "defensive" }] : []),
    ...boarding.board.map((target) => ({ duty: "offensive", target })),
    ...[...new Set(receivers)].map((target) => ({ duty: "transfer", target })),
  ]);

  const reinforce = boarding.sections.length ? " These sections reinforce it." : "";

  return h(
    "div.broadside.parties",
    null,
    ship.parties && h("p.hint", null, `A melee is under way.${reinforce}`),
    boarding.sections.length > 0 && tasks.map((task) => taskChoice(context, ship, musters, task)),
    boarding.defend && crossOverBox(context, ship, musters),
    preview?.parties?.map((party) => partyForecast(context, party)),
    preview?.warnings?.map((warning) => h("p.warning", { role: "alert" }, warning)),
  );
}

/** Return the parties on offer. Those that go with a plot depend on it, so come with its preview.
 * @param {Context} context @param {Ship} ship */
function boardingOf(context, ship) {
  return choicesOf(context.view, ship).boarding ?? actionPreview(context, ship)?.boarding;
}

/** @param {Context} context @param {Task} task */
function taskName({ view }, { duty, target }) {
  if (!target) return "Repel boarders";
  return `${duty === "offensive" ? "Board" : "Send men to"} ${shipName(view, target) ?? "a ship"}`;
}

/** @param {Context} context @param {PartyPreview} preview */
function partyForecast(context, { party, squares, strength, forecasts }) {
  const lines = forecasts.map(({ enemy, squares: theirs, win, lose }) => {
    const against = `${theirs} from ${shipName(context.view, enemy) ?? "the enemy"}`;
    return h("p.hint", null, `${percent(win)} win, ${percent(lose)} lose against ${against}`);
  });
  const summary = `${taskName(context, party)}: ${squares} crew, strength ${strength}.`;
  return h(
    "div",
    null,
    h("p.prospect", null, summary + (lines.length ? " This turn:" : "")),
    lines,
  );
}

/** @param {Context} context @param {Ship} ship @param {Muster[]} musters @param {Task} task */
function taskChoice(context, ship, musters, task) {
  const free = boardingOf(context, ship)?.sections.length ?? 0;
  const mine = musters.find(({ duty, target }) => duty === task.duty && target === task.target);
  const options = Array.from({ length: free + 1 }, (_, count) => ({
    value: String(count),
    label: count ? String(count) : "None",
  }));
  const choose = (/** @type {string} */ count) => {
    // Boarders are drawn from the defenders before they are drawn from the guns.
    const drawn = Math.max(0, Number(count) - (mine?.sections ?? 0));
    const others = musters
      .filter((other) => other !== mine)
      .map((other) =>
        other.target ? other : { ...other, sections: Math.max(0, other.sections - drawn) },
      );
    const chosen = { ...mine, ...task, sections: Number(count) };
    setParties(context, ship, withinCrew([chosen, ...others], free), free);
  };

  return radioGroup({
    name: `party-${task.duty}-${task.target}`,
    legend: `${taskName(context, task)}: crew sections`,
    chosen: String(mine?.sections ?? 0),
    options,
    choose,
  });
}

/** Return the musters cut down to her free sections. The first keeps its own, and the rest share
 * what is left.
 * @param {Muster[]} musters @param {number} free */
function withinCrew(musters, free) {
  let left = free;
  return musters.flatMap((muster) => {
    const sections = Math.min(muster.sections, left);
    left -= sections;
    return sections ? [{ ...muster, sections }] : [];
  });
}

/** Set her parties. With nobody left at the guns, the gun orders go too, and return with the men.
 * @param {Context} context @param {Ship} ship @param {Muster[]} parties @param {number} free */
function setParties(context, ship, parties, free) {
  const allHands = parties.reduce((sum, { sections }) => sum + sections, 0) === free;
  const patch = { orders: { [ship.id]: { parties } } };
  if (allHands) leaveGuns(context, ship, patch);
  else if (actionPreview(context, ship)?.idle_guns) manGuns(context, ship, patch);
  else amend(context, patch);
}

/** @param {Context} context @param {Ship} ship @param {Muster[]} musters */
function crossOverBox(context, ship, musters) {
  const defence = musters.find(({ duty }) => duty === "defensive");
  const set = (/** @type {boolean} */ crosses) =>
    setAction(context, ship, {
      parties: musters.map((each) => (each === defence ? { ...each, crosses } : each)),
    });
  return (
    defence &&
    checkbox({ label: "If the defenders win, cross over", checked: Boolean(defence.crosses), set })
  );
}

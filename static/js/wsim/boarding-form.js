/** The forms for grapples and boarding parties. */

/** @import {Context} from "../table/types.js" */
/** @import {Muster, Ship} from "./types.js" */
import { checkbox, segments } from "../controls.js";
import { h } from "../dom.js";
import { counted } from "../words.js";
import { actionOf, actionPreview, amend, setAction } from "./draft.js";
import { battle, choicesOf, shipById } from "./fleet.js";

/** @typedef {Pick<Muster, "duty" | "target">} Task */

/** @param {Context} context @param {Ship} ship */
export function grappleForm(context, ship) {
  const near = Object.entries(choicesOf(context.view, ship).alongside ?? {});
  if (!near.length) return h("p.outcome", null, "No ship is alongside her.");

  return [
    near.map(([other, chances]) =>
      neighbour(context, ship, shipById(context.view, other), chances),
    ),
    h(
      "p.hint",
      null,
      "Grappled ships cannot move, and can board each other. Cutting comes after grappling, so it also resists a grapple thrown now.",
    ),
  ];
}

/** @param {Context} context @param {Ship} ship @param {Ship} other @param {{grapple: number, cut: number}} chances */
function neighbour(context, ship, other, { grapple, cut }) {
  const { particulars } = battle(context.view);
  const held = ship.grapples?.[other.id];
  const chance = (/** @type {number} */ share) =>
    h("small", null, share === 1 ? "certain" : `${Math.round(share * 100)}%`);
  const strengths = `Crew strength: ours ${particulars[ship.id].strength}, hers ${particulars[other.id].strength}.`;

  return h(
    "div.broadside",
    { key: other.id },
    segments({
      name: `grapple-${other.id}`,
      legend: held ? `${other.name}, held by ${counted(held, "grapple")}` : other.name,
      chosen: context.draft?.command.grapples[ship.id]?.[other.id],
      options: [
        { value: "grapple", label: ["Grapple", chance(grapple)] },
        { value: "hold", label: held ? "Hold on" : "Let be" },
        { value: "cut", label: [held ? "Cut free" : "Fend off", chance(cut)] },
      ],
      choose: (intent) => amend(context, { grapples: { [ship.id]: { [other.id]: intent } } }),
    }),
    other.side !== ship.side &&
      h(
        "p.hint",
        null,
        other.standing === "fighting"
          ? strengths
          : "She has surrendered, and will not resist boarders.",
      ),
  );
}

/** @param {Context} context @param {Ship} ship */
export function partiesForm(context, ship) {
  const { boarding } = choicesOf(context.view, ship);
  if (!boarding) return null;

  const preview = actionPreview(context, ship);
  const musters = actionOf(context, ship).parties ?? preview?.musters ?? [];
  /** @type {Task[]} */
  const tasks = [
    { duty: "defensive" },
    ...boarding.board.map((target) => ({ duty: "offensive", target })),
    ...boarding.transfer
      .filter((id) => !boarding.board.includes(id))
      .map((target) => ({ duty: "transfer", target })),
  ];

  return h(
    "div.broadside.parties",
    null,
    ship.parties && h("p.hint", null, "A melee is under way. These sections reinforce it."),
    boarding.sections.length > 0 && tasks.map((task) => taskChoice(context, ship, musters, task)),
    crossing(context, ship, musters),
    preview?.parties?.map(({ party, squares, strength }) =>
      h("p.prospect", null, `${taskName(context, party)}: ${squares} crew, strength ${strength}.`),
    ),
    boarding.board.map((id) => enemyStrength(context, shipById(context.view, id))),
    preview?.warnings?.map((warning) => h("p.warning", { role: "alert" }, warning)),
  );
}

/** @param {Context} context @param {Task} task */
function taskName({ view }, { duty, target }) {
  if (!target) return "Repel boarders";
  return `${duty === "offensive" ? "Board" : "Send men to"} ${shipById(view, target).name}`;
}

/** @param {Context} context @param {Ship} enemy */
function enemyStrength({ view }, enemy) {
  const most = battle(view).particulars[enemy.id].strength;
  const resists = enemy.standing === "fighting" && most > 0;
  return h(
    "p.hint",
    null,
    resists
      ? `${enemy.name} can muster a strength of ${most} at most.`
      : `${enemy.name} will not resist.`,
  );
}

/** @param {Context} context @param {Ship} ship @param {Muster[]} musters @param {Task} task */
function taskChoice(context, ship, musters, task) {
  const free = choicesOf(context.view, ship).boarding?.sections.length ?? 0;
  const mine = musters.find(({ duty, target }) => duty === task.duty && target === task.target);
  const options = Array.from({ length: free + 1 }, (_, count) => ({
    value: String(count),
    label: count ? String(count) : "None",
  }));
  const choose = (/** @type {string} */ count) => {
    const first = { ...mine, ...task, sections: Number(count) };
    setParties(
      context,
      ship,
      withinCrew([first, ...musters.filter((other) => other !== mine)], free),
      free,
    );
  };

  const legend = `${taskName(context, task)}: crew sections`;
  return segments({
    name: `party-${task.duty}-${task.target}`,
    legend,
    chosen: String(mine?.sections ?? 0),
    options,
    choose,
  });
}

/** The first keeps its sections, and the rest share what is left.
 * @param {Muster[]} musters @param {number} free */
function withinCrew(musters, free) {
  let left = free;
  return musters.flatMap((muster) => {
    const sections = Math.min(muster.sections, left);
    left -= sections;
    return sections ? [{ ...muster, sections }] : [];
  });
}

/** With nobody left at the guns, the orders for them go too.
 * @param {Context} context @param {Ship} ship @param {Muster[]} parties @param {number} free */
function setParties(context, ship, parties, free) {
  const allHands = parties.reduce((sum, { sections }) => sum + sections, 0) === free;
  setAction(context, ship, { parties, ...(allHands && { fire: null, load: null }) });
}

/** @param {Context} context @param {Ship} ship @param {Muster[]} musters */
function crossing(context, ship, musters) {
  const defence = musters.find(({ duty }) => duty === "defensive");
  const set = (/** @type {boolean} */ crosses) =>
    setAction(context, ship, {
      parties: musters.map((each) => (each === defence ? { ...each, crosses } : each)),
    });
  return (
    defence &&
    checkbox({ label: "If they win, cross over and board", checked: Boolean(defence.crosses), set })
  );
}

/** Choosing a fleet: from stock, from this browser's ships, or from a file. */

/** @import {Context} from "../../table/types.js" */
/** @import {Design} from "../my-ships.js" */
/** @import {Muster, Pick} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { button, iconButton, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import { asSaved, originOf, takenFrom } from "../brought.js";
import { fight, ourPosts } from "../fleet.js";
import {
  admitShip,
  changesMyShips,
  isSameDesign,
  keepShip,
  myShips,
  readDesign,
} from "../my-ships.js";
import { namesakeQuestion } from "../namesake.js";
import { armament } from "../wording.js";

/** @typedef {{muster: Muster, limit: number, classes: string[], picks: Pick[]}} Budget */

/** @param {Context} context */
export function fleetForm(context) {
  const { view, draft } = context;
  const { muster, captains, stations } = fight(view);
  const captain = captains[draft?.command.captain];
  if (!muster || !captain) return null;

  const [limit, { classes }] = [muster.limits[captain.side], stations[captain.side]];
  /** @type {Budget} */
  const budget = { muster, limit, classes, picks: draft?.command.ships ?? [] };
  const stock = Object.entries(muster.stock).filter(([, { design }]) => !barOn(budget, design));
  return [
    h(
      "h2.title",
      null,
      `The ships of ${captain.name}`,
      h("small", null, `${tonsOf(budget, budget.picks)} of ${limit} tons`),
    ),
    whichFleet(context),
    h(
      "ul.berths",
      { "aria-label": "Your fleet" },
      budget.picks.map((pick, index) => brought(context, budget, pick, index)),
    ),
    faultNote(context),
    h("h3", null, "My ships"),
    h(
      "ul.berths",
      { "aria-label": "My ships" },
      myShips().map(({ key, design }) => offer(context, budget, design, guns(design), key)),
    ),
    ownShips(context),
    h("h3", null, "Stock ships"),
    h(
      "ul.berths",
      { "aria-label": "Stock ships" },
      stock.map(([id, { note, design }]) => offer(context, budget, id, `${note} ${guns(design)}`)),
    ),
  ];
}

/** @param {Budget} budget @param {Pick} pick */
function designOf({ muster }, pick) {
  return typeof pick === "string" ? muster.stock[pick].design : pick;
}

/** @param {Budget} budget @param {Pick[]} picks */
function tonsOf(budget, picks) {
  return picks.reduce((sum, pick) => sum + designOf(budget, pick).tons, 0);
}

/** @param {Budget} budget @param {Design} design */
function barOn({ muster, limit, classes }, { tons }) {
  if (tons > limit) return `She is over the limit of ${limit} tons. Choose a lighter ship.`;
  return classes.includes(muster.classes[tons])
    ? ""
    : `Your side brings ${joinWithAnd(classes.map((each) => `${each}s`))}. Choose one of those.`;
}

/** @param {Design} design */
function guns({ weapons }) {
  return `${armament(weapons) || "Unarmed"}.`;
}

/** @param {Context} context @param {Pick[]} ships */
function bring({ draft, actions }, ships) {
  actions.edit({ do: "bring", captain: draft?.command.captain, ships });
}

/** For a player with more than one. @param {Context} context */
function whichFleet(context) {
  const { captains, muster } = fight(context.view);
  const posts = ourPosts(context);
  const choose = (/** @type {string} */ captain) => {
    const { draft, ui, actions } = context;
    const ships = ui.own[`fleet/${captain}`] ?? muster?.brought[captain] ?? draft?.command.ships;
    actions.setOwn({ [`fleet/${draft?.command.captain}`]: draft?.command.ships });
    actions.edit({ do: "bring", captain, ships: ships?.map(asSaved) });
  };
  /** @type {[string, string][]} */
  const options = posts.map((post) => [
    post,
    captains[post].name + (muster?.brought[post] ? ", sealed" : ""),
  ]);
  return posts.length > 1 && select("Which fleet", context.draft?.command.captain, options, choose);
}

/** @param {Budget} budget @param {Design} design @param {import("../../lib/dom.js").Child} note */
function card({ muster }, { name, tons }, note) {
  return h(
    "span",
    null,
    h("i", null, name),
    ` ${tons}-ton ${muster.classes[tons]}`,
    note && h("small", null, note),
  );
}

/** @param {Context} context @param {Budget} budget @param {Pick} pick @param {number} index */
function brought(context, budget, pick, index) {
  const design = designOf(budget, pick);
  const leave = () => bring(context, budget.picks.toSpliced(index, 1));
  const replace = (/** @type {Pick} */ other) => bring(context, budget.picks.with(index, other));
  const christen = (/** @type {any} */ { target }) => {
    const name = target.value.trim();
    if (name) replace(takenFrom({ ...design, name }, originOf(pick)?.key));
  };
  const unname = (/** @type {any} */ { target }) =>
    target.value.trim() || replace(unnamed(budget, pick));
  const saved = asSaved(pick);
  const name = h("input", {
    "aria-label": `The name of ship ${index + 1}`,
    maxlength: 80,
    placeholder: "Name (optional)",
    value: typeof pick === "string" ? "" : pick.name,
    oninput: christen,
    onchange: unname,
  });
  return h(
    "li.taken",
    null,
    card(budget, design, [
      name,
      saved !== pick && [
        "She has been changed in the shipyard. ",
        button("Bring her as she is saved", () => replace(saved)),
      ],
    ]),
    iconButton("x", `Leave ${design.name} behind`, leave),
  );
}

/** Return a pick as she was before she was given a name at the table.
 * @param {Budget} budget @param {Pick} pick @returns {Pick} */
function unnamed({ muster }, pick) {
  if (typeof pick === "string") return pick;
  const isHers = (/** @type {string} */ id) =>
    isSameDesign({ ...muster.stock[id].design, name: pick.name }, pick);
  return originOf(pick)?.design ?? Object.keys(muster.stock).find(isHers) ?? pick;
}

/** If there is no room for her, she takes the place of those that were chosen first.
 * @param {Context} context @param {Budget} budget @param {Pick} pick @param {string} note
 * @param {string} [key] hers in my ships */
function offer(context, budget, pick, note, key) {
  const design = designOf(budget, pick);
  const all = [...budget.picks, pick];
  const fits = (/** @type {Pick[]} */ picks) =>
    picks.length <= budget.muster.most && tonsOf(budget, picks) <= budget.limit;
  const fleet = all.map((_, from) => all.slice(from)).find(fits) ?? [];
  const [bar, verb] = [barOn(budget, design), fleet.length === all.length ? "Add" : "Swap in"];
  const left = all.slice(0, all.length - fleet.length).map((each) => designOf(budget, each).name);
  const isChosen =
    left.length === 1 && (key ? originOf(budget.picks[0])?.key === key : budget.picks[0] === pick);
  const instead = isChosen ? "She is chosen." : `In place of ${joinWithAnd(left)}.`;
  const words = bar || (left.length ? `${note} ${instead}` : note);
  const props = { "aria-label": `${verb} ${design.name}`, disabled: Boolean(bar) };
  const choose = () => {
    if (key) takenFrom(design, key);
    bring(context, fleet);
  };
  return h("li", null, card(budget, design, words), button(verb, choose, props));
}

/** The shipyard opens in another tab, so the fleet and the list follow what it saves.
 * @param {Context} context */
function ownShips({ ui, actions }) {
  globalThis.onstorage = (event) => changesMyShips(event) && actions.refreshDraft();
  /** Designs from files, each of which has the name of a different saved ship. @type {Design[]} */
  const namesakes = ui.own.namesakes ?? [];

  const onchange = async (/** @type {any} */ { target }) => {
    const [unsettled, faults] = [[...namesakes], /** @type {string[]} */ ([])];
    for (const file of target.files) {
      try {
        const design = await readDesign(file);
        if (!admitShip(design)) unsettled.push(design);
      } catch (error) {
        faults.push(`${file.name}: ${/** @type {Error} */ (error).message}`);
      }
    }
    target.value = "";
    actions.setOwn({ namesakes: unsettled });
    actions.setUi({ notice: faults.length ? { error: faults.join(" ") } : null });
  };
  /** @type {Parameters<typeof namesakeQuestion>[1]} */
  const settle = (answer) => {
    try {
      if (answer) keepShip(answer.design, answer.key);
      actions.setOwn({ namesakes: namesakes.slice(1) });
      actions.refreshDraft();
    } catch (error) {
      actions.setUi({ notice: { error: /** @type {Error} */ (error).message } });
    }
  };
  return [
    h(
      "div.shortcuts",
      null,
      h("a.button", { href: "/shipyard/", target: "shipyard" }, "Build one in the shipyard"),
      h(
        "label.button.upload",
        null,
        "Open a file",
        h("input.unseen", { type: "file", accept: ".json", multiple: true, onchange }),
      ),
    ),
    namesakes.length > 0 && namesakeQuestion(namesakes[0], settle),
  ];
}

/** The form for choosing a fleet: from stock, from this browser's ships, or from a file. */

/** @import {Bring, Design, FleetChoices} from "#types/scalawag" */
/** @import {Child, EventOn} from "../../lib/dom.js" */
/** @import {Settle} from "../designs/save-questions.js" */
/** @import {Context, FleetPick} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { button, iconButton, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import {
  changesMyShips,
  importShip,
  isSameDesign,
  myShips,
  readDesign,
  saveShip,
} from "../designs/my-ships.js";
import { asSaved, originOf, rememberOrigin } from "../designs/origins.js";
import { replaceQuestion } from "../designs/save-questions.js";
import { drafted } from "../draft.js";
import { ourPosts } from "../ships.js";
import { describeWeapons } from "../wording.js";

/** The ships that are chosen so far, and the limits on them.
 * @typedef {{muster: FleetChoices, limit: number, classes: string[], picks: FleetPick[]}} Fleet */

/** Draw the fleet as it is chosen so far, and the ships that can be added.
 * @param {Context} context */
export function fleetForm(context) {
  const { muster, captains, stations } = context.view.game;
  const order = drafted(context, "bring");
  const captain = order && captains[order.captain];
  if (!muster || !captain) return null;

  const [limit, { classes }] = [muster.limits[captain.side], stations[captain.side]];
  /** @type {Fleet} */
  const fleet = { muster, limit, classes, picks: order.ships ?? [] };
  const tons = h("small", null, `${tonsOf(fleet, fleet.picks)} of ${limit} tons`);
  const chosen = fleet.picks.map((pick, index) => chosenRow(context, fleet, pick, index));
  const mine = myShips().map(({ key, design }) =>
    offerRow(context, fleet, design, weaponsNote(design), key),
  );
  const stock = Object.entries(muster.stock)
    .filter(([, { design }]) => !restrictionOn(fleet, design))
    .map(([id, { note, design }]) =>
      offerRow(context, fleet, id, `${note} ${weaponsNote(design)}`),
    );
  return [
    h("h2.title", null, `The ships of ${captain.name}`, tons),
    fleetMenu(context, order),
    h("ul.fleet-slots", { "aria-label": "Your fleet" }, chosen),
    faultNote(context),
    h("h3", null, "My ships"),
    h("ul.fleet-slots", { "aria-label": "My ships" }, mine),
    designSources(context),
    h("h3", null, "Stock ships"),
    h("ul.fleet-slots", { "aria-label": "Stock ships" }, stock),
  ];
}

/** @param {Fleet} fleet @param {FleetPick} pick */
function designOf({ muster }, pick) {
  return typeof pick === "string" ? muster.stock[pick].design : pick;
}

/** @param {Fleet} fleet @param {FleetPick[]} picks */
function tonsOf(fleet, picks) {
  return picks.reduce((sum, pick) => sum + designOf(fleet, pick).tons, 0);
}

/** Return why a design can never be in this fleet, or "" if she can.
 * @param {Fleet} fleet @param {Design} design */
function restrictionOn({ muster, limit, classes }, { tons }) {
  if (tons > limit) return `She is over the limit of ${limit} tons. Choose a lighter ship.`;
  return classes.includes(muster.classes[tons])
    ? ""
    : `Your side brings ${joinWithAnd(classes.map((each) => `${each}s`))}. Choose one of those.`;
}

/** @param {Design} design */
function weaponsNote({ weapons }) {
  return `${describeWeapons(weapons) || "Unarmed"}.`;
}

/** @param {Context} context @param {FleetPick[]} ships */
function setFleet(context, ships) {
  context.actions.edit({ do: "bring", captain: drafted(context, "bring")?.captain, ships });
}

/** Draw the menu of fleets, for a player who has more than one.
 * @param {Context} context @param {Bring} order */
function fleetMenu(context, order) {
  const { captains, muster } = context.view.game;
  const posts = ourPosts(context);
  const choose = (/** @type {string} */ captain) => {
    const { ui, actions } = context;
    const ships = ui.own[`fleet/${captain}`] ?? muster?.brought[captain] ?? order.ships;
    actions.setOwn({ [`fleet/${order.captain}`]: order.ships });
    actions.edit({ do: "bring", captain, ships: ships?.map(asSaved) });
  };
  /** @type {[string, string][]} */
  const options = posts.map((post) => [
    post,
    captains[post].name + (muster?.brought[post] ? ", sealed" : ""),
  ]);
  return posts.length > 1 && select("Which fleet", order.captain, options, choose);
}

/** Draw a ship's name, size and note.
 * @param {Fleet} fleet @param {Design} design @param {Child} note */
function shipCard({ muster }, { name, tons }, note) {
  const size = ` ${tons}-ton ${muster.classes[tons]}`;
  return h("span", null, h("i", null, name), size, note && h("small", null, note));
}

/** Draw a ship that is in the fleet, with a field for her name and a button to leave her.
 * @param {Context} context @param {Fleet} fleet @param {FleetPick} pick @param {number} index */
function chosenRow(context, fleet, pick, index) {
  const design = designOf(fleet, pick);
  const leave = () => setFleet(context, fleet.picks.toSpliced(index, 1));
  const replace = (/** @type {FleetPick} */ other) =>
    setFleet(context, fleet.picks.with(index, other));
  const rename = (/** @type {EventOn} */ { target }) => {
    const name = target.value.trim();
    if (name) replace(rememberOrigin({ ...design, name }, originOf(pick)?.key));
  };
  const restoreName = (/** @type {EventOn} */ { target }) =>
    target.value.trim() || replace(withOriginalName(fleet, pick));
  const saved = asSaved(pick);
  const name = h("input", {
    "aria-label": `The name of ship ${index + 1}`,
    maxlength: 80,
    placeholder: "Name (optional)",
    value: typeof pick === "string" ? "" : pick.name,
    oninput: rename,
    onchange: restoreName,
  });
  const changedNote = saved !== pick && [
    "She has been changed in the shipyard. ",
    button("Bring her as she is saved", () => replace(saved)),
  ];
  const card = shipCard(fleet, design, [name, changedNote]);
  return h("li.taken", null, card, iconButton("x", `Leave ${design.name} behind`, leave));
}

/** Return a pick as she was before she was given a name at the table.
 * @param {Fleet} fleet @param {FleetPick} pick @returns {FleetPick} */
function withOriginalName({ muster }, pick) {
  if (typeof pick === "string") return pick;
  const isHers = (/** @type {string} */ id) =>
    isSameDesign({ ...muster.stock[id].design, name: pick.name }, pick);
  return originOf(pick)?.design ?? Object.keys(muster.stock).find(isHers) ?? pick;
}

/** Draw a ship on offer. If there is no room, she replaces those that were chosen first.
 * @param {Context} context @param {Fleet} fleet @param {FleetPick} pick @param {string} note
 * @param {string} [key] her key in my ships */
function offerRow(context, fleet, pick, note, key) {
  const design = designOf(fleet, pick);
  const all = [...fleet.picks, pick];
  const fits = (/** @type {FleetPick[]} */ picks) =>
    picks.length <= fleet.muster.most && tonsOf(fleet, picks) <= fleet.limit;
  const kept = all.map((_, from) => all.slice(from)).find(fits) ?? [];
  const restriction = restrictionOn(fleet, design);
  const verb = kept.length === all.length ? "Add" : "Swap in";
  const left = all.slice(0, all.length - kept.length).map((each) => designOf(fleet, each).name);
  const isChosen =
    left.length === 1 && (key ? originOf(fleet.picks[0])?.key === key : fleet.picks[0] === pick);
  const instead = isChosen ? "She is chosen." : `In place of ${joinWithAnd(left)}.`;
  const words = restriction || (left.length ? `${note} ${instead}` : note);
  const props = { "aria-label": `${verb} ${design.name}`, disabled: Boolean(restriction) };
  const choose = () => {
    if (key) rememberOrigin(design, key);
    setFleet(context, kept);
  };
  return h("li", null, shipCard(fleet, design, words), button(verb, choose, props));
}

/** Draw the link to the shipyard and the button that opens files. The shipyard opens in another
 * tab, so the fleet and the list follow what it saves.
 * @param {Context} context */
function designSources({ ui, actions }) {
  globalThis.onstorage = (event) => changesMyShips(event) && actions.refreshDraft();
  const namesakes = ui.own.namesakes ?? [];

  const onchange = async (/** @type {EventOn} */ { target }) => {
    const [unsettled, faults] = [[...namesakes], /** @type {string[]} */ ([])];
    for (const file of target.files ?? []) {
      try {
        const design = await readDesign(file);
        if (!importShip(design)) unsettled.push(design);
      } catch (error) {
        faults.push(`${file.name}: ${/** @type {Error} */ (error).message}`);
      }
    }
    target.value = "";
    actions.setOwn({ namesakes: unsettled });
    actions.setUi({ notice: faults.length ? { error: faults.join(" ") } : null });
  };
  /** @type {Settle} */
  const settle = (answer) => {
    try {
      if (answer) saveShip(answer.design, answer.key);
      actions.setOwn({ namesakes: namesakes.slice(1) });
      actions.refreshDraft();
    } catch (error) {
      actions.setUi({ notice: { error: /** @type {Error} */ (error).message } });
    }
  };
  const input = h("input.sr-only", { type: "file", accept: ".json", multiple: true, onchange });
  return [
    h(
      "div.shortcuts",
      null,
      h("a.button", { href: "/shipyard/", target: "shipyard" }, "Build one in the shipyard"),
      h("label.button.upload", null, "Open a file", input),
    ),
    namesakes.length > 0 && replaceQuestion(namesakes[0], settle),
  ];
}

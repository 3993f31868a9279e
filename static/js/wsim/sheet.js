/** A ship's sheet, like the paper one: boxes crossed off. */

/** @import {Child} from "../dom.js" */
/** @import {Context, View} from "../table/types.js" */
/** @import {Action, Broadside, Charge, Ship} from "./types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { button, icon } from "../controls.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { capital } from "../words.js";
import { account, conditions } from "./account.js";
import { allShips, BROADSIDES, battle, choose, chosenShip, shipById } from "./fleet.js";

/** @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const ships = allShips(view);
  const chosen = chosenShip(context);
  const isDuel = ships.length === 2;
  const shown = isDuel
    ? ships.toSorted((one) => (one.side === context.you.side ? -1 : 0))
    : [chosen];

  return [
    !isDuel &&
      h(
        "div.roster",
        null,
        ships.map((ship) => rosterButton(context, ship, ship === chosen)),
      ),
    shown.map((ship) => shipSheet(view, ship)),
    h("details.fold", null, h("summary", null, "The chart in words"), account(view, chosen)),
  ];
}

/** @param {Context} context @param {Ship} ship @param {boolean} chosen */
function rosterButton(context, ship, chosen) {
  const label = [flag(sideIndex(context.view, ship.side)), ship.name];
  const props = {
    key: ship.id,
    "aria-pressed": chosen,
    class: { yielded: ship.standing !== "fighting" },
  };
  return button(label, () => choose(context, ship), props);
}

/** @param {View} view @param {Ship} ship */
function shipSheet(view, ship) {
  const { build } = ship;
  const side = sideIndex(view, ship.side);
  const figures = `${build.rate} guns · ${build.quality} crew · turns ${build.turning} · ${build.points} points`;
  return h(
    "article.ship-sheet",
    { key: ship.id, class: sideClass(side), "aria-label": ship.name },
    h("header", null, h("h2", null, flag(side), ship.name), h("p", null, figures)),
    h(
      "dl",
      null,
      row("Hull", boxes([ship.hull], [build.hull])),
      row("Crew", boxes(ship.crew, build.crew)),
      row("Rigging", boxes(ship.rigging, build.rigging)),
      BROADSIDES.map((broadside) => row(capital(broadside), battery(view, ship, broadside))),
      sealedOrders(view, ship),
    ),
    h(
      "ul.conditions",
      null,
      conditions(view, ship).map((condition) => h("li", null, condition)),
    ),
  );
}

/** @param {string} name @param {Child} content */
function row(name, content) {
  return [h("dt", { key: name }, name), h("dd", { key: name }, content)];
}

/** @param {number[]} left @param {number[]} whole @param {string} [kind] */
function boxes(left, whole, kind = "") {
  const sum = (/** @type {number[]} */ sections) => sections.reduce((a, b) => a + b, 0);
  const label = `${sum(left)} of ${sum(whole)} ${kind}`.trim();
  const sections = whole.map((squares, section) =>
    h(
      "span.section",
      null,
      Array.from({ length: squares }, (_, index) =>
        h("i", { class: { lost: index < squares - left[section] } }),
      ),
    ),
  );
  return h(
    "span.boxes",
    { key: kind, role: "img", "aria-label": label, title: label, "data-kind": kind },
    sections,
  );
}

/** @param {View} view @param {Ship} ship @param {Broadside} side */
function battery(view, { id, build, batteries }, side) {
  const { guns, carronades, initial } = batteries[side];
  const charge = battle(view).secrets[id]?.loads[side];
  return [
    build.guns > 0 && boxes([guns], [build.guns], "guns"),
    build.carronades > 0 && boxes([carronades], [build.carronades], "carronades"),
    h(
      "span.load",
      null,
      initial && h("abbr", { title: "Her initial broadside is yet to be fired" }, "initial"),
      charge && h("b", null, chargeName(charge)),
    ),
  ];
}

/** @param {Charge} charge */
export function chargeName({ shot, ready, turns_loading }) {
  if (ready) return `${shot} shot`;
  return turns_loading ? `loading ${shot}` : "empty";
}

/** @param {View} view @param {Ship} ship */
function sealedOrders(view, ship) {
  const { step, secrets, awaited } = view.game;
  const known = secrets[ship.id];
  if (view.status !== "playing" || !known || awaited.includes(ship.post)) return null;

  const orders = [step === "plot" && known.plot, ...inWords(view, known.action ?? {})].filter(
    Boolean,
  );
  return row("Sealed", h("span.sealed", null, icon("lock"), orders.join("; ") || "hold fire"));
}

/** @param {View} view @param {Action} action */
function inWords(view, { fire = {}, load, sail }) {
  const shots = Object.entries(fire).map(([side, { target, aim }]) => {
    const ship = shipById(view, target);
    return ship ? `${side} at ${ship.name}'s ${aim}` : `${side} into the sea`;
  });
  return [...shots, load && `load ${load.shot} to ${load.side}`, sail && `${sail} sail`];
}

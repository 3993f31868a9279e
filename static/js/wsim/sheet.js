/** A ship's sheet, like the paper one: boxes crossed off. */

/** @import {SideView} from "#types/table" */
/** @import {Broadside, Secrets, Ship} from "#types/wsim" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Context, View} from "./types.js" */
import { flag } from "../chart/flags.js";
import { conditionList, oursFirst, sheetFrame } from "../game/ship-sheet.js";
import { button, icon } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize, joinWithAnd, pluralize } from "../lib/text.js";
import {
  allShips,
  BROADSIDES,
  batteriesOf,
  chooseShip,
  chosenShip,
  isFighting,
  shipName,
} from "./ships.js";
import {
  absentWords,
  chargeName,
  conditions,
  crewName,
  fullCrew,
  outOf,
  unseenWords,
} from "./wording.js";

/** Draw both sheets in a duel, or else the chosen ship's sheet and each side's roster.
 * @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const ships = allShips(view);
  const chosen = chosenShip(context);
  const { sea, last_seen, expected } = view.game;
  const elsewhere = Object.keys({ ...sea.withdrawn, ...last_seen, ...expected });
  const isDuel = ships.length === 2 && !elsewhere.length;
  const shown = isDuel ? oursFirst(context, ships) : [chosen];

  return [
    shown.map((ship) => ship && shipSheet(view, ship)),
    !isDuel && view.sides.map((side, index) => roster(context, side, index, chosen)),
  ];
}

/** @param {Context} context @param {SideView} side @param {number} index
 * @param {Ship | undefined} chosen */
function roster(context, side, index, chosen) {
  const { points, sea } = context.view.game;
  const ships = allShips(context.view).filter((ship) => ship.side === side.id);
  const gone = Object.values(sea.withdrawn).filter((ship) => ship.side === side.id);
  const score = h("small", null, `${pluralize(points[side.id], "point")} scored`);
  const buttons = ships.map((ship) => rosterButton(context, ship, ship === chosen));
  return [
    h("h2.title", null, h("span", null, flag(index), side.name), score),
    h("div.roster", null, buttons),
    gone.length > 0 &&
      h("p.hint", null, `Withdrawn: ${joinWithAnd(gone.map(({ name }) => name))}.`),
    absentWords(context.view, side.id).map((words) => h("p.hint", null, words)),
  ];
}

/** @param {Context} context @param {Ship} ship @param {boolean} chosen */
function rosterButton(context, ship, chosen) {
  const label = [
    ship.name,
    unseenWords(context.view, ship) && h("small", null, " (unseen)"),
    h("meter", { value: ship.hull, max: ship.build.hull, "aria-hidden": true }),
  ];
  const props = { key: ship.id, "aria-pressed": chosen, class: { yielded: !isFighting(ship) } };
  return button(label, () => chooseShip(context, ship), props);
}

/** @param {View} view @param {Ship} ship */
function shipSheet(view, ship) {
  const { build } = ship;
  const mustered = ship.parties?.flatMap(({ sections }) => sections);
  const quality = ship.prize_quality ?? build.quality;
  const figures = `${build.rate} guns · ${quality} crew · ${pluralize(build.turning, "turn")} a move`;
  const worth = h("span.load", null, `worth ${build.points}`);
  return sheetFrame(
    view,
    ship,
    figures,
    h(
      "dl",
      null,
      row("Hull", [boxes([ship.hull], [build.hull]), worth]),
      row(capitalize(crewName(ship)), boxes(ship.crew, fullCrew(ship), "", mustered)),
      ship.idle_crew && row("Idle crew", boxes(ship.idle_crew, build.crew)),
      ship.prisoners && row("Prisoners", boxes(ship.prisoners.crew, build.crew)),
      row("Rigging", boxes(ship.rigging, build.rigging)),
      BROADSIDES.map((broadside) => row(capitalize(broadside), battery(view, ship, broadside))),
      sealedOrders(view, ship),
    ),
    conditionList(conditions(view, ship)),
  );
}

/** @param {string} name @param {Child} content */
function row(name, content) {
  return [h("dt", { key: name }, name), h("dd", { key: name }, content)];
}

/** Draw a box for each square, section by section, with those that are lost crossed off.
 * @param {number[]} left @param {number[]} [whole] @param {string} [kind]
 * @param {number[]} [inParties] the sections that are in a party */
function boxes(left, whole, kind = "", inParties = []) {
  const sections = (whole ?? left).map((squares, section) => {
    const [lost, mustered] = [squares - left[section], inParties.includes(section)];
    const cells = Array.from({ length: Math.max(squares, left[section]) }, (_, index) =>
      h("i", { class: { lost: index < lost, mustered } }),
    );
    return h("span.section", null, cells);
  });
  const label = `${outOf(left, whole)} ${kind}`.trim();
  const props = { key: kind, role: "img", "aria-label": label, "data-kind": kind };
  return h("span.boxes", props, sections);
}

/** @param {View} view @param {Ship} ship @param {Broadside} side */
function battery(view, ship, side) {
  const { id, build } = ship;
  const { guns, carronades, initial } = batteriesOf(ship)[side];
  const charge = view.game.secrets[id]?.loads[side];
  return [
    build.guns > 0 && boxes([guns], [build.guns], "guns"),
    build.carronades > 0 && boxes([carronades], [build.carronades], "carronades"),
    h(
      "span.load",
      null,
      initial && h("small", null, "first broadside"),
      charge && h("b", null, chargeName(charge)),
    ),
  ];
}

/** @param {View} view @param {Ship} ship */
function sealedOrders(view, ship) {
  const { step, secrets, awaited, choices } = view.game;
  const known = secrets[ship.id];
  const takesPart = isFighting(ship) && (step !== "grapple" || choices?.[ship.id]?.alongside);
  if (view.status !== "playing" || !known || !takesPart || awaited.includes(ship.post)) return null;

  const orders = sealedInWords(view, step, known).filter(Boolean);
  return row("Sealed", h("span.sealed", null, icon("lock"), orders.join("; ") || "hold fire"));
}

/** @param {View} view @param {string} step @param {Secrets} secrets */
function sealedInWords(view, step, { plot, leader, anchor, intents = {}, action = {} }) {
  const name = (/** @type {string} */ id) => shipName(view, id);
  if (step === "grapple")
    return Object.entries(intents).map(([id, intent]) => `${name(id)}: ${intent}`);

  const { fire = {}, load, sail, parties = [], at_will } = action;
  return [
    step === "plot" && (leader ? `follow ${name(leader)}` : plot),
    anchor && `${anchor} anchor`,
    ...parties.map(
      ({ duty, sections, target }) =>
        `${duty} party of ${pluralize(sections, "section")}${target ? ` to ${name(target)}` : ""}`,
    ),
    ...Object.entries(fire).map(([side, { target, aim }]) =>
      name(target) ? `${side} at ${name(target)}'s ${aim}` : `${side} into the sea`,
    ),
    at_will && "fire at will",
    load && `load ${load.shot} to ${load.side}`,
    sail && `${sail} sail`,
  ];
}
